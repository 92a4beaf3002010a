// view/stage/sightline.h: what an eye above the ground can see. The rules know no heights, but a
// camera may look over a wall. Every obstacle counts as being as wide at its top as at its foot.
#ifndef BZ_VIEW_STAGE_SIGHTLINE_H
#define BZ_VIEW_STAGE_SIGHTLINE_H
#include "rules/arena.h"

typedef struct {
    Vec2 at;
    float height_m;
} Spot;

// Whether the straight line between two spots stays at least about `margin_m` from every obstacle.
bool sightline_is_clear(const Arena *arena, Spot from, Spot to, float margin_m);
#endif
