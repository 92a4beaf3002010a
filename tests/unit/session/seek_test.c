// A seek must show what playing through to that moment shows, in every kind of game.
#include "session/crew.h"
#include "session/replay.h"
#include "store/game_file.h"
#include "support/skirmish.h"

#include <stdlib.h>

enum { ROBOTS = 7, ROUND_S = 37, MATCH_MS = 130000, STOPS = 16 };
enum { LEAVES_MS = 12000, JOINS_MS = 21000, CRASHES_MS = 30000, AWAY_MS = 50000, BACK_MS = 90000 };
enum { CRASHER = 1, SLEEPER = 2 }; // seats
enum { SKIM_STEPS = 1200 };        // so that this match is as far to go as a crowd's is

typedef struct {
    Replay replay;
    Emblems emblems;
} Viewer;

typedef struct {
    Game game;
    GameKey key;
    Recording recording;
    Emblem logos[ROBOTS + 1];
    Viewer played, early, late; // the last two seek before the scout has been by, and after
} Match;

static int match_make(void **state) {
    *state = allocate(1, sizeof(Match));
    return 0;
}

static int match_remove(void **state) {
    Match *match = *state;
    replay_stop(&match->played.replay);
    replay_stop(&match->early.replay);
    replay_stop(&match->late.replay);
    recording_free(&match->recording);
    free(match);
    return 0;
}

static void add_robot(Match *match, Party *party, int number) {
    SeatConfig seat = crew_member(number, (RobotConfig){.level = 8}, NULL, &(Random){0});
    match->logos[number] = emblem_from_seed((uint64_t)number);
    seat.peer.team = number % 2 ? TEAM_RED : TEAM_BLUE;
    seat.peer.logo = &match->logos[number];
    seat.peer.offers_logo = true;
    party_add(party, seat);
}

static bool is_heard(Party *party, const Datagram *datagram) {
    Header header;
    assert_true(packet_header(packet_bytes(&datagram->packet), &header));
    const int64_t now_ms = datagram->time_ms;
    if (now_ms < CRASHES_MS)
        return true;
    if (header.sender == world_self(peer_world(party_seat(party, CRASHER)->peer))->id)
        return false;
    if (header.sender == world_self(peer_world(party_seat(party, SLEEPER)->peer))->id)
        return now_ms < AWAY_MS || now_ms > BACK_MS;
    return true;
}

// One robot leaves, one joins, one is lost for good, and one for a while.
static void record(Match *match) {
    const PartyConfig config = {&match->game, match->key, .seed = 1, .entropy = 1};
    Party *party = party_create(config, 0);
    for (int i = 0; i < ROBOTS; i++)
        add_robot(match, party, i);
    for (Datagram datagram = {0}; datagram.time_ms < MATCH_MS; datagram.time_ms += TICK_MS) {
        if (datagram.time_ms == LEAVES_MS)
            party_dismiss_last(party);
        if (datagram.time_ms == JOINS_MS)
            add_robot(match, party, ROBOTS);
        party_advance(party, datagram.time_ms, (Command){0});
        while (party_next_packet(party, &datagram.packet))
            if (is_heard(party, &datagram))
                recording_add(&match->recording, &datagram);
    }
    party_destroy(party);
}

static void watch(Match *match, Viewer *viewer) {
    const PeerConfig config = {&match->game, match->key, .id = 2, .replays = true,
                               .emblems = &viewer->emblems};
    replay_start(&viewer->replay, &match->recording, config, 0);
    viewer->replay.skim_steps = SKIM_STEPS;
}

static void await_scout(Viewer *viewer) {
    viewer->replay.status.paused = true;
    while (!replay_scout_has_reached(&viewer->replay.scout, INT64_MAX))
        replay_advance(&viewer->replay, TICK_MS, (TankCommand){0});
}

static void prepare(Match *match, const char *rules) {
    assert_true(game_load_arena(&match->game, "pit", &(Error){0}));
    assert_true(game_load_rules(&match->game, rules, &(Error){0}));
    match->game.rules.time_limit_s = match->game.rules.time_limit_s ? ROUND_S : 0;
    record(match);
    watch(match, &match->played);
    watch(match, &match->early);
    watch(match, &match->late);
    await_scout(&match->late);
}

static const World *world_of(const Viewer *viewer) {
    return peer_world(viewer->replay.head.peer);
}

#define assert_same(field) assert_int_equal(sought->field, played->field)
#define assert_same_place(field) assert_about(vec_distance(sought->field, played->field), 0, 0.05)

static void assert_same_player(const Player *sought, const Player *played) {
    assert_same(id);
    assert_string_equal(sought->label, played->label);
    assert_same(presence);
    assert_same(team);
    assert_same(score);
    assert_same(kills);
    assert_same(deaths);
    assert_same(logo);
    assert_same(alive);
    if (!played->alive)
        return;
    assert_same(tank.pickup);
    assert_same(guarded);
    assert_same_place(tank.pose.at);
    assert_about(sought->tank.z_m, played->tank.z_m, 0.05);
}

static void assert_same_round(const Round *sought, const Round *played) {
    assert_same(number);
    assert_same(prelude);
    assert_same(over);
    assert_same(decided);
    assert_about(sought->left_s, played->left_s, 0.05);
    if (played->decided)
        assert_same(winner_id);
}

static void assert_same_world(const World *sought, const World *played) {
    assert_same(time_ms);
    assert_same(player_count);
    for (int slot = SLOT_OTHERS; slot < played->player_count; slot++)
        assert_same_player(&sought->players[slot], &played->players[slot]);
    assert_same_round(&sought->round, &played->round);
    assert_same(missile_count);
    assert_same(flags_out);
    for (int team = 0; team < FLAG_TEAMS; team++) {
        assert_same(team_scores[team]);
        assert_same(flags[team].carrier);
        assert_same_place(flags[team].at);
    }
    for (int i = 0; i < played->rules->crates; i++) {
        assert_same(crates[i].kind);
        if (played->crates[i].kind != PICKUP_NONE)
            assert_same_place(crates[i].at);
    }
    assert_same(zone.kind);
    assert_about(vec_distance(sought->zone.at, played->zone.at), 0, 1); // clocks differ by a tick
    assert_about(sought->zone.radius_m, played->zone.radius_m, 1);
    assert_same(rabbit);
}

// What no packet repeats.
static void assert_same_history(const World *sought, const World *played) {
    assert_same(round.ended);
    for (int slot = SLOT_OTHERS; slot < played->player_count; slot++) {
        assert_same(players[slot].streak);
        assert_same(players[slot].best_streak);
        assert_same(players[slot].captures);
        assert_same(players[slot].line.played);
        assert_same(players[slot].line.score);
    }
}

static void assert_has_logos(const Viewer *viewer) {
    const World *world = world_of(viewer);
    for (int slot = SLOT_OTHERS; slot < world->player_count; slot++)
        assert_non_null(emblems_find(&viewer->emblems, world->players[slot].logo));
}

// How often each thing was there to compare.
typedef struct {
    int leaps, crates, pickups, heights, zones, rabbits, carriers, team_scores;
} Met;

static void note(Met *met, const World *world) {
    for (int slot = SLOT_OTHERS; slot < world->player_count; slot++) {
        const Player *player = &world->players[slot];
        met->pickups += player->alive && player->tank.pickup != PICKUP_NONE;
        met->heights += player->alive && player->tank.z_m > 0;
    }
    met->crates += world->crates[0].kind != PICKUP_NONE;
    met->zones += world->zone.kind != ZONE_NONE;
    met->rabbits += world->rabbit != 0;
    met->carriers += world->flags[TEAM_RED].carrier || world->flags[TEAM_BLUE].carrier;
    met->team_scores += world->team_scores[TEAM_RED] || world->team_scores[TEAM_BLUE];
}

// It comes to each stop from the start, from the end, or from the stop before.
static Met compare_seeks(Match *match, const char *rules) {
    prepare(match, rules);
    Met met = {0};
    const World *played = world_of(&match->played);
    for (int stop = 0; stop < STOPS; stop++) {
        replay_advance(&match->played.replay, MATCH_MS / STOPS + 1, (TankCommand){0});
        Viewer *seekers[] = {&match->early, &match->late};
        for (int i = 0; i < COUNT(seekers); i++) {
            if (stop % 3 != 2)
                replay_seek(&seekers[i]->replay, stop % 3 ? 0 : INT64_MAX);
            replay_seek(&seekers[i]->replay, match->played.replay.status.at_ms);
            assert_same_world(world_of(seekers[i]), played);
            assert_false(peer_next_event(seekers[i]->replay.head.peer, &(Event){0}));
        }
        assert_same_history(world_of(&match->late), played);
        met.leaps += match->early.replay.has_leapt;
        note(&met, played);
    }
    assert_true(met.leaps > STOPS / 2);
    assert_int_equal(played->players[SLOT_OTHERS + CRASHER].presence, PRESENCE_DROPPED);
    assert_int_equal(played->players[SLOT_OTHERS + ROBOTS - 1].presence, PRESENCE_LEFT);
    return met;
}

TEST(a_seek_shows_the_flags_of_a_game_with_no_rounds) {
    assert_true(compare_seeks(*state, "classic").carriers > 0);
}

TEST(a_seek_shows_the_crates_pickups_and_heights_of_a_party) {
    const Met met = compare_seeks(*state, "party");
    assert_true(met.crates > 0 && met.pickups > 0 && met.heights > 0);
}

TEST(a_seek_shows_the_scores_of_teams) {
    assert_true(compare_seeks(*state, "teams").team_scores > 0);
}

TEST(a_seek_shows_the_hill) {
    assert_true(compare_seeks(*state, "hill").zones > 0);
}

TEST(a_seek_shows_the_closing_field) {
    assert_true(compare_seeks(*state, "survivor").zones > 0);
}

TEST(a_seek_shows_the_rabbit) {
    assert_true(compare_seeks(*state, "rabbit").rabbits > 0);
}

TEST(a_leap_in_a_private_game_brings_the_logos_at_once_and_the_history_with_the_scout) {
    Match *match = *state;
    match->key = (GameKey){.sealed = true, .id = 7, .secret = {1}};
    prepare(match, "arcade");
    replay_advance(&match->played.replay, MATCH_MS - 5000, (TankCommand){0});
    const World *played = world_of(&match->played), *sought = world_of(&match->early);
    replay_seek(&match->early.replay, MATCH_MS - 5000);
    assert_same_world(sought, played);
    assert_has_logos(&match->early);
    assert_true(match->early.replay.has_leapt && played->round.ended > 0);

    // The scout must not take the camera from where it has been driven.
    replay_head_play(&match->early.replay.head, MATCH_MS - 4000, (TankCommand){.turn = 1});
    replay_seek(&match->early.replay, MATCH_MS - 1000);
    replay_advance(&match->played.replay, 4000, (TankCommand){0});
    const float heading_rad = world_self(sought)->tank.pose.heading_rad;
    assert_true(fabsf(heading_rad - world_self(played)->tank.pose.heading_rad) > 0.1f);
    await_scout(&match->early);
    assert_same_world(sought, played);
    assert_same_history(sought, played);
    assert_about(world_self(sought)->tank.pose.heading_rad, heading_rad, 0.01);
}

TEST(the_marks_near_a_place_are_found_before_those_that_lead_up_to_it) {
    Match *match = *state;
    prepare(match, "party");
    marks_before(&match->late.replay.marks, INT64_MAX);
    for (int i = 0; i < 8; i++) {
        Mark near, known;
        replay_seek(&match->early.replay, 40000 + i * 7000);
        replay_seek(&match->late.replay, 40000 + i * 7000);
        assert_true(replay_seek_mark(&match->early.replay, i % 2 ? 1 : -1, &near));
        assert_true(replay_seek_mark(&match->late.replay, i % 2 ? 1 : -1, &known));
        assert_true(near.at_ms == known.at_ms && near.kind == known.kind &&
                    near.star == known.star);
    }
    assert_int_equal(match->early.replay.marks.place, 0);
}

#define MATCH_TEST(name) cmocka_unit_test_setup_teardown(name, match_make, match_remove)

int main(void) {
    const struct CMUnitTest tests[] = {
        MATCH_TEST(a_seek_shows_the_flags_of_a_game_with_no_rounds),
        MATCH_TEST(a_seek_shows_the_crates_pickups_and_heights_of_a_party),
        MATCH_TEST(a_seek_shows_the_scores_of_teams),
        MATCH_TEST(a_seek_shows_the_hill),
        MATCH_TEST(a_seek_shows_the_closing_field),
        MATCH_TEST(a_seek_shows_the_rabbit),
        MATCH_TEST(
            a_leap_in_a_private_game_brings_the_logos_at_once_and_the_history_with_the_scout),
        MATCH_TEST(the_marks_near_a_place_are_found_before_those_that_lead_up_to_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
