// rules/bzw/gaps.h: opens the places that BZFlag's slimmer tank squeezes or jumps into.
#ifndef BZ_RULES_BZW_GAPS_H
#define BZ_RULES_BZW_GAPS_H
#include "rules/arena.h"

// Cuts a short way to each sealed place that arena_check objects to, and returns how many ways it
// cut. That may bare new pockets, so the arena needs checking again.
int gaps_cut(Arena *arena);
#endif
