#include "support/chaos.h"

#include "support/sim.h"
#include "support/stock.h"

enum { FIRST_PLAYERS = 6, MOST_PLAYERS = 10, PLAY_MS = 36000, STEP_MS = 500, PATIENCE_MS = 12000 };
// A crash takes 5 s to show, and so belongs to play that has not yet stopped.
enum { LAST_CRASH_MS = PLAY_MS - 6000 };
enum { CAUGHT_UP_A_SECOND = 25 }; // players whose events were missed in an outage
enum { LEAST_MACHINES = 2, FIRST_BLUNDER_MS = 3000 };

// Some players come aboard another's program, as robots do.
static void join(Sim *sim) {
    Random *random = &sim->random;
    const Team team = (Team)(sim->count % 5 == 4 ? TEAM_GREEN : sim->count % 2);
    const int level = 4 + random_below(random, 7), host = random_below(random, sim->count);
    if (sim->count < LEAST_MACHINES || !random_chance(random, 0.45f) ||
        sim->nodes[host].state != NODE_RUNNING) {
        sim_join(sim, team, level);
        return;
    }
    Node *node = &sim->nodes[sim_join_aboard(sim, host, team, level)];
    node->loss = sim->nodes[host].loss;
    sim->ledger.accounts[node - sim->nodes].suspect = sim->ledger.accounts[node->host].troubled;
}

// Blames a whole machine, and gives all on it this loss and this stall.
static void afflict(Sim *sim, int node, float loss, int stall_ms) {
    for (int i = 0; i < sim->count; i++) {
        if (sim->nodes[i].host != sim->nodes[node].host)
            continue;
        sim->ledger.accounts[i].suspect = sim->ledger.accounts[i].troubled = true;
        sim->nodes[i].loss = loss;
        sim->nodes[i].stalled_until_ms = sim->now_ms + stall_ms;
    }
}

// Starts one kind of trouble, and returns how long it lasts.
static int start_trouble(Sim *sim, int node) {
    Random *random = &sim->random;
    const int other = (node + 1 + random_below(random, sim->count - 1)) % sim->count;
    const int duration_ms = 1000 + random_below(random, random_chance(random, 0.3f) ? 24000 : 7000);
    const int kind = random_below(random, 7);
    if (kind > 0)
        afflict(sim, node, kind == 6 ? random_between(random, 0.5f, 0.97f) : 0,
                kind == 5 ? duration_ms : 0);
    if (kind == 0) {
        sim_partition(sim, sim->count / 2);
    } else if (kind <= 3) {
        sim_cut(sim, node, kind & 1, kind & 2);
    } else if (kind == 4) { // one link: either end may be to blame
        afflict(sim, other, 0, 0);
        sim_block(sim, node, other);
        if (random_chance(random, 0.5f))
            sim_block(sim, other, node);
    }
    return duration_ms;
}

static void go(Sim *sim, int node) {
    if (sim->now_ms >= sim->nodes[node].stalled_until_ms && random_chance(&sim->random, 0.5f))
        sim_quit(sim, node);
    else
        sim_crash(sim, node);
}

static void come_and_go(Sim *sim, int node) {
    Random *random = &sim->random;
    const bool awake = sim_playing(sim, node) && sim->now_ms >= sim->nodes[node].stalled_until_ms;
    if (sim->count < MOST_PLAYERS && random_chance(random, 0.04f))
        join(sim);
    if (awake && random_chance(random, 0.4f))
        sim_say(sim, node);
    if (awake && sim->now_ms <= LAST_CRASH_MS && random_chance(random, 0.02f))
        go(sim, node);
}

// One of the first players makes one kind of mistake or two, and then goes.
static void blunder(Sim *sim, uint64_t seed) {
    const int node = (int)(seed / 2 % FIRST_PLAYERS);
    if (sim->now_ms == FIRST_BLUNDER_MS + (int64_t)(seed % 5) * 1000)
        sim_blunder(sim, node,
                    1U << seed / 2 % BLUNDERS |
                        (seed % 3 ? 0 : 1U << random_below(&sim->random, BLUNDERS)));
    if (sim->now_ms == LAST_CRASH_MS && sim->nodes[node].state == NODE_RUNNING)
        go(sim, node);
}

static Weather weather_of(uint64_t seed) {
    Weather weather = bad_weather;
    weather.bursts = seed % 4 == 1;
    weather.clumps = seed % 4 == 2;
    return weather;
}

// Small, so that tanks meet at crates.
static void lay_out_yard(Arena *arena) {
    arena_init(arena, 260);
    for (int i = 0; i < 4; i++) {
        const Vec2 out = vec_from_angle((float)i * PI / 2);
        arena_add(arena, (Obstacle){OBSTACLE_BLOCK, vec_scale(out, 45), 20, 20,
                                    .height_m = i % 2 ? 6 : 14});
        arena->teleporters[arena->teleporter_count++] = (Teleporter){
            vec_scale(out, 95), 24, (float)i * 90 + 90, {(2 * i + 4) % 8, (2 * i + 5) % 8}};
        arena->patches[arena->patch_count++] =
            (Patch){(GroundKind)(GROUND_ROAD + i), vec_along(vec_scale(out, 50), vec_left(out), 50),
                    40, 40, 0};
    }
}

static Sim *set_up_mode(uint64_t seed) {
    static const char *const names[] = {"party", "teams", "hill", "survivor", "rabbit"};
    Sim *sim = sim_create(seed, weather_of(seed), "classic", names[seed % COUNT(names)]);
    Rules *rules = &sim->game.rules;
    lay_out_yard(&sim->game.arena);
    // Otherwise one round lasts it out, and a team's kills can be counted.
    sim->ledger.rounds = seed % 3 != 0 || strcmp(names[seed % COUNT(names)], "teams") != 0;
    rules->time_limit_s = sim->ledger.rounds ? 12 + (int)(seed % 37) : 600;
    rules->score_limit = 0;
    rules->zone_time_s = min_int(rules->zone_time_s, 6);
    return sim;
}

static Sim *set_up(uint64_t seed, bool with_repair) {
    Weather weather = weather_of(seed);
    weather.no_repair = !with_repair;
    const bool arcade = seed % 3 == 0;
    Sim *sim =
        sim_create(seed, weather, seed % 7 ? "classic" : "seed:7", arcade ? "arcade" : "classic");
    sim->game.spec.fast = seed % 3 == 1; // so that flags change hands in the time that there is
    sim->game.spec.noflag = seed % 11 == 0;
    if (arcade) {
        sim->game.rules.time_limit_s = 8 + (int)(seed % 20);
        sim->game.rules.score_limit = 250;
        sim->ledger.rounds = true;
    }
    return sim;
}

static bool winners_agree(const Sim *sim) {
    const Round *first = NULL;
    for (int i = 0; i < sim->count; i++) {
        const Round *round = &sim_world(sim, i)->round;
        if (!sim_playing(sim, i) || !round->decided)
            continue;
        first = first ? first : round;
        if (round->number - !round->over == first->number - !first->over &&
            (strcmp(round->winner, first->winner) != 0 ||
             round->winning_score != first->winning_score))
            return false;
    }
    return true;
}

// The network has no faults of its own until `storm_ms`.
static ChaosResult play(Sim *sim, uint64_t seed, int64_t storm_ms) {
    const Weather storm = sim->weather;
    const bool crowd = sim->count > 0;
    sim->ledger.whole = seed % 8 == 7; // and so what goes wrong is the blunderer's doing alone
    while (sim->count < FIRST_PLAYERS)
        join(sim);
    for (int64_t calm_ms = 2000, trouble_ms = crowd ? 2000 + (int64_t)(seed % 13) * 1000 : 2000;
         sim->now_ms < PLAY_MS; sim_run(sim, STEP_MS)) {
        const int node = random_below(&sim->random, sim->count);
        sim->weather =
            sim->now_ms >= storm_ms
                ? storm
                : (Weather){
                      .loss = 0.01f, .delay_ms = 30, .jitter_ms = 20, .no_repair = storm.no_repair};
        if (sim->now_ms >= calm_ms)
            sim_heal(sim);
        if (sim->now_ms >= trouble_ms && !sim->ledger.whole) {
            calm_ms = sim->now_ms + start_trouble(sim, node);
            trouble_ms = calm_ms + 1000 + random_below(&sim->random, 4000);
        }
        come_and_go(sim, random_below(&sim->random, sim->count));
        if (seed % 2)
            blunder(sim, seed);
    }

    Ledger *ledger = &sim->ledger;
    const int patience_ms = PATIENCE_MS + sim->count / CAUGHT_UP_A_SECOND * 1000;
    ChaosResult result = {.agree_ms = sim_settle(sim, patience_ms)};
    if (result.agree_ms < 0 || !winners_agree(sim))
        error_format(&ledger->breach, "promise 1: no agreement after %d ms", patience_ms);
    for (int i = 0; i < sim->count; i++) {
        if (sim_playing(sim, i))
            ledger_audit(ledger, i, sim_world(sim, i));
        result.invalidated += sim_self(sim, i)->presence == PRESENCE_INVALID;
        result.rounds = max_int(result.rounds, sim->nodes[i].events[EVENT_ROUND_OVER]);
    }
    if (ledger->breach.text[0])
        error_format(&result.breach, "seed %llu: %s", (unsigned long long)seed,
                     ledger->breach.text);
    result.deaths = ledger->deaths;
    result.captures = ledger->captures;
    result.lines = ledger->lines;
    result.pickups = ledger->pickups;
    result.double_grabs = ledger->double_grabs;
    result.jumps = ledger->jumps;
    result.teleports = ledger->teleports;
    result.most_window_bytes = ledger->most_window_bytes;
    sim_destroy(sim);
    return result;
}

ChaosResult chaos_play(uint64_t seed, bool with_repair) {
    return play(set_up(seed, with_repair), seed, 0);
}

ChaosResult chaos_play_mode(uint64_t seed) {
    return play(set_up_mode(seed), seed, 0);
}

ChaosResult chaos_play_crowd(uint64_t seed, int players) {
    enum { LEADS = 3, SMALL_CROWD = 64 };
    Sim *sim = seed / 2 % 2 ? set_up_mode(seed) : set_up(seed, true);
    if (players > SMALL_CROWD)
        stock_arena(&sim->game.arena, "vast");
    while (sim->count < FIRST_PLAYERS + LEADS)
        sim_join(sim, (Team)(sim->count % 2), 5);
    for (int i = sim->count; i < players; i++)
        sim_join_riding(sim, FIRST_PLAYERS + i % LEADS, (Team)(i % 2), 4 + i % 7);
    return play(sim, seed, 6000 + (int64_t)(seed % 7) * 7000);
}

void chaos_add(ChaosResult *sum, const ChaosResult *result) {
    sum->deaths += result->deaths;
    sum->captures += result->captures;
    sum->lines += result->lines;
    sum->invalidated += result->invalidated;
    sum->rounds += result->rounds;
    sum->pickups += result->pickups;
    sum->double_grabs += result->double_grabs;
    sum->jumps += result->jumps;
    sum->teleports += result->teleports;
    sum->most_window_bytes = max_int(sum->most_window_bytes, result->most_window_bytes);
}
