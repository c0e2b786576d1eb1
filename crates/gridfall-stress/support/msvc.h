/* The parts of Visual C++'s library that solutions use, for other compilers. */
#include <stdarg.h>
#include <stdio.h>
#ifdef _WIN32
/* It declares some of these names, so it must come before they are macros. */
#include <string.h>
#else
#define __int64 long long
#endif

#define printf_s printf
#define sprintf_s snprintf
#define strcpy_s(to, size, from) __builtin_strcpy(to, from)
#define memcpy_s(to, size, from, count) __builtin_memcpy(to, from, count)
#define fopen_s(file, name, mode) (!(*(file) = fopen(name, mode)))
#define freopen_s(file, name, mode, stream) (!(*(file) = freopen(name, mode, stream)))
#define scanf_s(...) fscanf_s(stdin, __VA_ARGS__)
#define fscanf_s gridfall_fscanf_s

/* Reads one conversion at a time, so as to skip the size that follows %s, %c and %[. */
static inline int gridfall_fscanf_s(FILE *file, const char *format, ...) {
    int stored = 0, result = 1;
    va_list args;
    va_start(args, format);
    while (*format && result == 1) {
        const char *end = format + __builtin_strcspn(format, "%");
        int stores = *end && end[1] != '*' && end[1] != '%';
        char kind, part[256];
        end += *end ? 1 + __builtin_strspn(end + 1, "*0123456789hlLjzt") : 0;
        kind = *end;
        end += kind == '[' ? __builtin_strcspn(end, "]") : 0;
        end += *end ? 1 : 0;
        snprintf(part, sizeof part, "%.*s", (int)(end - format), format);
        if (stores) {
            result = fscanf(file, part, va_arg(args, void *));
            stored += result == 1;
            if (__builtin_strchr("sc[", kind)) (void)va_arg(args, unsigned);
        } else if (fscanf(file, part, NULL) == EOF) {
            result = EOF;
        }
        format = end;
    }
    va_end(args);
    return result == EOF && stored == 0 ? EOF : stored;
}
