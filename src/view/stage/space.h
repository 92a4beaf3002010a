// view/stage/space.h: points above the ground, as cglm's vec3s. x is east, y is north and z is up.
#ifndef BZ_VIEW_STAGE_SPACE_H
#define BZ_VIEW_STAGE_SPACE_H
#include "base/vec.h"

#include <cglm/struct/vec3.h>

static inline vec3s v3_above(Vec2 at, float height_m) {
    return (vec3s){{at.x, at.y, height_m}};
}

static inline Vec2 v3_ground(vec3s v) {
    return (Vec2){v.x, v.y};
}

// As vec_along: its arguments come in the order of the journey, which lets calls nest.
static inline vec3s v3_along(vec3s from, vec3s direction, float distance) {
    return glms_vec3_muladds(direction, distance, from);
}

static inline vec3s v3_from_angles(float heading_rad, float pitch_rad) {
    return v3_above(vec_scale(vec_from_angle(heading_rad), cosf(pitch_rad)), sinf(pitch_rad));
}
#endif
