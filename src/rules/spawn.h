// rules/spawn.h: where a new tank starts.
#ifndef BZ_RULES_SPAWN_H
#define BZ_RULES_SPAWN_H
#include "base/random.h"
#include "rules/world.h"

// A new tank's centre is this far from everything. An arena is checked for room by it too.
#define SPAWN_ROOM_M (2 * TANK_RADIUS_M)

// For the world's own player: clear of everything, far from enemies and out of their line of fire,
// and facing open ground.
Pose spawn_choose(const World *world, Random *random);
// Where this player starts a round: about its team's base or, with no team, on its own share of the
// field. Players who have the same roster choose different places.
Pose spawn_at_home(const World *world, Random *random);
// The side of the square, in the middle of the arena, that play keeps to.
float spawn_field_m(const World *world);
// Open ground in that square. It rests on the arena, the rules and `random` alone.
Vec2 spawn_anywhere(const World *world, Random *random);
// Open ground near a point, that any tank can drive to. It rests on the arena alone.
Vec2 spawn_near(const Arena *arena, Vec2 point);
#endif
