// base/vec.h: points and angles on the ground. x is east, y is north, and an angle runs
// anticlockwise from east.
#ifndef BZ_BASE_VEC_H
#define BZ_BASE_VEC_H
#include <math.h>

#define PI 3.14159265f
#define RADIANS(degrees) ((degrees) * (PI / 180))

typedef struct {
    float x, y;
} Vec2;

typedef struct {
    Vec2 at;
    float heading_rad;
} Pose;

static inline Vec2 vec_add(Vec2 a, Vec2 b) {
    return (Vec2){a.x + b.x, a.y + b.y};
}

static inline Vec2 vec_sub(Vec2 a, Vec2 b) {
    return (Vec2){a.x - b.x, a.y - b.y};
}

static inline Vec2 vec_scale(Vec2 v, float factor) {
    return (Vec2){v.x * factor, v.y * factor};
}

// The point `distance` along `direction` from `from`.
static inline Vec2 vec_along(Vec2 from, Vec2 direction, float distance) {
    return vec_add(from, vec_scale(direction, distance));
}

static inline Vec2 vec_mix(Vec2 a, Vec2 b, float share) {
    return vec_along(a, vec_sub(b, a), share);
}

static inline float vec_dot(Vec2 a, Vec2 b) {
    return a.x * b.x + a.y * b.y;
}

// Positive when b lies to the left of a.
static inline float vec_cross(Vec2 a, Vec2 b) {
    return a.x * b.y - a.y * b.x;
}

static inline Vec2 vec_left(Vec2 v) {
    return (Vec2){-v.y, v.x};
}

static inline float vec_length(Vec2 v) {
    return sqrtf(vec_dot(v, v));
}

static inline float vec_distance(Vec2 a, Vec2 b) {
    return vec_length(vec_sub(a, b));
}

// Half the side of the upright square about the origin on whose edge it ends.
static inline float vec_upright_length(Vec2 v) {
    return fmaxf(fabsf(v.x), fabsf(v.y));
}

// A vector of no length points east.
static inline Vec2 vec_unit(Vec2 v) {
    const float length = vec_length(v);
    return length > 1e-6f ? vec_scale(v, 1 / length) : (Vec2){1, 0};
}

static inline Vec2 vec_from_angle(float angle_rad) {
    return (Vec2){cosf(angle_rad), sinf(angle_rad)};
}

static inline float vec_angle(Vec2 v) {
    return atan2f(v.y, v.x);
}

// The point of the segment a-b that is nearest to `point`.
static inline Vec2 vec_nearest_on(Vec2 a, Vec2 b, Vec2 point) {
    const Vec2 span = vec_sub(b, a);
    const float along = vec_dot(vec_sub(point, a), span), whole = vec_dot(span, span);
    return along <= 0 ? a : along >= whole ? b : vec_along(a, span, along / whole);
}

// The same direction, from -pi to pi.
static inline float angle_wrap(float angle_rad) {
    return fabsf(angle_rad) <= PI ? angle_rad : remainderf(angle_rad, 2 * PI);
}

static inline Pose pose_mix(Pose a, Pose b, float share) {
    const float turn_rad = angle_wrap(b.heading_rad - a.heading_rad);
    return (Pose){vec_mix(a.at, b.at, share), angle_wrap(a.heading_rad + turn_rad * share)};
}
#endif
