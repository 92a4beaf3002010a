#include "support/ledger.h"

#include "rules/mode.h"
#include "session/wording.h"
#include "support/blunder.h"

#include <stdlib.h>

static const int tank_values[TANK_KINDS] = {50, 75, 100, 125};
enum {
    CAPTURE_POINTS = 500,
    CAPTURE_BONUS = 200,
    CARRIER_POINTS = 500,
    MOST_BYTES_IN_10_S = 10000,
    LONGEST_PAUSE_MS = 15000, // 10 s, and what the taking up of another's round may add
    SHORTEST_ROUND_MS = 10000,
};

#define REQUIRE(ledger, holds, ...)                                                                \
    do {                                                                                           \
        if (!(holds) && !(ledger)->breach.text[0])                                                 \
            error_format(&(ledger)->breach, __VA_ARGS__);                                          \
    } while (0)

void ledger_join(Ledger *ledger, PlayerId id) {
    ledger->ids[ledger->count++] = id;
}

static int node_of(const Ledger *ledger, PlayerId id) {
    for (int i = 0; i < ledger->count; i++)
        if (ledger->ids[i] == id)
            return i;
    return -1;
}

// From a tank to all that may hit it of this missile, less what its speed adds in a step.
static float gap_m(const World *world, const Missile *missile, Vec2 tank_at) {
    const Rules *rules = world->rules;
    if (missile->pickup == PICKUP_SHOCK)
        return vec_distance(missile->origin, tank_at) -
               (rules->pickups[PICKUP_SHOCK].power - missile->left_m);
    const float faster =
        missile->pickup == PICKUP_LASER ? rules->pickups[PICKUP_LASER].power - 1 : 0;
    const Vec2 at = missile->in_transit ? missile->exit.at : missile->pose.at;
    return vec_distance(at, tank_at) - vec_length(missile->drift_m) -
           2 * TICK_S * faster * rules->missile_speed_mps;
}

static bool at_teleporter(const Arena *arena, Vec2 at) {
    for (int i = 0; i < arena->teleporter_count; i++)
        if (vec_distance(arena->teleporters[i].at, at) < arena->teleporters[i].width_m)
            return true;
    return false;
}

static void note_rams(Account *account, const World *world) {
    const Player *me = world_self(world);
    account->nearest_ram_m = INFINITY;
    const World *whole = world_whole(world);
    const Player *end = whole->players + (world->rules->crates ? whole->player_count : 0);
    for (const Player *it = whole->players; it < end; it++)
        if (it->tank.pickup == PICKUP_RAM && it->id != me->id)
            account->nearest_ram_m =
                fminf(account->nearest_ram_m, vec_distance(it->tank.pose.at, me->tank.pose.at));
}

void ledger_note_threats(Ledger *ledger, int node, const World *world) {
    const World *screen = world_whole(world);
    const Player *me = world_self(world);
    Account *account = &ledger->accounts[node];
    account->nearest_missile_m = INFINITY;
    for (int i = 0; i < screen->missile_count; i++) {
        const Missile *missile = &screen->missiles[i];
        if (missile->owner != me->id)
            account->nearest_missile_m =
                fminf(account->nearest_missile_m, gap_m(world, missile, me->tank.pose.at));
        REQUIRE(ledger, missile->shot < BLUNDER_FIRST_SHOT,
                "promise 7: %d shows a shot from nowhere", node);
    }
    note_rams(account, world);
}

void ledger_before_tick(Ledger *ledger, int node, const World *world) {
    Account *account = &ledger->accounts[node];
    const Zone *zone = &world->zone;
    const bool outside =
        vec_distance(zone->at, world_self(world)->tank.pose.at) > zone->radius_m - 2;
    account->ticks_outside = outside ? account->ticks_outside + 1 : 0;
    account->just_died = false;
    if (!account->blunders && !ledger->settling) {
        account->over_ticks = world->round.over ? account->over_ticks + 1 : 0;
        REQUIRE(ledger, !ledger->whole || account->over_ticks * TICK_MS <= LONGEST_PAUSE_MS,
                "promise 7: %d cannot play on", node);
    }
}

static void own_death(Ledger *ledger, int node, int killer, const World *world,
                      const Event *event) {
    Account *account = &ledger->accounts[node];
    // Half the hull's diagonal, and what both can move in the two ticks that one step may hold.
    const Rules *rules = world->rules;
    const float reach_m =
        4.5f + 2 * TICK_S * (rules->missile_speed_mps + rules->tanks[TANK_RUNNER].speed_mps);
    // What comes through a teleporter, or is met beyond one, was on no screen a step before.
    float threat_m = event->weapon == WEAPON_RAM ? account->nearest_ram_m - 2 * TANK_RADIUS_M
                                                 : account->nearest_missile_m;
    // A rider ticks after its lead, and so meets a shot that the lead has fired in this very tick.
    if (world->whole && world_self(world->whole)->id == event->killer.id)
        threat_m = fminf(threat_m, vec_distance(event->from, event->pose.at));
    REQUIRE(ledger,
            event->weapon == WEAPON_MINE || threat_m <= reach_m ||
                at_teleporter(world->arena, event->pose.at),
            "promise 4: %d died with the nearest threat on its screen %.1f m away", node,
            (double)threat_m);
    account->score -= tank_values[event->tank];
    ledger->accounts[killer].with[node].deaths++;
    ledger->deaths++;
    account->just_died = account->fought = true;
}

static void keep_to_mode(Ledger *ledger, int node, const World *world, const Event *event) {
    Account *account = &ledger->accounts[node];
    const Mode *mode = mode_of(world->rules);
    REQUIRE(ledger, event->weapon != WEAPON_FIELD || account->ticks_outside * TICK_MS > 3800,
            "promise 4: the field took %d after %d ticks", node, account->ticks_outside);
    if (world->round.prelude)
        return;
    REQUIRE(ledger, ++account->lives_lost == 1 || !mode->one_life, "%d had a second life", node);
    if (mode->needs_teams && !event->friendly) {
        account->team_points[team_opponent(event->player.team)]++;
        account->scored = true;
    }
}

static void kill(Ledger *ledger, int node, int victim, const World *world, const Event *event) {
    const int killer = node_of(ledger, event->killer.id);
    Account *account = &ledger->accounts[node];
    if (victim == node)
        keep_to_mode(ledger, node, world, event);
    if (killer >= 0 && victim == node)
        own_death(ledger, node, killer, world, event);
    if (killer != node)
        return;
    Dealings *dealings = &account->with[victim];
    REQUIRE(ledger, ++dealings->credits <= dealings->deaths,
            "promise 2: %d was credited twice with a death of %d", node, victim);
    const bool mates = event->player.team == event->killer.team && event->player.team != TEAM_GREEN;
    account->score += tank_values[event->tank] * (mates ? -1 : 1);
}

static void chat(Ledger *ledger, int node, int speaker, const Event *event) {
    const int number = (int)strtol(event->text, NULL, 10);
    Dealings *dealings = &ledger->accounts[node].with[speaker];
    if (speaker == node) {
        ledger->accounts[node].lines_said = number;
        ledger->lines++;
        return;
    }
    REQUIRE(ledger, number > dealings->last_line || ledger->accounts[speaker].blunders,
            "promise 2: %d showed line %d of %d after line %d", node, number, speaker,
            dealings->last_line);
    dealings->last_line = number;
    dealings->lines_heard += number >= dealings->first_line;
}

static void capture(Ledger *ledger, Account *account, const Event *event) {
    account->score += CAPTURE_BONUS - tank_values[event->tank];
    account->team_points[event->player.team] += CAPTURE_POINTS;
    account->team_points[event->flag] -= CAPTURE_POINTS;
    account->scored = true;
    ledger->captures++;
}

void ledger_event(Ledger *ledger, int node, const World *world, const Event *event) {
    Account *account = &ledger->accounts[node];
    const int subject = event->player.id ? node_of(ledger, event->player.id) : -1;
    // A player who has yet to fight may be a newcomer, who takes up the round as it finds it.
    if (event->kind == EVENT_ROUND_START && ledger->whole && !account->blunders &&
        !ledger->settling)
        REQUIRE(ledger, account->over_ticks > 0 || !account->fought,
                "promise 7: the round of %d was wiped", node);
    account->lives_lost *= event->kind != EVENT_ROUND_START;
    if (subject < 0)
        return;
    if (subject == node) {
        ledger->pickups += event->kind == EVENT_PICKUP;
        ledger->double_grabs += event->kind == EVENT_PICKUP_END && event->number;
        ledger->jumps += event->kind == EVENT_JUMP;
        ledger->teleports += event->kind == EVENT_TELEPORT;
    }
    if (event->kind == EVENT_JOIN)
        account->with[subject].first_line = ledger->accounts[subject].lines_said + 1;
    if (event->kind == EVENT_KILL)
        kill(ledger, node, subject, world, event);
    if (event->kind == EVENT_CHAT)
        chat(ledger, node, subject, event);
    if (event->kind == EVENT_INVALIDATE) {
        REQUIRE(ledger, ledger->accounts[subject].suspect, "promise 5: healthy %d %s, says %d",
                subject, wording_cause(event->cause), node);
        ledger->accounts[subject].gone = true;
    }
    if (subject == node && event->kind == EVENT_CAPTURE)
        capture(ledger, account, event);
    if (subject == node && event->kind == EVENT_FLAG_HOME && account->just_died) {
        account->team_points[event->flag] += CARRIER_POINTS;
        account->scored = true;
    }
}

void ledger_sent(Ledger *ledger, int node, size_t bytes, int64_t time_ms) {
    Account *account = &ledger->accounts[node];
    const int64_t tick = time_ms / TICK_MS;
    for (int i = 0; i < LEDGER_WINDOW_TICKS && account->last_tick + i < tick; i++) {
        int *expired = &account->bytes_at[(tick - i) % LEDGER_WINDOW_TICKS];
        account->window_bytes -= *expired;
        *expired = 0;
    }
    account->last_tick = tick;
    account->bytes_at[tick % LEDGER_WINDOW_TICKS] += (int)bytes;
    account->window_bytes += (int)bytes;
    ledger->most_window_bytes = max_int(ledger->most_window_bytes, account->window_bytes);
    REQUIRE(ledger, account->window_bytes <= MOST_BYTES_IN_10_S,
            "promise 6: %d sent %d bytes in 10 s", node, account->window_bytes);
}

// Points won by a player who went while cut off may have gone with it, so then there is no sum.
static void audit_teams(Ledger *ledger, int node, const World *world) {
    int32_t sums[FLAG_TEAMS] = {0};
    for (const Account *account = ledger->accounts; account < ledger->accounts + ledger->count;
         account++) {
        if (account->gone && account->scored)
            return;
        sums[TEAM_RED] += account->team_points[TEAM_RED];
        sums[TEAM_BLUE] += account->team_points[TEAM_BLUE];
    }
    REQUIRE(ledger, memcmp(sums, world->team_scores, sizeof sums) == 0,
            "promise 1: %d has the teams at %d and %d, not %d and %d", node, world->team_scores[0],
            world->team_scores[1], sums[0], sums[1]);
}

void ledger_audit(Ledger *ledger, int node, const World *world) {
    const Account *account = &ledger->accounts[node];
    for (int other = 0; other < ledger->count; other++) {
        const Dealings *dealings = &account->with[other];
        if (other == node || ledger->accounts[other].gone || ledger->accounts[other].blunders)
            continue;
        const int owed = ledger->accounts[other].lines_said - dealings->first_line + 1;
        REQUIRE(ledger, dealings->credits == dealings->deaths,
                "promise 2: %d was credited with %d of %d deaths of %d", node, dealings->credits,
                dealings->deaths, other);
        REQUIRE(ledger, dealings->lines_heard == owed || account->rides,
                "promise 2: %d showed %d of %d lines of %d", node, dealings->lines_heard, owed,
                other);
    }
    REQUIRE(ledger, world->round.number <= 2 + ledger->played_ms / SHORTEST_ROUND_MS,
            "promise 7: %d is in round %d", node, world->round.number);
    for (int team = 0; team < FLAG_TEAMS; team++)
        REQUIRE(ledger, !world->flags_out || arena_fits(world->arena, world->flags[team].at, 0.1f),
                "promise 7: %d has a flag that nobody can reach", node);
    if (ledger->rounds)
        return;
    REQUIRE(ledger, world->rules->crates || account->score == world_self(world)->score,
            "promise 2: %d has %d points, not %d", node, world_self(world)->score, account->score);
    audit_teams(ledger, node, world);
}
