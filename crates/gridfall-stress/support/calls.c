/* Linked into a C or C++ program that may remove a file, or do what the confinement denies.
 *
 * These take the place of the C library's functions. A macro could not: solutions often have a
 * `remove` of their own. The file is compiled as C++ too, so each is given its name in assembly. */
#include <errno.h>
#include <signal.h>
#include <stdio.h>

#define TEXT(prefix) #prefix
#define SYMBOL(prefix, name) TEXT(prefix) #name
#ifdef _WIN32
#define UNLESS_DEFINED
#else
#define UNLESS_DEFINED __attribute__((weak))
#endif
/* A function that does nothing, with success. Its caller cleans up its arguments. */
#define LEAVE_UNDONE(name)                                                                \
    UNLESS_DEFINED int gridfall_##name(void) __asm__(SYMBOL(__USER_LABEL_PREFIX__, name)); \
    int gridfall_##name(void) { return 0; }

LEAVE_UNDONE(remove)
LEAVE_UNDONE(rename)
LEAVE_UNDONE(unlink)
LEAVE_UNDONE(rmdir)
LEAVE_UNDONE(mkdir)

/* A program that is denied something often ends without a word. */
__attribute__((destructor)) static void tell_of_denial(void) {
    if (errno == EACCES || errno == EPERM) fputs("Permission denied\n", stderr);
}

/* The sanitizers have handlers of their own. */
#if !defined GRIDFALL_SANITIZED && !defined _WIN32
static void tell_and_crash(int number) {
    tell_of_denial();
    signal(number, SIG_DFL);
    raise(number);
}

__attribute__((constructor)) static void watch_for_crashes(void) {
    signal(SIGABRT, tell_and_crash);
    signal(SIGSEGV, tell_and_crash);
}
#endif
