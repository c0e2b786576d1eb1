/* What solutions use of the judges' libraries, and Clang's lack. */
#ifdef __cplusplus
namespace std {
template <class Number> constexpr Number __gcd(Number a, Number b) {
    return b ? __gcd<Number>(b, a % b) : a;
}
constexpr int __lg(unsigned long long number) { return 63 - __builtin_clzll(number); }
}
#else
#include <stdio.h>

static inline char *gridfall_gets(char *line) {
    int length = 0, next;
    while ((next = getchar()) != EOF && next != '\n') line[length++] = (char)next;
    line[length] = 0;
    return next == EOF && !length ? NULL : line;
}
#define gets gridfall_gets
#endif
