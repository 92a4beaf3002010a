// A map has up to four teams, with any number of bases of any shape. An arena has two squares.
#include "rules/arena_check.h"
#include "rules/bzw/site.h"

enum { COLOUR_RED = 1, COLOUR_BLUE = 3, SHRINK_M = 4, MOST_SPOTS = 4000, SPOT_PITCH_M = 6 };

// Red's, or else the first that is not blue's, or else any.
static const BzwThing *first_base(const BzwMap *map) {
    const BzwThing *best = NULL;
    for (const BzwThing *it = map->things; it < map->things + map->thing_count; it++)
        if (it->shape == SHAPE_BASE &&
            (!best || (it->colour == COLOUR_RED && best->colour != COLOUR_RED) ||
             (it->colour != COLOUR_BLUE && best->colour == COLOUR_BLUE)))
            best = it;
    return best;
}

// Whatever its colour: of four teams, red and blue are mostly neighbours.
static const BzwThing *farthest_rival(const BzwMap *map, const BzwThing *base) {
    const BzwThing *best = NULL;
    for (const BzwThing *it = map->things; it < map->things + map->thing_count; it++)
        if (it->shape == SHAPE_BASE && it->colour != base->colour &&
            (!best || vec_distance(it->at, base->at) > vec_distance(best->at, base->at)))
            best = it;
    return best;
}

static Vec2 onto_field(const Arena *arena, Vec2 at) {
    const float most_m = (arena->size_m - arena->base_size_m) / 2;
    return arena_round_place(
        (Vec2){clamp_float(at.x, -most_m, most_m), clamp_float(at.y, -most_m, most_m)});
}

static bool is_clear(const Arena *arena, Team team) {
    const Vec2 apart = vec_sub(arena->bases[TEAM_BLUE], arena->bases[TEAM_RED]);
    return (team == TEAM_RED || vec_upright_length(apart) >= arena->base_size_m) &&
           arena_fits(arena, arena->bases[team], arena->base_size_m / 4) &&
           arena_obstacle_in_base(arena, team) < 0;
}

// Tries so many spots for each base, the nearest to where it is wanted first.
static bool settle(Arena *arena, const Vec2 wanted[FLAG_TEAMS], int size_m, int spots) {
    arena->base_size_m = (float)size_m;
    for (Team team = TEAM_RED; team <= TEAM_BLUE; team++) {
        const Vec2 heart = onto_field(arena, wanted[team]);
        const float mirror = team == TEAM_RED ? 1 : -1; // so that a fair map stays fair
        bool found = false;
        for (int spot = 0; spot < spots && !found; spot++) {
            const Vec2 aside = bzw_spot_near((Vec2){0}, SPOT_PITCH_M, spot);
            arena->bases[team] = onto_field(arena, vec_along(heart, aside, mirror));
            found = is_clear(arena, team);
        }
        if (!found)
            return false;
    }
    return true;
}

bool bzw_place_bases(BzwSite *site) {
    Arena *arena = &site->arena;
    const BzwThing *red = first_base(&site->map);
    const BzwThing *blue = red ? farthest_rival(&site->map, red) : NULL;
    Vec2 wanted[FLAG_TEAMS] = {arena->bases[TEAM_RED], arena->bases[TEAM_BLUE]};
    const int usual_m = (int)arena->base_size_m;
    int size_m = usual_m;
    if (red) {
        const float side_m = 2 * fminf(red->half.x, red->half.y) * site->scale;
        size_m =
            (int)clamp_float(side_m, BASE_MIN_SIZE_M, fminf(BASE_MAX_SIZE_M, arena->size_m / 4));
        wanted[TEAM_RED] = vec_scale(red->at, site->scale);
        wanted[TEAM_BLUE] =
            blue ? vec_scale(blue->at, site->scale) : vec_scale(red->at, -site->scale);
    }
    for (const BzwThing *it = site->map.things; it < site->map.things + site->map.thing_count; it++)
        site->map.losses[LOSS_BASE] += it->shape == SHAPE_BASE && it != red && it != blue;

    // A base with something in it shrinks and, if that does not help, moves.
    for (int smaller_m = size_m; smaller_m >= BASE_MIN_SIZE_M; smaller_m -= SHRINK_M)
        if (settle(arena, wanted, smaller_m, 1))
            return true;
    return settle(arena, wanted, min_int(size_m, usual_m), MOST_SPOTS / 20) ||
           settle(arena, wanted, BASE_MIN_SIZE_M, MOST_SPOTS);
}
