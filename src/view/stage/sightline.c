#include "view/stage/sightline.h"

// A part of the line, in shares of its length.
typedef struct {
    float from, to;
} Stretch;

// Keeps the part on which a measure, which runs evenly from `first` to `last`, is below zero.
static void keep_below(Stretch *stretch, float first, float last) {
    if (first >= 0 && last >= 0)
        stretch->to = -1;
    else if (first >= 0)
        stretch->from = fmaxf(stretch->from, first / (first - last));
    else if (last >= 0)
        stretch->to = fminf(stretch->to, first / (first - last));
}

static bool meets(const Obstacle *obstacle, Spot from, Spot to, float margin_m) {
    const float top_m = obstacle->height_m + margin_m;
    if (vec_distance(vec_nearest_on(from.at, to.at, obstacle->at), obstacle->at) >
        obstacle->radius_m + margin_m)
        return false;
    Stretch inside = {0, 1};
    keep_below(&inside, from.height_m - top_m, to.height_m - top_m);
    for (int i = 0; i < obstacle->corner_count; i++) {
        const Vec2 corner = obstacle->corners[i];
        const Vec2 side =
            vec_unit(vec_sub(obstacle->corners[(i + 1) % obstacle->corner_count], corner));
        keep_below(&inside, vec_cross(vec_sub(from.at, corner), side) - margin_m,
                   vec_cross(vec_sub(to.at, corner), side) - margin_m);
    }
    return inside.from < inside.to;
}

bool sightline_is_clear(const Arena *arena, Spot from, Spot to, float margin_m) {
    for (int i = 0; i < arena->obstacle_count; i++)
        if (meets(&arena->obstacles[i], from, to, margin_m))
            return false;
    return true;
}
