// rules/arena_seed.h: arenas made from a number.
#ifndef BZ_RULES_ARENA_SEED_H
#define BZ_RULES_ARENA_SEED_H
#include "rules/arena.h"

// The same on every machine, symmetric between the bases, and reachable everywhere.
void arena_from_seed(Arena *arena, uint32_t seed);
#endif
