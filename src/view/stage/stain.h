// view/stage/stain.h: soft marks on whatever is underfoot, be it the ground or a roof.
#ifndef BZ_VIEW_STAGE_STAIN_H
#define BZ_VIEW_STAGE_STAIN_H
#include "view/stage/painter.h"

// A soft disc on the floor at `at.z`. On a roof it ends at the edge.
void paint_stain(Painter *painter, const Arena *arena, vec3s at, float radius_m, Rgba colour);
#endif
