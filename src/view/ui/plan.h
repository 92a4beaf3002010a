// view/ui/plan.h: an arena from above, for the radar and for the screens that choose one.
#ifndef BZ_VIEW_UI_PLAN_H
#define BZ_VIEW_UI_PLAN_H
#include "rules/arena.h"
#include "view/ui/draw_list.h"

typedef struct {
    DrawList *list;
    Vec2 centre;   // on the screen
    Vec2 origin;   // the place on the field that lies there
    Vec2 ahead;    // the direction on the field that is up
    float per_m;   // units
    float range_m; // what is further from the origin may be left out
} Plan;

// Turns a direction on the field into one on the screen.
static inline Vec2 plan_turn(const Plan *plan, Vec2 way) {
    return (Vec2){-vec_cross(plan->ahead, way), -vec_dot(plan->ahead, way)};
}

static inline Vec2 plan_plot(const Plan *plan, Vec2 at) {
    return vec_along(plan->centre, plan_turn(plan, vec_sub(at, plan->origin)), plan->per_m);
}

static inline bool plan_reaches(const Plan *plan, Vec2 at, float radius_m) {
    return vec_distance(at, plan->origin) - radius_m < plan->range_m;
}

// Its ground, obstacles and teleporters, over a screen of the colour `blank`.
void plan_arena(const Plan *plan, const Arena *arena, PackedColour blank, PackedColour obstacles);
#endif
