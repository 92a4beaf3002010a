// view/stage/design.h: how a theme's Design is fitted to an obstacle.
#ifndef BZ_VIEW_STAGE_DESIGN_H
#define BZ_VIEW_STAGE_DESIGN_H
#include "view/stage/painter.h"

#define PLINTH_M (MISSILE_HEIGHT_M + 0.4f)

static inline const Design *design_of(const Painter *painter, const Obstacle *obstacle,
                                      bool walkable) {
    const Design *design = &painter->look->designs[obstacle->kind];
    return walkable && design->walkable ? design->walkable : design;
}

// `share` is as a Storey's top.
static inline float height_at_m(const Obstacle *obstacle, float share) {
    // One that is lower than a missile flies has a lower plinth.
    const float above_m = fmaxf(obstacle->height_m - PLINTH_M, fminf(obstacle->height_m / 2, 0.5f));
    return obstacle->height_m - (1 - share) * above_m;
}
#endif
