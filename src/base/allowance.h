// base/allowance.h: so many deeds at once, and then one every so often. It is a token bucket in one
// number: the time up to which the allowance has been used.
#ifndef BZ_BASE_ALLOWANCE_H
#define BZ_BASE_ALLOWANCE_H
#include <stdbool.h>
#include <stdint.h>

// Long before any clock began.
#define NEVER_MS (INT64_MIN / 4)

typedef struct {
    int gap_ms, burst;
} Allowance;

// Uses up one deed, if there is one left.
static inline bool allowance_take(Allowance allowance, int64_t *used_until_ms, int64_t now_ms) {
    const int64_t full_ms = now_ms - (int64_t)allowance.gap_ms * allowance.burst;
    if (*used_until_ms < full_ms)
        *used_until_ms = full_ms;
    if (*used_until_ms + allowance.gap_ms > now_ms)
        return false;
    *used_until_ms += allowance.gap_ms;
    return true;
}
#endif
