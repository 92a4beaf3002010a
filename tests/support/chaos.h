// support/chaos.h: one seeded game of robots, through every kind of trouble, audited at the end.
#ifndef BZ_SUPPORT_CHAOS_H
#define BZ_SUPPORT_CHAOS_H
#include "base/error.h"

#include <stdint.h>

typedef struct {
    Error breach; // names the seed; empty if every promise was kept
    int agree_ms;
    int deaths, captures, lines, invalidated, rounds, most_window_bytes;
} ChaosResult;

// The seed also chooses the weather, the arena, and classic, fast or arcade rules. With an odd
// seed one player makes mistakes.
ChaosResult chaos_play(uint64_t seed, bool with_repair);
#endif
