#include "support/bout.h"

#include "rules/mode.h"
#include "session/party.h"
#include "support/check.h"

#include <stdlib.h>

typedef struct {
    Vec2 at;
    float time_s;
    PickupKind held; // when last alive
} Watch;

// It drives a person's seat, by a world with the mode taken out.
typedef struct {
    RobotMap *map;
    Robot *robot;
    Rules rules;
    World world;
} Brawler;

static Brawler *brawler_create(const Game *game, RobotConfig config) {
    Brawler *brawler = allocate(1, sizeof *brawler);
    brawler->map = robot_map_create(&game->arena);
    brawler->robot = robot_create(config, brawler->map);
    return brawler;
}

static void brawler_destroy(Brawler *brawler) {
    if (!brawler)
        return;
    robot_destroy(brawler->robot);
    robot_map_destroy(brawler->map);
    free(brawler);
}

static Command brawl(Brawler *brawler, const World *world) {
    world_copy(&brawler->world, world);
    brawler->rules = *world->rules;
    brawler->rules.mode = &mode_party;
    brawler->world.rules = &brawler->rules;
    brawler->world.zone = (Zone){0};
    brawler->world.rabbit = 0;
    return robot_think(brawler->robot, &brawler->world);
}

static const World *world_at(Party *party, int seat) {
    return peer_world(party_seat(party, seat)->peer);
}

static int seat_of(Party *party, PlayerId id) {
    for (int i = 0; i < party_size(party); i++)
        if (world_self(world_at(party, i))->id == id)
            return i;
    return -1;
}

static void note_kill(Bout *bout, const Event *kill, PickupKind victim_held) {
    bout->kills[kill->weapon]++;
    bout->friendly_kills += kill->friendly;
    bout->holdings[kill->pickup].kills += kill->weapon != WEAPON_FIELD;
    bout->holdings[victim_held].deaths++;
}

static bool keeps_to_aim(const World *world) {
    const Player *robot = world_self(world);
    if (world->zone.kind == ZONE_HILL)
        return zone_holds(&world->zone, robot->tank.pose.at);
    return !mode_of(world->rules)->has_rabbit || world->rabbit == robot->id;
}

static void note_robot(Bout *bout, int seat, const World *world, Watch *watch) {
    const Player *robot = world_self(world);
    if (!robot->alive || vec_distance(robot->tank.pose.at, watch->at) > TANK_LENGTH_M) {
        watch->at = robot->tank.pose.at;
        watch->time_s = 0;
    }
    if (!robot->alive)
        return;
    watch->held = robot->tank.pickup;
    watch->time_s += TICK_S;
    if (watch->time_s > bout->longest_halt_s) {
        bout->longest_halt_s = watch->time_s;
        bout->halted_at = watch->at;
    }
    bout->holdings[watch->held].ticks++;
    bout->aim_ticks[seat] += keeps_to_aim(world);
}

static void note_tick(Bout *bout, Party *party, Watch watches[]) {
    for (Packet unsent; party_next_packet(party, &unsent);)
        continue;
    for (Event event; peer_next_event(party_seat(party, SEAT_PLAYER)->peer, &event);) {
        bout->events[event.kind]++;
        if (event.kind == EVENT_KILL)
            note_kill(bout, &event, watches[seat_of(party, event.player.id)].held);
    }
    const bool playing = !party_world(party)->round.over;
    bout->ticks += playing;
    for (int i = 0; i < party_size(party); i++) {
        bout->scores[i] = world_self(world_at(party, i))->score;
        if (playing)
            note_robot(bout, i, world_at(party, i), &watches[i]);
    }
}

Bout bout_play(const Game *game, BoutLineup lineup, uint64_t seed) {
    PartyConfig config = {.game = game, .seed = seed, .entropy = seed};
    assert_true(lineup.count <= BOUT_MOST_ROBOTS && game_key_derive(&config.key, GAME_OPEN, ""));
    Party *party = party_create(config, 0);
    Brawler *brawler =
        lineup.brawler
            ? brawler_create(game, (RobotConfig){.level = lineup.levels[0], .seed = seed})
            : NULL;
    for (int i = 0; i < lineup.count; i++)
        party_add(party, (SeatConfig){.peer = {.name = "tin",
                                               .team = lineup.teams ? (Team)(i % 2) : TEAM_GREEN},
                                      .robot.level = brawler && i == 0 ? 0 : lineup.levels[i % 2]});
    Bout bout = {0};
    Watch watches[BOUT_MOST_ROBOTS] = {0};
    const Round *round = &party_world(party)->round;
    for (int now_ms = TICK_MS; now_ms <= lineup.time_s * 1000 && !round->decided;
         now_ms += TICK_MS) {
        party_advance(party, now_ms, brawler ? brawl(brawler, party_world(party)) : (Command){0});
        note_tick(&bout, party, watches);
    }
    bout.winner = round->decided ? seat_of(party, round->winner_id) : -1;
    party_destroy(party);
    brawler_destroy(brawler);
    return bout;
}

int bout_kills(const Bout *bout) {
    int kills = 0;
    for (int kind = 0; kind < PICKUP_KINDS; kind++)
        kills += bout->holdings[kind].kills;
    return kills;
}

bool bout_won_by_aim(const Bout *bout) {
    bool best = bout->winner >= 0;
    for (int i = 0; best && i < BOUT_MOST_ROBOTS; i++)
        best = bout->aim_ticks[i] <= bout->aim_ticks[bout->winner];
    return best;
}
