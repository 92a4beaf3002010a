// view/stage/sky.h: all that is too far away to come any nearer, and what falls from it.
#ifndef BZ_VIEW_STAGE_SKY_H
#define BZ_VIEW_STAGE_SKY_H
#include "view/stage/painter.h"

// The graded sky with its sun, moons and clouds.
void paint_sky(Painter *painter);
void paint_stars(Painter *painter);
void paint_snowfall(Painter *painter);

// A place in the sky is a Vec2 of heading and elevation, in degrees from below the sun.
bool sky_in_view(const Painter *painter, Vec2 place, float radius_deg);
// A corner of something that shows through the air by `strength`.
Vertex sky_corner(const Painter *painter, Vec2 place, Colour colour, float strength);
#endif
