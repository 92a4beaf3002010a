// base/util.h: the few small things that every file wants.
#ifndef BZ_BASE_UTIL_H
#define BZ_BASE_UTIL_H
#include <stddef.h>

#define COUNT(array) ((int)(sizeof(array) / sizeof((array)[0])))
#define PRINTF_LIKE(string, first) __attribute__((format(printf, string, first)))

static inline int min_int(int a, int b) {
    return a < b ? a : b;
}

static inline int max_int(int a, int b) {
    return a > b ? a : b;
}

static inline int clamp_int(int value, int low, int high) {
    return max_int(low, min_int(value, high));
}

// Not-a-number comes out as `low`.
static inline float clamp_float(float value, float low, float high) {
    return value > high ? high : value > low ? value : low;
}

// Zeroed memory. Every size is bounded by a stated limit, so running out ends the program, with one
// line and status 1.
void *allocate(size_t count, size_t size) __attribute__((returns_nonnull));
void *reallocate(void *memory, size_t count, size_t size) __attribute__((returns_nonnull));
#endif
