/* Points the files that a C or C++ program opens at the input and the output of its run.
 *
 * Force it in with `-include`. Define GRIDFALL_STREAMS for the streams of <fstream>, or else
 * GRIDFALL_DESCRIPTORS for POSIX `open`. It includes as little as it can, so that a header which
 * the program forgot is still missed. */
#ifdef __cplusplus
#include <cstdio>
#endif
#include <stdio.h>

enum { GRIDFALL_READS = 1, GRIDFALL_WRITES = 2 };

/* Whether the last part of a path has one of some words, in any case. A word that ends in `/` must
 * end the path. Each word is followed by a space. */
static inline int gridfall_is_named(const char *path, const char *words) {
    char name[256], word[16];
    unsigned length = 0;
    for (; *path; path++) {
        if (*path == '/' || *path == '\\') length = 0;
        else if (length < sizeof name - 2)
            name[length++] = *path >= 'A' && *path <= 'Z' ? *path + 32 : *path;
    }
    __builtin_strcpy(name + length, "/");
    for (; *words; words += length + 1) {
        length = __builtin_strcspn(words, " ");
        __builtin_memcpy(word, words, length);
        word[length] = 0;
        if (__builtin_strstr(name, word)) return 1;
    }
    return 0;
}

static inline int gridfall_is_device(const char *path) {
    return !path[0] || !__builtin_strncmp(path, "/dev/", 5) ||
           !__builtin_strncmp(path, "/proc/", 6) || !__builtin_strcmp(path, "CON") ||
           !__builtin_strcmp(path, "CONIN$") || !__builtin_strcmp(path, "CONOUT$") ||
           !__builtin_strcmp(path, "NUL");
}

/* A relative path is one of the program's data files, and so is any with such an ending. */
static inline int gridfall_is_data(const char *path) {
    return (path[0] != '/' && path[1] != ':') ||
           gridfall_is_named(path, ".txt/ .in/ .inp/ .out/ .dat/ .ans/ ");
}

static inline const char *gridfall_file(const char *path, int use) {
    FILE *list;
#ifdef _WIN32
    if (path && !__builtin_strcmp(path, "/dev/stdin")) return "gridfall-input.txt";
#endif
    if (!path || gridfall_is_device(path)) return path;
    if ((use & GRIDFALL_READS) && gridfall_is_data(path)) {
        if ((list = fopen("gridfall-read.txt", "a"))) {
            fprintf(list, "%s\n", path);
            fclose(list);
        }
        return "gridfall-input.txt";
    }
    if (!(use & GRIDFALL_WRITES)) return path;
    if (gridfall_is_named(path, "log debug error trace .csv ")) return "gridfall-log.txt";
    return "gridfall-output.txt";
}

static inline int gridfall_use(const char *mode) {
    if (*mode != 'r') return GRIDFALL_WRITES;
    return __builtin_strchr(mode, '+') ? GRIDFALL_READS | GRIDFALL_WRITES : GRIDFALL_READS;
}

static inline FILE *gridfall_fopen(const char *path, const char *mode) {
    return fopen(gridfall_file(path, gridfall_use(mode)), mode);
}

/* What goes to standard error is no part of the answer, and is wanted if the program crashes. */
static inline FILE *gridfall_freopen(const char *path, const char *mode, FILE *stream) {
    if (stream == stderr) return stream;
    return freopen(gridfall_file(path, gridfall_use(mode)), mode, stream);
}

#ifdef __cplusplus
namespace std {
using ::gridfall_fopen;
using ::gridfall_freopen;
}
#endif

#if defined GRIDFALL_STREAMS && defined __cplusplus
#include <fstream>

namespace std {
template <class Stream, bool Reads, bool Writes> struct gridfall_stream : Stream {
    static ios::openmode usual() {
        return Reads && Writes ? ios::in | ios::out : Reads ? ios::in : ios::out;
    }
    gridfall_stream() {}
    explicit gridfall_stream(const string &path, ios::openmode mode = usual()) { open(path, mode); }
    void open(const string &path, ios::openmode mode = usual()) {
        bool reads = !Writes || (Reads && (mode & ios::in) && !(mode & (ios::trunc | ios::app)));
        bool writes = !Reads || (mode & (ios::out | ios::app));
        int use = (reads ? GRIDFALL_READS : 0) | (writes ? GRIDFALL_WRITES : 0);
        Stream::open(gridfall_file(path.c_str(), use), mode);
    }
};
typedef gridfall_stream<ifstream, true, false> gridfall_ifstream;
typedef gridfall_stream<ofstream, false, true> gridfall_ofstream;
typedef gridfall_stream<fstream, true, true> gridfall_fstream;
}

#define ifstream gridfall_ifstream
#define ofstream gridfall_ofstream
#define fstream gridfall_fstream
#elif defined GRIDFALL_DESCRIPTORS
#include <fcntl.h>

static inline int gridfall_open(const char *path, int flags) {
    if (flags & (O_WRONLY | O_CREAT | O_TRUNC))
        return open(gridfall_file(path, GRIDFALL_WRITES), flags | O_CREAT, 0600);
    if (flags & O_RDWR) return open(gridfall_file(path, GRIDFALL_READS | GRIDFALL_WRITES), flags);
    return open(gridfall_file(path, GRIDFALL_READS), flags);
}
#define open(path, flags, ...) gridfall_open(path, flags)
#endif

#define fopen(path, mode) gridfall_fopen(path, mode)
#define freopen(path, mode, stream) gridfall_freopen(path, mode, stream)
