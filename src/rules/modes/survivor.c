// rules/modes/survivor.c: one life a round, on a field that closes in.
#include "base/language.h"
#include "rules/mode.h"
#include "rules/spawn.h"

// Until then, those who are a moment late may still come in.
enum { SHORTEST_ROUND_MS = MODE_ENTRY_MS + 2000 };
#define WANDERS_SHARE 0.15f // of the field's size, from its middle to where it ends

// It waits for zone.time, and then closes evenly, down to zone.radius as the time runs out.
static Zone zone(const World *world, uint32_t played_ms) {
    const Rules *rules = world->rules;
    const float size_m = spawn_field_m(world), played_s = (float)played_ms / 1000;
    const Vec2 aside = vec_from_angle((float)(world->round.number % 144) * RADIANS(137.5f));
    const Vec2 end = spawn_near(world->arena, vec_scale(aside, size_m * WANDERS_SHARE));
    const float closing_s = fmaxf(1, (float)(rules->time_limit_s - rules->zone_time_s));
    const float open = 1 - clamp_float((played_s - (float)rules->zone_time_s) / closing_s, 0, 1);
    const float whole_m = size_m * 0.71f; // it takes in the corners
    return (Zone){.kind = ZONE_SAFE,
                  .at = vec_scale(end, 1 - open),
                  .radius_m = rules->zone_radius_m + (whole_m - rules->zone_radius_m) * open,
                  .next = end,
                  .left_s = fmaxf(0, (float)rules->zone_time_s - played_s)};
}

static int points(const World *world, Deed deed, TankKind tank) {
    if (deed == DEED_OUTLAST)
        return world->rules->bonus_points;
    return deed == DEED_SECOND ? world->rules->points_per_s : mode_tank_points(world, deed, tank);
}

static bool round_ends(const World *world, const Player *player, uint32_t played_ms) {
    int players = 0;
    for (Team team = TEAM_RED; team <= TEAM_GREEN; team++)
        players += world_team_size(world, team);
    // One who is alone plays on, until it falls or someone comes.
    return mode_limit_reached(world, player, played_ms) ||
           (played_ms >= SHORTEST_ROUND_MS && mode_tanks_alive(world) <= (players > 1));
}

const Mode mode_survivor = {
    .name = "survivor",
    .aim = TR_LATER("One life, and the field closes in: be the last"),
    .one_life = true,
    .zone = zone,
    .are_foes = mode_all_foes,
    .points = points,
    .team_points = mode_flag_points,
    .has_rounds = mode_has_limits,
    .round_ends = round_ends,
    .claim = mode_best_score,
};
