#include "view/editor/piece.h"

#include "base/language.h"
#include "rules/arena_text_form.h"

#define DOORWAY_DEPTH_M 2.0f // a teleporter has none, but must be seen and taken hold of

_Static_assert((int)PIECE_PLAIN == OBSTACLE_KINDS && PIECE_TELEPORTER - PIECE_PLAIN == GROUND_KINDS,
               "a piece of each kind");

// clang-format off
const PieceSpec piece_specs[PIECE_KINDS] = {
    [PIECE_BLOCK] = {TR_AS("piece", "Block"), TR_LATER("Cover. A low one can be jumped onto."),
                     FAMILY_OBSTACLE, 20, 20, 8, 0xe8cfae},
    [PIECE_WALL] = {TR_AS("piece", "Wall"), TR_LATER("Cover. A low one can be jumped onto."),
                    FAMILY_OBSTACLE, 40, 4, 7, 0xc9c6dc, .slender = true},
    [PIECE_PYRAMID] = {TR_AS("piece", "Pyramid"), TR_LATER("Cover that no tank can stand on."),
                       FAMILY_OBSTACLE, 20, 20, 20, 0xf0ad5e},
    [PIECE_TOWER] = {TR_AS("piece", "Tower"), TR_LATER("A landmark, seen from afar."),
                     FAMILY_OBSTACLE, 16, 16, 30, 0xd99a8c},
    [PIECE_CRYSTAL] = {TR_AS("piece", "Crystal"), TR_LATER("Cover that no tank can stand on."),
                       FAMILY_OBSTACLE, 12, 10, 12, 0xc7a4ff},
    [PIECE_PLAIN] = {TR_AS("piece", "Ground"), TR_LATER("The usual ground, over any other."),
                     FAMILY_GROUND, 40, 40, 0, 0x2c2a48},
    [PIECE_ROAD] = {TR_AS("piece", "Road"), TR_LATER("Tanks are faster on it."),
                    FAMILY_GROUND, 80, 16, 0, 0x5b5d73, .slender = true},
    [PIECE_MUD] = {TR_AS("piece", "Mud"), TR_LATER("Tanks are slow in it."),
                   FAMILY_GROUND, 40, 40, 0, 0x74502f},
    [PIECE_ICE] = {TR_AS("piece", "Ice"), TR_LATER("Tanks slide on it."),
                   FAMILY_GROUND, 40, 40, 0, 0x7fb4c4},
    [PIECE_WATER] = {TR_AS("piece", "Water"), TR_LATER("It slows tanks, and hides them from radar."),
                     FAMILY_GROUND, 40, 40, 0, 0x24589c},
    [PIECE_TELEPORTER] = {TR_AS("piece", "Teleporter"),
                          TR_LATER("Tanks and shots come out of the one that it is linked to."),
                          FAMILY_TELEPORTER, 20, DOORWAY_DEPTH_M, 0, 0x55f0ff, .slender = true},
    [PIECE_BASE] = {TR_AS("piece", "Base"), TR_LATER("A team's home. Keep it clear."),
                    FAMILY_BASE, 40, 40, 0, 0xfff4dc},
};
// clang-format on

static const struct {
    float least_m, most_m; // of a side
    bool has[MEASURES];
} families[FAMILIES] = {
    [FAMILY_GROUND] = {PATCH_MIN_SIDE_M, PATCH_MAX_SIDE_M, {true, true, false, true}},
    [FAMILY_BASE] = {BASE_MIN_SIZE_M, BASE_MAX_SIZE_M, {true, false, false, false}},
    [FAMILY_OBSTACLE] = {OBSTACLE_MIN_SIDE_M, OBSTACLE_MAX_SIDE_M, {true, true, true, true}},
    [FAMILY_TELEPORTER] = {TELEPORTER_MIN_WIDTH_M,
                           TELEPORTER_MAX_WIDTH_M,
                           {true, false, false, true}},
};

Piece piece_new(PieceKind kind, Vec2 at) {
    const PieceSpec *spec = &piece_specs[kind];
    return (Piece){kind,           at,
                   spec->length_m, spec->width_m,
                   spec->height_m, .leads_to = {FACE_NONE, FACE_NONE}};
}

static float in_hundredths(float value, float least, float most) {
    return arena_round(clamp_float(value, least, most));
}

Piece piece_tidy(Piece piece, float field_m) {
    const Family family = piece_family(&piece);
    const float least_m = families[family].least_m, most_m = families[family].most_m;
    piece.at = (Vec2){in_hundredths(piece.at.x, -field_m / 2, field_m / 2),
                      in_hundredths(piece.at.y, -field_m / 2, field_m / 2)};
    piece.length_m = in_hundredths(piece.length_m, least_m, most_m);
    piece.width_m = family == FAMILY_BASE         ? piece.length_m
                    : family == FAMILY_TELEPORTER ? DOORWAY_DEPTH_M
                                                  : in_hundredths(piece.width_m, least_m, most_m);
    piece.height_m =
        piece_has(&piece, MEASURE_HEIGHT)
            ? in_hundredths(piece.height_m, OBSTACLE_MIN_HEIGHT_M, OBSTACLE_MAX_HEIGHT_M)
            : 0;
    const float turn_deg = in_hundredths(fmodf(fmodf(piece.turn_deg, 360) + 360, 360), 0, 360);
    piece.turn_deg = piece_has(&piece, MEASURE_TURN) && turn_deg < 360 ? turn_deg : 0;
    return piece;
}

static bool near(float a, float b) {
    return fabsf(a - b) < 0.025f;
}

bool piece_alike(const Piece *a, const Piece *b) {
    if (a->kind != b->kind || !near(a->at.x, b->at.x) || !near(a->at.y, b->at.y) ||
        !near(a->height_m, b->height_m))
        return false;
    const float apart_deg = fabsf(remainderf(a->turn_deg - b->turn_deg, 180));
    if (near(apart_deg, 0))
        return near(a->length_m, b->length_m) && near(a->width_m, b->width_m);
    return near(apart_deg, 90) && a->kind != PIECE_CRYSTAL && near(a->length_m, b->width_m) &&
           near(a->width_m, b->length_m);
}

bool piece_has(const Piece *piece, Measure measure) {
    return families[piece_family(piece)].has[measure];
}

float piece_measure(const Piece *piece, Measure measure) {
    return (float[]){piece->length_m, piece->width_m, piece->height_m, piece->turn_deg}[measure];
}

// To the next whole step, so that an odd value becomes a round one.
static float stepped(float value, float step, int steps) {
    return ((steps > 0 ? floorf(value / step) : ceilf(value / step)) + (float)steps) * step;
}

static float stepped_m(float value_m, int steps) {
    const float within_m = value_m + (steps > 0 ? 0.005f : -0.005f);
    const float step_m = within_m < 10 ? 1.0f : within_m < 30 ? 2.0f : within_m < 60 ? 5.0f : 10.0f;
    return stepped(value_m, step_m, steps);
}

Piece piece_stepped(Piece piece, Measure measure, int steps) {
    float *const values[] = {&piece.length_m, &piece.width_m, &piece.height_m, &piece.turn_deg};
    float *value = values[measure];
    *value = measure == MEASURE_TURN ? stepped(*value, 15, steps) : stepped_m(*value, steps);
    return piece;
}

Vec2 piece_to_field(const Piece *piece, Vec2 own) {
    const Vec2 along = vec_from_angle(RADIANS(piece->turn_deg));
    return vec_along(vec_along(piece->at, along, own.x), vec_left(along), own.y);
}

Vec2 piece_from_field(const Piece *piece, Vec2 point) {
    const Vec2 along = vec_from_angle(RADIANS(piece->turn_deg)), offset = vec_sub(point, piece->at);
    return (Vec2){vec_dot(along, offset), vec_cross(along, offset)};
}

bool piece_covers(const Piece *piece, Vec2 point, float margin_m) {
    const Vec2 own = piece_from_field(piece, point);
    return fabsf(own.x) <= piece->length_m / 2 + margin_m &&
           fabsf(own.y) <= piece->width_m / 2 + margin_m;
}

Outline piece_outline(const Piece *piece) {
    const bool solid = piece_family(piece) == FAMILY_OBSTACLE;
    Obstacle shape = {solid ? (ObstacleKind)piece->kind : OBSTACLE_BLOCK, piece->at,
                      piece->length_m, piece->width_m, .turn_deg = piece->turn_deg};
    obstacle_outline(&shape);
    Outline outline = {.count = shape.corner_count};
    memcpy(outline.corners, shape.corners, sizeof outline.corners);
    return outline;
}
