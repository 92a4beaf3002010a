#include "peer/inner/referee.h"

#include <stdlib.h>

enum {
    UNTOLD_MS = 1500,
    CLOCK_SLACK_MS = 2 * TICK_MS
}; // a tank may live so long past the last word of it

static bool within_reach(const Peer *peer, int slot, Vec2 tank_at, Vec2 at, int64_t apart_ms) {
    const Arena *arena = peer->world.arena;
    Tank tank = {.kind = peer->world.players[slot].tank.kind,
                 .ground = arena->patch_count ? GROUND_ROAD : GROUND_PLAIN};
    float speed_mps = 0;
    for (unsigned kind = PICKUP_NONE; kind < PICKUP_KINDS; kind++) {
        tank.pickup = rules_allowed(&peer->rules, kind);
        speed_mps = fmaxf(speed_mps, tank_top_speed_mps(&tank, &peer->rules));
    }
    return arena->teleporter_count > 0 ||
           vec_distance(tank_at, at) <=
               TANK_LENGTH_M + speed_mps * (float)(apart_ms + UNTOLD_MS) / 1000;
}

static bool had_tank_near(const Peer *peer, int slot, Vec2 at, int age_ms, uint32_t clock_ms,
                          const TankRecord *tank) {
    const Member *member = &peer->members[slot];
    const int64_t untold_ms = clock_after_ms(clock_ms, member->tank_clock_ms);
    return (tank && within_reach(peer, slot, tank->pose.at, at, age_ms)) ||
           (member->has_driven && untold_ms <= UNTOLD_MS && -untold_ms <= age_ms + UNTOLD_MS &&
            within_reach(peer, slot, member->tank_at, at, llabs(untold_ms)));
}

void referee_note_tank(Peer *peer, int slot, const TankRecord *tank, uint32_t clock_ms) {
    Member *member = &peer->members[slot];
    member->has_driven = true;
    member->tank_at = tank->pose.at;
    member->tank_clock_ms = clock_ms;
}

static float quickest_reload_s(const Rules *rules) {
    float least_s = rules->guided_reload_s;
    for (unsigned kind = PICKUP_NONE; kind < PICKUP_KINDS; kind++)
        least_s = fminf(least_s,
                        tank_reload_s(&(Tank){.pickup = rules_allowed(rules, kind)}, rules, false));
    return least_s;
}

static bool allows_shot(Peer *peer, int slot, const Record *event, uint32_t clock_ms,
                        const TankRecord *tank) {
    const Rules *rules = &peer->rules;
    Member *member = &peer->members[slot];
    // A new tank is loaded, and an older shot may be an earlier tank's.
    const int life = tank && (float)event->age_ms < rules->respawn_s * 1000 ? tank->life : -1;
    const float reload_s = quickest_reload_s(rules);
    const float least_s =
        life >= 0 && life == member->shot_life ? reload_s : fminf(reload_s, rules->respawn_s);
    // Events come in any order, so each shot is held against the latest so far, either way.
    const int64_t after_ms =
        member->has_shot ? clock_after_ms(clock_ms, member->shot_clock_ms) : INT32_MAX;
    if ((float)(llabs(after_ms) + CLOCK_SLACK_MS) < least_s * 1000 ||
        !had_tank_near(peer, slot, event->shot.pose.at, event->age_ms, clock_ms, tank))
        return false;
    if (after_ms > 0) {
        member->has_shot = true;
        member->shot_clock_ms = clock_ms;
        member->shot_life = life;
    }
    return true;
}

// A tank dies once, and not by a gun that was never fired.
static bool allows_death(Peer *peer, int slot, const DeathRecord *death) {
    uint64_t *lives = peer->members[slot].ended_lives;
    const uint64_t bit = UINT64_C(1) << death->life % 64;
    const bool unarmed = death->weapon == WEAPON_RAM
                             ? !rules_allowed(&peer->rules, PICKUP_RAM)
                             : death->weapon != WEAPON_MINE && !peer->local.has_fired;
    if (lives[death->life / 64] & bit || (death->killer == peer->config.id && unarmed))
        return false;
    lives[death->life / 64] |= bit;
    lives[(death->life / 64 + 2) % 4] = 0;
    return true;
}

bool referee_allows(Peer *peer, int slot, const Record *event, uint32_t clock_ms,
                    const TankRecord *tank) {
    Member *member = &peer->members[slot];
    if (event->type == RECORD_SHOT)
        return allows_shot(peer, slot, event, clock_ms, tank);
    if (event->type == RECORD_BLAST)
        return vec_distance(member->mines[MINE_REGULAR].at, event->blast) == 0 ||
               had_tank_near(peer, slot, event->blast, event->age_ms, clock_ms, tank);
    return allows_death(peer, slot, &event->death);
}
