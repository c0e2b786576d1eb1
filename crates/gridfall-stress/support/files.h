/* Points the files that a C or C++ program opens at the input and the output of its run.
 *
 * Force it in with `-include`. Define GRIDFALL_STREAMS for the streams of <fstream>, or else
 * GRIDFALL_DESCRIPTORS for POSIX `open`. It includes as little as it can, so that a header which
 * the program forgot is still missed. */
#ifdef __cplusplus
#include <cstdio>
#endif
#include <stdio.h>

/* A relative path is one of the program's data files, and so is any with such an ending. */
static inline int gridfall_is_data(const char *path) {
    static const char *const endings[] = {".txt", ".in", ".inp", ".out", ".dat", ".ans"};
    const char *ending = __builtin_strrchr(path, '.');
    unsigned index;
    for (index = 0; ending && index < sizeof endings / sizeof *endings; index++)
        if (!__builtin_strcmp(ending, endings[index])) return 1;
    return path[0] && path[0] != '/' && path[1] != ':' && __builtin_strncmp(path, "CON", 3);
}

static inline const char *gridfall_file(const char *path, int writes) {
    FILE *list;
#ifdef _WIN32
    if (path && !__builtin_strcmp(path, "/dev/stdin")) return "gridfall-input.txt";
#endif
    if (!path || !gridfall_is_data(path)) return path;
    if (writes) return "gridfall-output.txt";
    if ((list = fopen("gridfall-read.txt", "a"))) {
        fprintf(list, "%s\n", path);
        fclose(list);
    }
    return "gridfall-input.txt";
}

/* What goes to standard error is no part of the answer, wherever it is sent. */
static inline const char *gridfall_reopened(const char *path, int writes, FILE *stream) {
    if (stream == stderr && path && gridfall_is_data(path)) return "gridfall-stderr.txt";
    return gridfall_file(path, writes);
}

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
        Stream::open(gridfall_file(path.c_str(), Writes && !(Reads && (mode & ios::in))), mode);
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
#define open(path, flags, ...) open(gridfall_file(path, (flags) & O_WRONLY), flags, 0600)
#endif

#define fopen(path, mode) fopen(gridfall_file(path, *(mode) != 'r'), mode)
#define freopen(path, mode, stream) \
    freopen(gridfall_reopened(path, *(mode) != 'r', stream), mode, stream)
