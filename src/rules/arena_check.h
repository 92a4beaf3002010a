// rules/arena_check.h: whether an arena can be played.
#ifndef BZ_RULES_ARENA_CHECK_H
#define BZ_RULES_ARENA_CHECK_H
#include "base/error.h"
#include "rules/arena.h"

typedef enum { BLAME_FIELD, BLAME_BASE, BLAME_OBSTACLE, BLAME_TELEPORTER } Blame;

typedef struct {
    Blame blame;
    int index; // the base's team, or the obstacle's or teleporter's number
    Vec2 at;   // where to look
    Error cause;
} ArenaFault;

// Both bases are on the field and clear, there is room to spawn, and a tank can drive, with no
// jump, between both bases and any place where it may spawn or come out of a teleporter. Otherwise
// it fills in the first fault.
bool arena_check(const Arena *arena, ArenaFault *fault);

// Parts of that check, for those who build an arena.
int arena_obstacle_in_base(const Arena *arena, Team team); // the first one's number, or -1
bool arena_teleporter_in_base(const Arena *arena, int teleporter);
// Whether a tank might spawn in a square. It errs towards yes, by less than half a metre.
bool arena_may_spawn_in(const Arena *arena, Vec2 centre, float side_m);
// A face that is in use needs clear ground so far before it, and so far beyond each end.
#define TELEPORTER_ROOM_AHEAD_M 12.5f
#define TELEPORTER_ROOM_ASIDE_M 4.0f
bool arena_face_has_room(const Arena *arena, int face);
#endif
