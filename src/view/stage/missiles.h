// view/stage/missiles.h: missiles in flight, glowing, with a trail behind each.
#ifndef BZ_VIEW_STAGE_MISSILES_H
#define BZ_VIEW_STAGE_MISSILES_H
#include "view/stage/painter.h"

// Where a missile is, and which way it flies, so far between two ticks.
Frame missile_frame(const Missile *missile, const Arena *arena, float tick_share);
// How far back it has flown straight: to the gun, a bounce or a teleporter, and `most_m` at most.
float missile_trail_m(const Missile *missile, const Frame *frame, const World *world, float most_m);

// All but a laser's, which are beams.
void paint_missiles(Painter *painter, const Snapshot *snapshot);
#endif
