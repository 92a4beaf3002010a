// rules/bzw/site.h: an arena that is being built from a map, and the steps that build it.
#ifndef BZ_RULES_BZW_SITE_H
#define BZ_RULES_BZW_SITE_H
#include "rules/arena_text_form.h"
#include "rules/bzw/map.h"

typedef struct {
    BzwMap map;
    float scale;  // metres to one of the map's units
    float ground; // the height, in the map, that becomes the ground
    Arena arena;
} BzwSite;

// In this order. Each counts what it leaves out in the map's losses.
void bzw_place_obstacles(BzwSite *site);
bool bzw_place_bases(BzwSite *site); // false if there is no room for them
void bzw_place_teleporters(BzwSite *site);

// BZFlag's tank, which is so high, drives under anything higher.
static inline bool bzw_is_raised(const BzwSite *site, const BzwThing *thing) {
    return thing->bottom - site->ground >= 2.05f;
}

// Nearest first, along a spiral with about `pitch_m` between neighbours.
static inline Vec2 bzw_spot_near(Vec2 heart, float pitch_m, int number) {
    const float golden_rad = 2.3999632f;
    return arena_round_place(vec_along(heart, vec_from_angle(golden_rad * (float)number),
                                       0.56f * pitch_m * sqrtf((float)number)));
}
#endif
