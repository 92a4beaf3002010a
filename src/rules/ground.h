// rules/ground.h: the kinds of ground, and what each does to a tank that is on it.
#ifndef BZ_RULES_GROUND_H
#define BZ_RULES_GROUND_H
#include "rules/arena.h"

// Each number multiplies what the rules give.
typedef struct {
    const char *name; // in files
    float speed, turn;
    float response; // the time that the tracks take to obey
    bool mires;     // no tank jumps out of it
    bool hides;     // from radar
} Ground;

extern const Ground grounds[GROUND_KINDS];

bool patch_covers(const Patch *patch, Vec2 point);
GroundKind ground_at(const Arena *arena, Vec2 point);
#endif
