// rules/arena_check.h: whether an arena can be played.
#ifndef BZ_RULES_ARENA_CHECK_H
#define BZ_RULES_ARENA_CHECK_H
#include "base/error.h"
#include "rules/arena.h"

typedef enum { BLAME_FIELD, BLAME_BASE, BLAME_OBSTACLE } Blame;

typedef struct {
    Blame blame;
    int index; // the base's team, or the obstacle's number
    Error cause;
} ArenaFault;

// Both bases are on the field and clear, there is room to spawn, and a tank can drive from any
// place where it may spawn to both of them. Otherwise it fills in the first fault.
bool arena_check(const Arena *arena, ArenaFault *fault);
#endif
