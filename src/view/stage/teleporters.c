#include "view/stage/teleporters.h"

#include "rules/teleport.h"
#include "view/stage/shadows.h"
#include "view/stage/shapes.h"

#define POST_M 0.8f // how thick the frame is; it stands outside the opening

static int first_of_group(const int *earlier, int index) {
    while (earlier[index] != index)
        index = earlier[index];
    return index;
}

uint32_t teleporter_colour(const Arena *arena, int index) {
    // None is a team's, and neighbours differ in lightness too.
    static const uint32_t colours[] = {0xff4fd8, 0xffd93b, 0x9466ff, 0x2ff5dc,
                                       0xff8a24, 0xc4ff3d, 0xffb0c8, 0xf4f4ff};
    int earlier[ARENA_MAX_TELEPORTERS]; // one of the same group, or itself if it is the first
    for (int i = 0; i < ARENA_MAX_TELEPORTERS; i++)
        earlier[i] = i;
    for (int face = 0; face < 2 * arena->teleporter_count; face++) {
        const int exit = arena->teleporters[face / 2].leads_to[face % 2];
        if (exit == FACE_NONE)
            continue;
        const int a = first_of_group(earlier, face / 2), b = first_of_group(earlier, exit / 2);
        earlier[max_int(a, b)] = min_int(a, b);
    }
    int groups_before = 0;
    for (int i = first_of_group(earlier, index) - 1; i >= 0; i--)
        groups_before += earlier[i] == i;
    return colours[groups_before % COUNT(colours)];
}

// One face of a doorway. A place on it is a Vec2 that runs from -1 to 1 across and upwards.
typedef struct {
    Frame frame; // at the middle of the sill, with x out of the face
    float half_m;
    Colour colour;
} Doorway;

static vec3s point_in(const Doorway *doorway, Vec2 place) {
    return frame_point(&doorway->frame, 0, place.x * doorway->half_m,
                       (place.y + 1) * TELEPORTER_HEIGHT_M / 2);
}

static const Vec2 square[] = {{1, -1}, {1, 1}, {-1, 1}, {-1, -1}};

// A bar of the frame between two corners, each so many metres across and up.
static void paint_bar(Painter *painter, const Doorway *doorway, Vec2 low, Vec2 high,
                      Finish finish) {
    vec3s corners[2 * COUNT(square)];
    for (int i = 0; i < COUNT(corners); i++) {
        const Vec2 corner = square[i % COUNT(square)];
        corners[i] = frame_point(&doorway->frame, corner.x * POST_M / 2,
                                 corner.y > 0 ? high.x : low.x, i < COUNT(square) ? low.y : high.y);
    }
    paint_solid(painter, corners, corners + COUNT(square), COUNT(square), finish);
    paint_shadow(painter, corners, COUNT(corners));
}

static void paint_frame(Painter *painter, const Doorway *doorway, Finish finish) {
    // From far off, and from above, it stays thick enough to show its colour.
    const float thick_m = fmaxf(POST_M, 1.5f * painter_pixel_m(painter, doorway->frame.origin));
    const float inner_m = doorway->half_m, outer_m = inner_m + thick_m;
    Doorway stout = *doorway;
    stout.frame.ahead = glms_vec3_scale(
        stout.frame.ahead, thick_m / POST_M * (painter->lens.ahead.z < -0.9f ? 2.0f : 1));
    paint_bar(painter, &stout, (Vec2){-outer_m, 0}, (Vec2){-inner_m, TELEPORTER_HEIGHT_M}, finish);
    paint_bar(painter, &stout, (Vec2){inner_m, 0}, (Vec2){outer_m, TELEPORTER_HEIGHT_M}, finish);
    paint_bar(painter, &stout, (Vec2){-outer_m, TELEPORTER_HEIGHT_M},
              (Vec2){outer_m, TELEPORTER_HEIGHT_M + thick_m}, finish);
}

// The band between two rectangles about the middle of the opening, each a share of its size.
static void paint_hoop(Painter *painter, const Doorway *doorway, float outer, float inner,
                       Rgba colour) {
    for (int a = COUNT(square) - 1, b = 0; b < COUNT(square); a = b++) {
        const Vertex corners[] = {
            {.at = point_in(doorway, vec_scale(square[a], outer)), .colour = colour},
            {.at = point_in(doorway, vec_scale(square[b], outer)), .colour = colour},
            {.at = point_in(doorway, vec_scale(square[b], inner))},
            {.at = point_in(doorway, vec_scale(square[a], inner))}};
        paint_polygon(painter, LAYER_GLOW, corners, COUNT(corners));
    }
}

// Hoops that fall away into it, like a tunnel. No two overlap, so each pixel is blended once.
static void paint_open_face(Painter *painter, const Doorway *doorway, float strength) {
    enum { HOOPS = 4 };
    const float fallen = painter_cycle(painter, 0.7);
    for (int i = 0; i <= HOOPS; i++) {
        const float outer = fminf(1 - ((float)i - 1 + fallen) / HOOPS, 1);
        const float inner = fmaxf(1 - ((float)i + fallen) / HOOPS, 0);
        const Colour colour =
            colour_mix(colour_of(PALETTE_IVORY), doorway->colour, 0.3f + 0.7f * outer);
        paint_hoop(painter, doorway, outer, inner,
                   colour_veil(colour, strength * (i == 0 ? 0.7f * fallen : 0.7f)));
    }
}

// Struck out, in grey.
static void paint_dead_face(Painter *painter, const Doorway *doorway, float strength) {
    const Rgba colour = colour_veil(colour_of(PALETTE_STEEL), 0.7f * strength);
    for (int way = -1; way <= 1; way += 2) {
        const float side = (float)way;
        const Vec2 bar[] = {{-side, -1}, {-side * 0.92f, -1}, {side, 1}, {side * 0.92f, 1}};
        Vertex corners[COUNT(bar)];
        for (int i = 0; i < COUNT(bar); i++)
            corners[i] = (Vertex){.at = point_in(doorway, bar[i]), .colour = colour};
        paint_polygon(painter, LAYER_GLOW, corners, COUNT(corners));
    }
}

static void paint_teleporter(Painter *painter, const Arena *arena, int index) {
    const Teleporter *teleporter = &arena->teleporters[index];
    const Pose front = teleport_face(arena, 2 * index);
    const Vec2 to_eye = vec_sub(v3_ground(painter->lens.eye), front.at);
    const float before_m = vec_dot(to_eye, vec_from_angle(front.heading_rad));
    const Doorway doorway = {frame_at(front, 0), teleporter->width_m / 2,
                             colour_of(teleporter_colour(arena, index))};
    // It clears as the eye comes up to it, so that a tank does not drive through blind.
    const float strength = clamp_float(vec_length(to_eye) / 14 - 0.3f, 0, 1);
    if (teleporter->leads_to[before_m <= 0] == FACE_NONE) {
        // A trace of its colour is left, since others may lead here.
        paint_frame(painter, &doorway,
                    (Finish){.colour = colour_mix(colour_of(0x4c4c58), doorway.colour, 0.22f)});
        paint_dead_face(painter, &doorway, strength);
        return;
    }
    paint_frame(painter, &doorway, (Finish){.colour = doorway.colour, .glow = 0.75f});
    if (strength > 0)
        paint_open_face(painter, &doorway, strength);
}

void paint_teleporters(Painter *painter, const Arena *arena) {
    Visible visible[ARENA_MAX_TELEPORTERS];
    int count = 0;
    for (int i = 0; i < arena->teleporter_count; i++) {
        const Teleporter *teleporter = &arena->teleporters[i];
        if (painter_size_with_shadow_px(painter, teleporter->at, teleporter->width_m / 2 + POST_M,
                                        TELEPORTER_HEIGHT_M + POST_M) > 0)
            visible[count++] = (Visible){i, painter_pixel_m(painter, v3_above(teleporter->at, 0))};
    }
    visible_sort(visible, count);
    // The furthest first, since one shows through another.
    for (int i = count - 1; i >= 0; i--)
        paint_teleporter(painter, arena, visible[i].index);
}
