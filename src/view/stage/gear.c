#include "view/stage/gear.h"

#include "view/stage/badge.h"
#include "view/stage/beacon.h"
#include "view/stage/livery.h"
#include "view/stage/shapes.h"

enum { GEAR_MAX_PIECES = 4, EAR_COLOUR = 0xff8fc0 };
#define BUBBLE_M 5.6f

// The part of a pick-up that moves or shines.
typedef void Aura(Painter *painter, const Figure *figure, const Frame *frame, Colour colour);

static void paint_bubble(Painter *painter, const Figure *figure, const Frame *frame,
                         Colour colour) {
    const float scale = glms_vec3_norm(frame->up), radius_m = BUBBLE_M * scale;
    const float pulse = 0.8f + 0.15f * painter_wave(painter, 1.3, 0);
    const Vec2 at = figure->pose.at;
    if (figure->inside) { // its rim, low in the picture
        paint_between_hoops(painter, LAYER_GLOW, at,
                            (Hoop){2 * radius_m, figure->z_m, colour_veil(colour, pulse)},
                            (Hoop){.radius_m = 2 * radius_m, .z_m = figure->z_m + 0.7f});
        return;
    }
    const vec3s centre = frame_point(frame, 0, 0, 2.2f);
    paint_halo(painter, centre, radius_m, 0.35f * radius_m, colour_veil(colour, pulse));
    const vec3s glint = v3_along(v3_along(centre, painter->lens.up, 0.62f * radius_m),
                                 painter->lens.right, -0.42f * radius_m);
    paint_glow(painter, glint, 0.2f * radius_m, colour_light(colour_of(PALETTE_IVORY), 0.9f));
}

static void paint_pulse(Painter *painter, const Figure *figure, const Frame *frame, Colour colour) {
    const float age = painter_cycle(painter, 1.2), radius_m = 4 + 8 * age;
    paint_between_hoops(painter, LAYER_GLOW, figure->pose.at,
                        (Hoop){radius_m, figure->z_m, colour_veil(colour, 1 - age)},
                        (Hoop){.radius_m = radius_m, .z_m = figure->z_m + 1});
    if (!figure->inside)
        paint_star(painter, frame_point(frame, -0.5f, 0, 5.2f), 2, 2 * PI * age,
                   colour_light(colour, 1));
}

static void paint_flames(Painter *painter, const Figure *figure, const Frame *frame,
                         Colour colour) {
    const float length_m = 3 + 9 * fmaxf(figure->speed, 0) + painter_wave(painter, 11, 0);
    for (int side = -1; side <= 1 && !figure->inside; side += 2) {
        const vec3s jet = frame_point(frame, -4.4f, 2.3f * (float)side, 2.4f);
        paint_streak(painter, jet, v3_along(jet, frame->ahead, -length_m), 0.8f,
                     colour_veil(colour_of(PALETTE_EMBER), 1));
        paint_glow(painter, jet, 1.1f, colour_light(colour, 1));
    }
}

static void paint_wings(Painter *painter, const Figure *figure, const Frame *frame, Colour colour) {
    static const Vec2 tips_m[] = {{1.6f, 4.2f}, {-0.4f, 6}, {-2.4f, 5}, {-3.5f, 3.2f}, {-2.6f, 0}};
    const bool flying = figure->z_m > figure->floor_m;
    const Vec2 raised = vec_from_angle(flying ? 0.3f + 0.55f * painter_wave(painter, 3, 0)
                                              : 0.65f + 0.08f * painter_wave(painter, 0.7, 0));
    for (int side = -1; side <= 1 && !figure->inside; side += 2) {
        const Frame root = frame_moved(*frame, 0, 1.4f * (float)side, 2.4f);
        vec3s tips[COUNT(tips_m)];
        for (int i = 0; i < COUNT(tips); i++)
            tips[i] = frame_point(&root, tips_m[i].x, tips_m[i].y * raised.x * (float)side,
                                  tips_m[i].y * raised.y + 0.25f * tips_m[i].x);
        for (int i = 1; i < COUNT(tips); i++) {
            const Finish feather = {.colour = i % 2 ? colour : colour_of(PALETTE_IVORY),
                                    .glow = 0.6f};
            paint_face(painter, (vec3s[]){root.origin, tips[i - 1], tips[i]}, NULL, 3, feather);
            paint_face(painter, (vec3s[]){root.origin, tips[i], tips[i - 1]}, NULL, 3, feather);
        }
    }
}

static void paint_hopping_ball(Painter *painter, const Figure *figure, const Frame *frame,
                               Colour colour) {
    const float hop_m = 1.6f * fabsf(painter_wave(painter, 0.9, 0));
    const Frame ball = frame_scaled(frame_moved(*frame, 0, 0, 4.1f + hop_m), 0.85f);
    if (!figure->inside)
        paint_ball(painter, &ball, (Finish){.colour = colour, .glow = 0.6f});
}

static void paint_dish(Painter *painter, const Figure *figure, const Frame *frame, Colour colour) {
    if (figure->inside)
        return;
    const Frame dish = frame_turned(frame_moved(*frame, -0.3f, 0, 4.7f), GLMS_ZUP,
                                    2 * PI * painter_cycle(painter, 0.6));
    vec3s rim[6];
    shape_ring(frame_point(&dish, 0.6f, 0, 0), glms_vec3_scale(dish.up, 1.1f),
               glms_vec3_scale(dish.left, 1.7f), COUNT(rim), rim);
    paint_spike(painter, rim, COUNT(rim), frame_point(&dish, -0.3f, 0, 0),
                (Finish){.colour = colour, .glow = 0.5f});
    paint_face(painter, (vec3s[]){rim[5], rim[4], rim[3], rim[2], rim[1], rim[0]}, NULL, COUNT(rim),
               (Finish){.colour = colour_of(PALETTE_IVORY), .glow = 0.5f});
}

static void paint_wisps(Painter *painter, const Figure *figure, const Frame *frame, Colour colour) {
    enum { WISPS = 3 };
    for (int i = 0; i < WISPS && !figure->inside; i++) {
        const float age = fmodf(painter_cycle(painter, 0.7) + (float)i / WISPS, 1);
        paint_halo(painter, frame_point(frame, 3 + 5 * age, 0, MISSILE_HEIGHT_M), 1.6f - age, 0.4f,
                   colour_veil(colour, sinf(PI * age)));
    }
}

// clang-format off
#define TUBE(coat, y, z, back, front, back_radius, front_radius)                                   \
    {DETAIL_SPECK, FORM_BARREL, coat, y, {z, back, front, back_radius}, {.half_width = (front_radius)}}
#define BLOCK(coat, y, ...) {DETAIL_SPECK, FORM_BOX, coat, y, __VA_ARGS__}
// Tubes are all that a driver sees, so every kind has one.
#define COLLAR TUBE(COAT_GEAR, 0, 2.28f, 4, 4.7f, .36f, .36f)

static const struct {
    Aura *aura;
    Piece pieces[GEAR_MAX_PIECES];
} gears[PICKUP_KINDS] = {
    [PICKUP_RAPID] = {NULL, {
        TUBE(COAT_GEAR, .3f, 2.5f, 2, 6, .16f, .16f),
        TUBE(COAT_GEAR, .3f, 1.95f, 2, 6, .16f, .16f),
        TUBE(COAT_DARK, 0, 2.22f, 4.9f, 5.2f, .62f, .62f),
        TUBE(COAT_GEAR, 2.2f, 2.7f, -1.6f, .6f, 1, 1)}},
    [PICKUP_LASER] = {NULL, {
        TUBE(COAT_GEAR, 0, 2.25f, 5.2f, 8, .4f, .02f),
        TUBE(COAT_GEAR, .5f, 2.25f, 1.5f, 6.2f, .2f, .06f),
        BLOCK(COAT_GEAR, 0, {3, -2, .8f, .35f}, {5, -2.9f, -2.3f, .1f})}},
    [PICKUP_SHOCK] = {paint_pulse, {
        COLLAR,
        BLOCK(COAT_DARK, 0, {2.6f, -1, 0, .5f}, {5, -.7f, -.3f, .2f}),
        {DETAIL_SPECK, FORM_BEVEL, COAT_GEAR, 0, {3.7f, -2.1f, 1.1f, 1.6f}, {4, -2.1f, 1.1f, 1.6f}},
        {DETAIL_SPECK, FORM_BEVEL, COAT_GEAR, 0, {4.4f, -1.5f, .5f, 1}, {4.7f, -1.5f, .5f, 1}}}},
    [PICKUP_SHIELD] = {paint_bubble, {COLLAR}},
    [PICKUP_CLOAK] = {NULL, {COLLAR}},
    [PICKUP_SPEED] = {paint_flames, {
        COLLAR,
        TUBE(COAT_GEAR, 2.3f, 2.4f, -4.3f, -1, .75f, .75f),
        TUBE(COAT_DARK, 2.3f, 2.4f, -1, .6f, .75f, .05f)}},
    [PICKUP_PIERCE] = {paint_wisps, {
        TUBE(COAT_GEAR, 0, 2.25f, 3.4f, 5.4f, .3f, .3f),
        TUBE(COAT_GEAR, 0, 2.25f, 5.4f, 7.6f, .55f, .02f)}},
    [PICKUP_SPREAD] = {NULL, {
        TUBE(COAT_GEAR, 0, 2.28f, 4.4f, 5.7f, .26f, .42f),
        TUBE(COAT_GEAR, 1.5f, 2.2f, 0, 5.4f, .22f, .42f)}},
    [PICKUP_HOMING] = {paint_dish, {
        COLLAR,
        BLOCK(COAT_DARK, 0, {2.6f, -.7f, .1f, .4f}, {4.7f, -.5f, -.2f, .15f}),
        TUBE(COAT_GEAR, 2, 2.9f, -1.6f, 1.8f, .6f, .2f)}},
    [PICKUP_BOUNCE] = {paint_hopping_ball, {
        TUBE(COAT_GEAR, 0, 2.28f, 3.2f, 3.45f, .5f, .5f),
        TUBE(COAT_GEAR, 0, 2.28f, 4, 4.25f, .5f, .5f),
        TUBE(COAT_GEAR, 0, 2.28f, 4.8f, 5.05f, .5f, .5f)}},
    [PICKUP_WINGS] = {paint_wings, {COLLAR}},
    [PICKUP_TINY] = {NULL, {COLLAR}},
    [PICKUP_RAM] = {NULL, {
        BLOCK(COAT_GEAR, 0, {.1f, 3.6f, 5.2f, 3}, {2, 3.4f, 3.9f, 2.7f}),
        TUBE(COAT_GEAR, 2.1f, 1.7f, 3.6f, 7.2f, .55f, .02f),
        TUBE(COAT_PALE, .9f, 1, 4.2f, 6.6f, .4f, .02f)}},
};
// clang-format on

// They turn to whoever looks, so that both are always seen.
static void paint_ears(Painter *painter, const Frame *frame) {
    const Finish fur = {.colour = colour_of(LIVERY_RABBIT), .glow = 0.8f};
    const Finish skin = {.colour = colour_of(EAR_COLOUR), .glow = 0.7f};
    const vec3s crown = frame_point(frame, -0.4f, 0, 2.6f);
    const Pose facing = {v3_ground(crown),
                         vec_angle(v3_ground(glms_vec3_sub(painter->lens.eye, crown)))};
    const Frame head = frame_scaled(frame_at(facing, crown.z), glms_vec3_norm(frame->up));
    for (int side = -1; side <= 1; side += 2) {
        const float twitch = painter_wave(painter, 0.8, 0.2f * (float)side);
        const Frame ear =
            frame_turned(frame_moved(head, 0, 0.7f * (float)side, 0),
                         glms_vec3_normalize(head.ahead), (-0.27f + 0.07f * twitch) * (float)side);
        vec3s waist[8];
        shape_ring(frame_point(&ear, 0, 0, 3.6f), glms_vec3_scale(ear.ahead, 0.5f),
                   glms_vec3_scale(ear.left, 1.1f), COUNT(waist), waist);
        const vec3s tip = frame_point(&ear, 0, 0, 6.2f), root = frame_point(&ear, 0, 0, -1.5f);
        for (int a = COUNT(waist) - 1, b = 0; b < COUNT(waist); a = b++) {
            const Finish finish = a == 0 || b == 0 ? skin : fur;
            paint_face(painter, (vec3s[]){waist[a], waist[b], tip}, NULL, 3, finish);
            paint_face(painter, (vec3s[]){waist[b], waist[a], root}, NULL, 3, finish);
        }
    }
    const Frame tail = frame_scaled(frame_moved(*frame, -4, 0, 1.9f), 1.1f);
    paint_ball(painter, &tail, fur);
}

// Rings that climb the tank.
static void paint_guard(Painter *painter, const Figure *figure) {
    enum { RINGS = 3 };
    for (int i = 0; i < RINGS; i++) {
        const float age = fmodf(painter_cycle(painter, 0.9) + (float)i / RINGS, 1);
        const float z_m = figure->z_m + (figure->inside ? 1.2f : 5) * age;
        const float radius_m = figure->inside ? 11 : 5.2f - 2 * age * age;
        const Rgba colour = colour_veil(pale_against_ground(painter, colour_of(PALETTE_IVORY)),
                                        0.8f * sinf(PI * age));
        paint_between_hoops(
            painter, LAYER_GLOW, figure->pose.at, (Hoop){radius_m, z_m, colour},
            (Hoop){.radius_m = radius_m, .z_m = z_m - (figure->inside ? .2f : .6f)});
    }
}

void paint_gear(Painter *painter, const Figure *figure) {
    const Frame frame = figure_frame(painter, figure);
    const Piece *pieces = gears[figure->pickup].pieces;
    const Colour colour = colour_of(pickups[figure->pickup].colour);
    // A row ends at the first piece that has no length.
    for (int i = 0; i < GEAR_MAX_PIECES && pieces[i].low.front != pieces[i].low.back; i++)
        paint_fitting(painter, figure, &pieces[i]);
    if (gears[figure->pickup].aura)
        gears[figure->pickup].aura(painter, figure, &frame, colour);
    if (figure->guarded)
        paint_guard(painter, figure);
    if (figure->inside)
        return;
    if (figure->rabbit) {
        paint_ears(painter, &frame);
    } else if (figure->pickup != PICKUP_NONE && !figure->cloaked) {
        const vec3s top = frame_point(&frame, 0, 0, 6.6f);
        const float radius_m = clamp_float(8 * painter_pixel_m(painter, top), 0.8f, 2.2f);
        paint_badge(painter, &pickup_glyphs[figure->pickup], colour,
                    v3_along(top, painter->lens.up, radius_m), radius_m);
    }
}

void paint_rabbit_beacon(Painter *painter, vec3s tank) {
    paint_beacon(painter, v3_along(tank, GLMS_ZUP, 7), 1.2f, colour_of(EAR_COLOUR), &glyph_rabbit);
}
