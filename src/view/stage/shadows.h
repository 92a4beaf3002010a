// view/stage/shadows.h: the sun's shadows, which are opaque polygons on the ground or on a roof.
#ifndef BZ_VIEW_STAGE_SHADOWS_H
#define BZ_VIEW_STAGE_SHADOWS_H
#include "view/stage/painter.h"

// The shadow of the convex solid that has these corners.
void paint_shadow(Painter *painter, const vec3s *corners, int count);
// The same on the ground if `floor_m` is 0, and otherwise on the roofs of that height.
void paint_shadow_on(Painter *painter, const vec3s *corners, int count, const Arena *arena,
                     float floor_m);
#endif
