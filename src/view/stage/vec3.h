// view/stage/vec3.h: points above the ground. x is east, y is north and z is up.
#ifndef BZ_VIEW_STAGE_VEC3_H
#define BZ_VIEW_STAGE_VEC3_H
#include "base/vec.h"

typedef struct {
    float x, y, z;
} Vec3;

static inline Vec3 v3_above(Vec2 at, float height_m) {
    return (Vec3){at.x, at.y, height_m};
}

static inline Vec2 v3_ground(Vec3 v) {
    return (Vec2){v.x, v.y};
}

static inline Vec3 v3_add(Vec3 a, Vec3 b) {
    return (Vec3){a.x + b.x, a.y + b.y, a.z + b.z};
}

static inline Vec3 v3_sub(Vec3 a, Vec3 b) {
    return (Vec3){a.x - b.x, a.y - b.y, a.z - b.z};
}

static inline Vec3 v3_scale(Vec3 v, float factor) {
    return (Vec3){v.x * factor, v.y * factor, v.z * factor};
}

static inline Vec3 v3_along(Vec3 from, Vec3 direction, float distance) {
    return v3_add(from, v3_scale(direction, distance));
}

static inline Vec3 v3_mix(Vec3 a, Vec3 b, float share) {
    return v3_along(a, v3_sub(b, a), share);
}

static inline float v3_dot(Vec3 a, Vec3 b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline Vec3 v3_cross(Vec3 a, Vec3 b) {
    return (Vec3){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

static inline float v3_length(Vec3 v) {
    return sqrtf(v3_dot(v, v));
}

// A vector of no length points up.
static inline Vec3 v3_unit(Vec3 v) {
    const float length = v3_length(v);
    return length > 1e-9f ? v3_scale(v, 1 / length) : (Vec3){0, 0, 1};
}

static inline Vec3 v3_from_angles(float heading_rad, float pitch_rad) {
    return v3_above(vec_scale(vec_from_angle(heading_rad), cosf(pitch_rad)), sinf(pitch_rad));
}
#endif
