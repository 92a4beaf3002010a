#include "view/stage/obstacle_cover.h"

#include "view/stage/design.h"

#define COVER_STERADIANS 0.005f // what looks smaller hides too little to be worth asking

// A part of an obstacle that is solid however finely it is drawn. Sizes are shares of the outline.
typedef struct {
    float foot, head, height_m;
} Core;

// The whole, narrowed until it lies within every storey.
static Core core_of(const Obstacle *obstacle, const Design *design) {
    const Storey whole = design->whole;
    const float whole_m = height_at_m(obstacle, whole.top),
                taper = (whole.to - whole.from) / whole_m;
    float share = 1, floor_m = 0;
    for (const Storey *storey = design->storeys;
         storey->from > 0 && (floor_m < whole_m || storey->trim); storey++) {
        const float top_m = height_at_m(obstacle, storey->top);
        const float below = whole.from + taper * floor_m, above = whole.from + taper * top_m;
        share = below * share > storey->from ? storey->from / below : share;
        share = above * share > storey->to + 0.001f ? storey->to / above : share;
        floor_m = top_m;
    }
    const float height_m = 0.98f * fminf(floor_m, whole_m);
    share *= 0.98f;
    return (Core){share * whole.from, share * (whole.from + taper * height_m), height_m};
}

// From so near, the lens may see through a wall.
static bool is_within_reach(const Obstacle *obstacle, Vec2 eye, float reach_m) {
    for (int a = obstacle->corner_count - 1, b = 0; b < obstacle->corner_count; a = b++) {
        const Vec2 along = vec_unit(vec_sub(obstacle->corners[b], obstacle->corners[a]));
        if (vec_cross(along, vec_sub(eye, obstacle->corners[a])) < -reach_m)
            return false;
    }
    return true;
}

// A slice through the core, between the corners that look furthest apart.
static void cover_with(Painter *painter, const Obstacle *obstacle, Core core) {
    const Vec2 eye = v3_ground(painter->lens.eye);
    Vec2 left = obstacle->corners[0], right = left;
    for (int i = 1; i < obstacle->corner_count; i++) {
        const Vec2 corner = obstacle->corners[i];
        left = vec_cross(vec_sub(left, eye), vec_sub(corner, eye)) > 0 ? corner : left;
        right = vec_cross(vec_sub(right, eye), vec_sub(corner, eye)) < 0 ? corner : right;
    }
    const vec3s corners[] = {v3_above(vec_mix(obstacle->at, left, core.foot), 0),
                             v3_above(vec_mix(obstacle->at, right, core.foot), 0),
                             v3_above(vec_mix(obstacle->at, right, core.head), core.height_m),
                             v3_above(vec_mix(obstacle->at, left, core.head), core.height_m)};
    covers_add(&painter->covers, corners);
}

void obstacles_give_cover(Painter *painter, const Arena *arena, bool walkable) {
    const Vec2 eye = v3_ground(painter->lens.eye);
    Visible large[ARENA_MAX_OBSTACLES];
    int count = 0;
    for (int i = 0; i < arena->obstacle_count; i++) {
        const Obstacle *obstacle = &arena->obstacles[i];
        const float away_m = vec_distance(obstacle->at, eye);
        const float area_m2 = obstacle->radius_m * obstacle->height_m;
        if (area_m2 > COVER_STERADIANS * away_m * away_m &&
            obstacle->height_m > painter->lens.eye.z / 2 &&
            painter_size_px(painter, v3_above(obstacle->at, 0), obstacle->radius_m) > 1 &&
            !is_within_reach(obstacle, eye, 5 * painter->scene->near_m))
            large[count++] = (Visible){i, away_m * away_m / area_m2};
    }
    visible_sort(large, count);
    for (int i = 0; i < min_int(count, COVERS_MAX); i++) {
        const Obstacle *obstacle = &arena->obstacles[large[i].index];
        cover_with(painter, obstacle, core_of(obstacle, design_of(painter, obstacle, walkable)));
    }
}
