// support/chaos.h: one seeded game of robots, through every kind of trouble, audited at the end.
#ifndef BZ_SUPPORT_CHAOS_H
#define BZ_SUPPORT_CHAOS_H
#include "base/error.h"

#include <stdint.h>

typedef struct {
    Error breach; // names the seed; empty if every promise was kept
    int agree_ms;
    int deaths, captures, lines, invalidated, rounds, most_window_bytes;
    int pickups, double_grabs, jumps, teleports;
} ChaosResult;

// The seed also chooses the weather, the arena, and classic, fast or arcade rules. With an odd
// seed one player makes mistakes.
ChaosResult chaos_play(uint64_t seed, bool with_repair);
// The same in one of the modes that have pick-ups, among roofs, teleporters and kinds of ground.
ChaosResult chaos_play_mode(uint64_t seed);
// Either of those among so many players, of whom all but nine ride on three of the nine. The
// network is good at first, and in most games turns bad at a stroke.
ChaosResult chaos_play_crowd(uint64_t seed, int players);

void chaos_add(ChaosResult *sum, const ChaosResult *result);
#endif
