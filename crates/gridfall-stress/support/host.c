/* Linked into a C or C++ program on Linux. Started as a host, the program stops before any code of
 * its own, and each run is a fork from there: that takes a third of the time of a new process.
 *
 * The protocol is described in src/run/host.rs. Solutions often have a `read` or an `open` of their
 * own, which would take the place of the C library's, so system calls are made by number. */
#include <fcntl.h>
#include <stdlib.h>
#include <sys/syscall.h>
#include <unistd.h>

static void gridfall_redirect(int stream, const char *path, int flags) {
    long file = syscall(SYS_openat, AT_FDCWD, path, flags);
    syscall(SYS_dup3, file, stream, 0);
    syscall(SYS_close, file);
}

/* 101 is the earliest that a program may ask for, so its own constructors come later. */
__attribute__((constructor(101))) static void gridfall_serve(void) {
    const char *input = getenv("GRIDFALL_STDIN");
    const char *output = getenv("GRIDFALL_STDOUT");
    const char *errors = getenv("GRIDFALL_STDERR");
    char request;
    int status = 0;
    if (!input) return;
    /* Only a fresh run tells how a program fails, so every failure is status 1. */
    while (syscall(SYS_write, 1, status ? "1\n" : "0\n", 2) == 2 &&
           syscall(SYS_read, 0, &request, 1) == 1) {
        long run = fork();
        if (run == 0) {
            gridfall_redirect(0, input, O_RDONLY);
            gridfall_redirect(1, output, O_WRONLY | O_APPEND);
            gridfall_redirect(2, errors, O_WRONLY | O_APPEND);
            return;
        }
        if (run < 0 || syscall(SYS_wait4, run, &status, 0, NULL) != run) break;
    }
    syscall(SYS_exit_group, 0);
}
