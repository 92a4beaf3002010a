// view/stage/gear.h: what a tank wears: its pick-up, a new tank's guard, and the rabbit's ears.
#ifndef BZ_VIEW_STAGE_GEAR_H
#define BZ_VIEW_STAGE_GEAR_H
#include "view/stage/tanks.h"

#define GEAR_REACH_M 12.0f // from the tank

void paint_gear(Painter *painter, const Figure *figure);
// It shows from anywhere, whether or not the tank is in view.
void paint_rabbit_beacon(Painter *painter, vec3s tank);
#endif
