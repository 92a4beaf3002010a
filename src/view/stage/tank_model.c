#include "view/stage/tank_model.h"

#include "base/util.h"

// A rounded turret and one gun.
static const Piece regular[] = {
    {DETAIL_SPECK, FORM_BOX, COAT_HULL, 0, {1.15f, -3.3f, 3.5f, 2.2f}, {1.75f, -3, 2.1f, 1.9f}},
    {DETAIL_SPECK, FORM_BEVEL, COAT_TEAM, 0, {1.75f, -2.1f, 1.6f, 1.55f}, {3.2f, -1.8f, 1, 1.2f}},
    {DETAIL_FAR, FORM_TRACK, COAT_TREAD, 1.75f, {0, -2.5f, 2.4f, .55f}, {1.2f, -3.5f, 3.5f, .55f}},
    {DETAIL_FAR, FORM_BARREL, COAT_STEEL, 0, {2.3f, 1.2f, 4.9f, .24f}, {.half_width = .17f}},
    {DETAIL_MIDDLE, FORM_BOX, COAT_DARK, 0, {.4f, -2.7f, 2.5f, 1.2f}, {1.15f, -3.2f, 3.4f, 1.2f}},
    {DETAIL_MIDDLE, FORM_BARREL, COAT_DARK, 0, {2.3f, 4.8f, 5.4f, .25f}, {.half_width = .25f}},
    {DETAIL_MIDDLE, FORM_BEVEL, COAT_PALE, 0, {3.2f, -1.2f, .2f, .7f}, {3.5f, -1.1f, 0, .55f}},
    {DETAIL_NEAR, FORM_BARREL, COAT_TEAM, 0, {2.3f, 1.1f, 3.2f, .44f}, {.half_width = .28f}},
    {DETAIL_NEAR, FORM_BOX, COAT_DARK, .9f, {1.7f, -3.1f, -2.3f, .6f}, {2.15f, -3, -2.4f, .55f}},
    {DETAIL_NEAR, FORM_BOX, COAT_LAMP, 1.5f, {1.3f, 2.5f, 3.15f, .25f}, {1.62f, 2.5f, 3.1f, .25f}},
    {DETAIL_NEAR, FORM_BOX, COAT_PALE, 2, {1.35f, -2.6f, 2, .14f}, {1.5f, -2.5f, 1.7f, .07f}},
    {DETAIL_NEAR, FORM_BOX, COAT_DARK, 0, {2.75f, .9f, 1.23f, .55f}, {2.95f, .9f, 1.15f, .55f}},
};

// Tall and square, with two guns and a rack of missiles on each shoulder.
static const Piece super[] = {
    {DETAIL_SPECK, FORM_BOX, COAT_HULL, 0, {1.05f, -3.5f, 3.6f, 2.36f}, {1.75f, -3.3f, 2.7f, 2.2f}},
    {DETAIL_SPECK, FORM_BOX, COAT_TEAM, 0, {1.75f, -2.5f, 1.8f, 1.75f}, {3.3f, -2.7f, .9f, 1.55f}},
    {DETAIL_FAR, FORM_TRACK, COAT_TREAD, 1.6f, {0, -2.7f, 2.7f, .7f}, {1.1f, -3.6f, 3.7f, .7f}},
    {DETAIL_FAR, FORM_BARREL, COAT_STEEL, .4f, {2.25f, 1.2f, 5, .2f}, {.half_width = .15f}},
    {DETAIL_FAR, FORM_BOX, COAT_PALE, 1.45f, {3.3f, -2.5f, -.3f, .55f}, {4.25f, -2.3f, .3f, .55f}},
    {DETAIL_MIDDLE, FORM_BOX, COAT_DARK, 0, {.35f, -2.8f, 2.8f, .9f}, {1.05f, -3.3f, 3.4f, .9f}},
    {DETAIL_MIDDLE, FORM_BARREL, COAT_DARK, .4f, {2.25f, 4.8f, 5.4f, .21f}, {.half_width = .21f}},
    {DETAIL_NEAR, FORM_BARREL, COAT_TEAM, .4f, {2.25f, 1.2f, 3.2f, .34f}, {.half_width = .23f}},
    {DETAIL_NEAR, FORM_BOX, COAT_DARK, 1.45f, {3.5f, -.5f, -.1f, .4f}, {4.08f, -.5f, .27f, .4f}},
    {DETAIL_NEAR, FORM_BOX, COAT_LAMP, 1.6f, {1.3f, 2.7f, 3.2f, .35f}, {1.55f, 2.7f, 3.1f, .35f}},
    {DETAIL_NEAR, FORM_BOX, COAT_DARK, 0, {1.1f, -3.55f, -3, 1.3f}, {2, -3.4f, -2.7f, 1.2f}},
    {DETAIL_NEAR, FORM_BOX, COAT_PALE, 2.25f, {1.25f, -3, 2.7f, .1f}, {1.45f, -3, 2.4f, .06f}},
    {DETAIL_NEAR, FORM_BOX, COAT_DARK, 0, {2.8f, .9f, 1.24f, 1.1f}, {3.02f, .9f, 1.12f, 1.1f}},
};

// A low, dark arrowhead with two fins.
static const Piece stealth[] = {
    {DETAIL_SPECK, FORM_ARROW, COAT_DARK, 0, {.7f, -3.5f, 4.2f, 2.45f}, {1.45f, -2.9f, 2.5f, 1.6f}},
    {DETAIL_SPECK, FORM_ARROW, COAT_TEAM, 0, {1.45f, -2.8f, 2.4f, 1.5f}, {2.65f, -2, .8f, .7f}},
    {DETAIL_FAR, FORM_TRACK, COAT_TREAD, 1.6f, {0, -2.4f, 1.2f, .5f}, {.7f, -3, 1.8f, .5f}},
    {DETAIL_FAR, FORM_BARREL, COAT_DARK, 0, {2.2f, .6f, 5.4f, .3f}, {.half_width = .1f}},
    {DETAIL_FAR, FORM_BOX, COAT_TEAM, 1.75f, {1, -3.2f, -1.7f, .2f}, {3.1f, -4, -3.6f, .03f}},
    {DETAIL_MIDDLE, FORM_ARROW, COAT_TEAM, 0, {.5f, -3.3f, 3.8f, 2.25f}, {.7f, -3.5f, 4.2f, 2.45f}},
    {DETAIL_NEAR, FORM_BARREL, COAT_TEAM, 0, {2.2f, 4.3f, 4.8f, .19f}, {.half_width = .17f}},
    {DETAIL_NEAR, FORM_BOX, COAT_LAMP, 0, {.85f, -3.45f, -3, .9f}, {1.1f, -3.3f, -3, .8f}},
};

// A narrow body on four pods, with a high wing.
static const Piece runner[] = {
    {DETAIL_SPECK, FORM_BOX, COAT_HULL, 0, {.75f, -2.9f, 3.7f, 1.2f}, {1.6f, -3, 1.4f, 1.1f}},
    {DETAIL_SPECK, FORM_ARROW, COAT_TEAM, 0, {1.6f, -1.9f, 1.9f, 1}, {2.85f, -1.4f, .7f, .7f}},
    {DETAIL_FAR, FORM_TRACK, COAT_TREAD, 1.85f, {0, 1.7f, 2.8f, .45f}, {1.1f, 1.1f, 3.5f, .45f}},
    {DETAIL_FAR, FORM_TRACK, COAT_TREAD, 1.8f, {0, -2.9f, -1.6f, .5f}, {1.5f, -3.5f, -.9f, .5f}},
    {DETAIL_FAR, FORM_BOX, COAT_PALE, 0, {3.3f, -3.7f, -2.4f, 2.1f}, {3.6f, -3.9f, -3.5f, 2.1f}},
    {DETAIL_FAR, FORM_BARREL, COAT_STEEL, 0, {2.25f, .8f, 5.4f, .17f}, {.half_width = .11f}},
    {DETAIL_MIDDLE, FORM_BOX, COAT_HULL, .85f, {1.6f, -2.8f, -2, .08f}, {3.3f, -3.5f, -3, .08f}},
    {DETAIL_MIDDLE, FORM_BOX, COAT_TEAM, 2.1f, {3, -3.8f, -2.5f, .06f}, {3.9f, -4.1f, -3.2f, .06f}},
    {DETAIL_NEAR, FORM_BOX, COAT_DARK, 0, {.5f, 2, 2.5f, 1.5f}, {.8f, 2, 2.5f, 1.5f}},
    {DETAIL_NEAR, FORM_BARREL, COAT_TEAM, 0, {2.25f, 3.9f, 4.6f, .2f}, {.half_width = .17f}},
    {DETAIL_NEAR, FORM_BOX, COAT_LAMP, .7f, {.85f, 2.7f, 3.45f, .25f}, {1.15f, 2.7f, 3.2f, .25f}},
    {DETAIL_NEAR, FORM_BOX, COAT_LAMP, .55f, {1, -3.15f, -2.8f, .3f}, {1.4f, -3.15f, -2.8f, .3f}},
    {DETAIL_NEAR, FORM_BOX, COAT_PALE, 0, {.8f, 2, 3.66f, .22f}, {1.63f, 1, 1.42f, .22f}},
};

const TankModel tank_models[TANK_KINDS] = {
    [TANK_REGULAR] = {regular, COUNT(regular), -0.33f, {-1.5f, 3.2f}},
    [TANK_SUPER] = {super, COUNT(super), -0.6f, {-2, 3.3f}},
    [TANK_STEALTH] = {stealth, COUNT(stealth), -1, {-1.7f, 2.6f}},
    [TANK_RUNNER] = {runner, COUNT(runner), -0.5f, {-1.1f, 2.8f}},
};

typedef struct {
    int count;
    Vec2 corners[PIECE_MAX_CORNERS];
} Outline;

// x runs from a deck's back (0) to its front (1), and y across it from -1 to 1.
static const Outline plans[] = {
    [FORM_BOX] = {4, {{1, -1}, {1, 1}, {0, 1}, {0, -1}}},
    [FORM_BEVEL] =
        {8, {{1, -.5f}, {1, .5f}, {.8f, 1}, {.2f, 1}, {0, .55f}, {0, -.55f}, {.2f, -1}, {.8f, -1}}},
    [FORM_ARROW] = {7, {{1, 0}, {.68f, 1}, {.1f, 1}, {0, .6f}, {0, -.6f}, {.1f, -1}, {.68f, -1}}},
};

static int upright_rings(const Piece *piece, const Frame *frame, Detail detail, vec3s *out) {
    const bool plain = detail < (piece->form == FORM_ARROW ? DETAIL_FAR : DETAIL_MIDDLE);
    const Outline *plan = &plans[plain ? FORM_BOX : piece->form];
    for (int i = 0; i < 2 * plan->count; i++) {
        const Deck *deck = i < plan->count ? &piece->low : &piece->high;
        const Vec2 at = plan->corners[i % plan->count];
        out[i] = frame_point(frame, deck->back + (deck->front - deck->back) * at.x,
                             deck->half_width * at.y, deck->z);
    }
    return plan->count;
}

// The first ring is on the right.
static int track_rings(const Piece *piece, const Frame *frame, Detail detail, vec3s *out) {
    const Deck *low = &piece->low, *high = &piece->high;
    const float nose_m = high->z * 0.3f, axle_m = high->z * 0.6f;
    const Outline plain = {
        4, {{low->front, 0}, {low->back, 0}, {high->back, high->z}, {high->front, high->z}}};
    const Outline rounded = {6,
                             {{low->front, 0},
                              {low->back, 0},
                              {high->back, axle_m},
                              {high->back + nose_m, high->z},
                              {high->front - nose_m, high->z},
                              {high->front, axle_m}}};
    const Outline *profile = detail < DETAIL_MIDDLE ? &plain : &rounded;
    for (int i = 0; i < 2 * profile->count; i++) {
        const Vec2 at = profile->corners[i % profile->count];
        out[i] =
            frame_point(frame, at.x, i < profile->count ? -low->half_width : low->half_width, at.y);
    }
    return profile->count;
}

static int barrel_rings(const Piece *piece, const Frame *frame, Detail detail, vec3s *out) {
    const int count = detail == DETAIL_NEAR ? 6 : detail == DETAIL_MIDDLE ? 4 : 3;
    for (int i = 0; i < count; i++) {
        const Vec2 spoke = vec_from_angle(2 * PI * (float)i / (float)count);
        const Vec2 back = vec_scale(spoke, piece->low.half_width);
        const Vec2 front = vec_scale(spoke, piece->high.half_width);
        out[i] = frame_point(frame, piece->low.back, back.x, piece->low.z + back.y);
        out[count + i] = frame_point(frame, piece->low.front, front.x, piece->low.z + front.y);
    }
    return count;
}

int piece_rings(const Piece *piece, const Frame *frame, float side, Detail detail,
                vec3s out[2 * PIECE_MAX_CORNERS]) {
    const Frame own = frame_moved(*frame, 0, side * piece->y, 0);
    return piece->form == FORM_TRACK    ? track_rings(piece, &own, detail, out)
           : piece->form == FORM_BARREL ? barrel_rings(piece, &own, detail, out)
                                        : upright_rings(piece, &own, detail, out);
}
