#include "view/stage/crates.h"

#include "view/stage/badge.h"
#include "view/stage/beacon.h"
#include "view/stage/shapes.h"

#define HALF_M 1.7f
#define BEVEL 0.8f          // the share of a side that is flat
#define BADGE_SHARE 0.0125f // of the picture's height: a crate that looks smaller becomes a badge
#define BADGE_MOST_M 4.5f

static void square_at(const Frame *frame, float half, float z, vec3s out[4]) {
    out[0] = frame_point(frame, half, -half, z);
    out[1] = frame_point(frame, half, half, z);
    out[2] = frame_point(frame, -half, half, z);
    out[3] = frame_point(frame, -half, -half, z);
}

// A dark box, with a lit panel on each side and a point at each end.
static void paint_box(Painter *painter, Frame frame, PickupKind kind) {
    const Finish lit = {.colour = colour_of(pickups[kind].colour), .glow = 0.85f};
    const Finish tip = {.colour = lit.colour, .glow = 0.45f};
    const float proud = (0.03f + painter_pixel_m(painter, frame.origin) / 2) / HALF_M;
    vec3s low[4], high[4];
    square_at(&frame, 1, -1, low);
    square_at(&frame, 1, 1, high);
    paint_band(painter, low, high, 4, (Finish){.colour = colour_of(0x2b2944)});
    paint_spike(painter, high, 4, frame_point(&frame, 0, 0, 1.7f), tip);
    paint_spike(painter, (vec3s[]){low[3], low[2], low[1], low[0]}, 4,
                frame_point(&frame, 0, 0, -1.7f), tip);
    for (int side = 0; side < 4; side++) {
        const vec3s centre = frame_point(&frame, 1 + 2 * proud, 0, 0);
        const Frame panel = {frame_point(&frame, 1 + proud, 0, 0), frame.left, frame.up,
                             frame.ahead};
        if (glms_vec3_dot(frame.ahead, glms_vec3_sub(painter->lens.eye, centre)) > 0) {
            vec3s corners[4];
            square_at(&panel, 0.9f, 0, corners);
            paint_face(painter, corners, NULL, 4, lit);
            paint_glyph(painter, &pickup_glyphs[kind], centre, glms_vec3_scale(frame.left, BEVEL),
                        glms_vec3_scale(frame.up, BEVEL));
        }
        frame = (Frame){frame.origin, frame.left, glms_vec3_negate(frame.ahead), frame.up};
    }
}

static void paint_crate(Painter *painter, const Crate *crate, float phase) {
    const vec3s at =
        v3_above(crate->at, CRATE_FLOAT_M + 0.35f * painter_wave(painter, 0.45, phase));
    if (painter_size_px(painter, at, 3 * CRATE_REACH_M) == 0)
        return;
    const Colour colour = colour_of(pickups[crate->kind].colour);
    const float pixel_m = painter_pixel_m(painter, at);
    const float least_m = BADGE_SHARE * (float)painter->scene->camera.height_px * pixel_m;
    paint_streak(painter, at, v3_along(at, GLMS_ZUP, 20), fmaxf(0.35f, 3 * pixel_m),
                 colour_veil(colour, 0.75f));
    if (least_m > HALF_M || painter->lens.ahead.z < -0.9f) {
        const float radius_m = clamp_float(1.2f * least_m, HALF_M, BADGE_MOST_M);
        paint_badge(painter, &pickup_glyphs[crate->kind], colour,
                    v3_along(at, GLMS_ZUP, radius_m - HALF_M), radius_m);
        return;
    }
    // It shrinks away from a lens that would otherwise pass through it.
    const float room = clamp_float(glms_vec3_distance(at, painter->lens.eye) / 7 - 0.3f, 0, 1);
    const Pose pose = {crate->at, 2 * PI * (painter_cycle(painter, 0.2) + phase)};
    paint_box(painter, frame_scaled(frame_at(pose, at.z), HALF_M * room), crate->kind);
    const float age = fmodf(painter_cycle(painter, 0.6) + phase, 1);
    const float out_m = 1 + (CRATE_REACH_M - 1) * age;
    paint_between_hoops(painter, LAYER_MARKS, crate->at, (Hoop){.radius_m = out_m - 1},
                        (Hoop){out_m, 0, colour_veil(colour, 0.9f * (1 - age * age))});
    paint_pool(painter, crate->at, 2.6f, colour_veil(colour_of(PALETTE_NIGHT), 0.45f));
}

void paint_crates(Painter *painter, const Snapshot *snapshot) {
    for (int i = 0; i < snapshot->rules.crates; i++)
        if (snapshot->world.crates[i].kind != PICKUP_NONE)
            paint_crate(painter, &snapshot->world.crates[i], 0.382f * (float)i);
}
