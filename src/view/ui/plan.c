#include "view/ui/plan.h"

#include "view/stage/teleporters.h"

enum { MOST_CORNERS = 8 }; // of a rectangle that is cut by a square

// The same in every theme, and dull enough to lie under the tanks.
static const PackedColour ground_colours[GROUND_KINDS] = {[GROUND_ROAD] = 0x34353cff,
                                                          [GROUND_MUD] = 0x4a3018ff,
                                                          [GROUND_ICE] = 0x1f5358ff,
                                                          [GROUND_WATER] = 0x142f78ff};

// Leaves of a convex polygon what lies no further than `limit_m` along `way`.
static int cut(Vec2 corners[MOST_CORNERS], int count, Vec2 way, float limit_m) {
    Vec2 kept[MOST_CORNERS];
    int left = 0;
    for (int i = 0; i < count; i++) {
        const Vec2 from = corners[i], to = corners[(i + 1) % count];
        const float from_m = vec_dot(from, way) - limit_m, to_m = vec_dot(to, way) - limit_m;
        if (from_m <= 0 && left < MOST_CORNERS)
            kept[left++] = from;
        if (from_m * to_m < 0 && left < MOST_CORNERS)
            kept[left++] = vec_along(from, vec_sub(to, from), from_m / (from_m - to_m));
    }
    memcpy(corners, kept, (size_t)left * sizeof *kept);
    return left;
}

static void draw_patch(const Plan *plan, const Patch *patch, float size_m, PackedColour colour) {
    static const Vec2 sides[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    const Vec2 along = vec_from_angle(RADIANS(patch->turn_deg));
    Vec2 corners[MOST_CORNERS];
    int count = COUNT(sides);
    for (int i = 0; i < count; i++) {
        const Vec2 way = vec_add(sides[i], vec_left(sides[i]));
        corners[i] = vec_along(vec_along(patch->at, along, way.x * patch->length_m / 2),
                               vec_left(along), way.y * patch->width_m / 2);
    }
    for (int i = 0; i < COUNT(sides); i++)
        count = cut(corners, count, sides[i], size_m / 2);
    for (int i = 0; i < count; i++)
        corners[i] = plan_plot(plan, corners[i]);
    if (count > 2)
        draw2d_polygon(plan->list, corners, count, colour);
}

static void draw_obstacle(const Plan *plan, const Obstacle *obstacle, PackedColour colour) {
    const Vec2 half = {fmaxf(0.5f, obstacle->length_m * plan->per_m / 2),
                       fmaxf(0.5f, obstacle->width_m * plan->per_m / 2)};
    draw2d_bar(plan->list, plan_plot(plan, obstacle->at),
               plan_turn(plan, vec_from_angle(RADIANS(obstacle->turn_deg))), half,
               obstacle->corner_count > 4 ? half.x : 0, colour);
}

// A bar between two posts, in the colour that it shares with those that it leads to.
static void draw_teleporter(const Plan *plan, const Teleporter *teleporter, PackedColour colour) {
    const Vec2 at = plan_plot(plan, teleporter->at);
    const Vec2 along = plan_turn(plan, vec_from_angle(RADIANS(teleporter->turn_deg)));
    const float half = fmaxf(4, teleporter->width_m * plan->per_m / 2);
    draw2d_line(plan->list, vec_along(at, along, -half), vec_along(at, along, half), 2, colour);
    draw2d_disc(plan->list, vec_along(at, along, -half), 2.2f, colour);
    draw2d_disc(plan->list, vec_along(at, along, half), 2.2f, colour);
}

void plan_arena(const Plan *plan, const Arena *arena, PackedColour blank, PackedColour obstacles) {
    for (const Patch *one = arena->patches; one < arena->patches + arena->patch_count; one++)
        if (plan_reaches(plan, one->at, (one->length_m + one->width_m) / 2))
            draw_patch(plan, one, arena->size_m,
                       one->kind == GROUND_PLAIN ? blank : ground_colours[one->kind]);
    for (int i = 0; i < arena->obstacle_count; i++)
        if (plan_reaches(plan, arena->obstacles[i].at, arena->obstacles[i].radius_m))
            draw_obstacle(plan, &arena->obstacles[i], obstacles);
    for (int i = 0; i < arena->teleporter_count; i++)
        if (plan_reaches(plan, arena->teleporters[i].at, arena->teleporters[i].width_m))
            draw_teleporter(plan, &arena->teleporters[i], teleporter_colour(arena, i) << 8 | 0xff);
}
