// view/stage/frame.h: where a model stands, which way it is turned and how large it is.
#ifndef BZ_VIEW_STAGE_FRAME_H
#define BZ_VIEW_STAGE_FRAME_H
#include "view/stage/space.h"

// A model's x is ahead, its y to the left and its z up.
typedef struct {
    vec3s origin, ahead, left, up;
} Frame;

static inline Frame frame_at(Pose pose, float height_m) {
    const Vec2 ahead = vec_from_angle(pose.heading_rad);
    return (Frame){v3_above(pose.at, height_m), v3_above(ahead, 0), v3_above(vec_left(ahead), 0),
                   GLMS_ZUP};
}

static inline vec3s frame_point(const Frame *frame, float x, float y, float z) {
    return v3_along(v3_along(v3_along(frame->origin, frame->ahead, x), frame->left, y), frame->up,
                    z);
}

static inline Frame frame_moved(Frame frame, float x, float y, float z) {
    frame.origin = frame_point(&frame, x, y, z);
    return frame;
}

static inline Frame frame_scaled(Frame frame, float factor) {
    return (Frame){frame.origin, glms_vec3_scale(frame.ahead, factor),
                   glms_vec3_scale(frame.left, factor), glms_vec3_scale(frame.up, factor)};
}

static inline vec3s v3_turned(vec3s v, vec3s axis, Vec2 turn) {
    return v3_along(v3_along(glms_vec3_scale(v, turn.x), glms_vec3_cross(axis, v), turn.y), axis,
                    glms_vec3_dot(axis, v) * (1 - turn.x));
}

// Turned anticlockwise about an axis of length 1 through its origin.
static inline Frame frame_turned(Frame frame, vec3s axis, float angle_rad) {
    const Vec2 turn = vec_from_angle(angle_rad);
    return (Frame){frame.origin, v3_turned(frame.ahead, axis, turn),
                   v3_turned(frame.left, axis, turn), v3_turned(frame.up, axis, turn)};
}
#endif
