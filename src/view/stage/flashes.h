// view/stage/flashes.h: the brief effects of pick-ups, jumps and teleporters.
#ifndef BZ_VIEW_STAGE_FLASHES_H
#define BZ_VIEW_STAGE_FLASHES_H
#include "view/stage/effects.h"

// In each, `age` runs from 0 to 1.

// Dust spreads from under a tank that leaves the floor or comes down on it.
void paint_thump(Painter *painter, const Effect *effect, float age);
// One end of a passage through a teleporter.
void paint_warp(Painter *painter, const Effect *effect, float age);
// A tank takes a crate, or becomes the rabbit. `tank` is where it is by now.
void paint_gain(Painter *painter, const Effect *effect, vec3s tank, float age);
// A shield bursts.
void paint_parry(Painter *painter, const Effect *effect, vec3s tank, float age);
#endif
