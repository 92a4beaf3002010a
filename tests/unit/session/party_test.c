// The robots of one process, in a crowd.
#include "session/crowd.h"
#include "session/party.h"
#include "support/check.h"
#include "support/stock.h"

#include <stdlib.h>

enum { SEATS = CROWD_PLAYERS + 4 };

typedef struct {
    Game game;
    Party *party;
    int64_t now_ms;
} Match;

static void play(Match *match, int duration_ms) {
    for (const int64_t end_ms = match->now_ms + duration_ms; match->now_ms < end_ms;) {
        party_advance(match->party, match->now_ms += TICK_MS, (Command){0});
        for (Packet packet; party_next_packet(match->party, &packet);)
            continue;
    }
}

static Match *start(int seats) {
    Match *match = allocate(1, sizeof *match);
    PartyConfig config = {.game = &match->game, .seed = 1, .entropy = 1};
    stock_arena(&match->game.arena, "classic");
    match->game.rules = stock_rules("classic");
    assert_true(game_key_derive(&config.key, GAME_OPEN, ""));
    match->party = party_create(config, 0);
    for (int i = 0; i < seats; i++)
        party_add(match->party,
                  (SeatConfig){.peer = {.name = "tin", .team = TEAM_GREEN}, .robot.level = 7});
    play(match, 200);
    return match;
}

static void finish(Match *match) {
    party_destroy(match->party);
    free(match);
}

static Peer *peer_at(const Match *match, int seat) {
    return party_seat(match->party, seat)->peer;
}

static int riders(const Match *match) {
    int count = 0;
    for (int i = 0; i < party_size(match->party); i++)
        count += peer_rides(peer_at(match, i));
    return count;
}

TEST(only_in_a_crowd_do_the_robots_share_what_one_takes_in) {
    Match *match = start(CROWD_PLAYERS);
    assert_int_equal(riders(match), 0);
    party_add(match->party, (SeatConfig){.peer.name = "tin", .robot.level = 1});
    play(match, 200);
    assert_int_equal(riders(match), CROWD_PLAYERS - 1);
    assert_false(peer_rides(peer_at(match, SEAT_PLAYER)));
    finish(match);
}

TEST(when_the_lead_goes_another_leads_and_no_score_is_lost) {
    Match *match = start(SEATS);
    play(match, 8000);
    for (int i = 0; i < SEATS; i++)
        party_seat(match->party, i)->holds = true;
    play(match, 11000); // until the last missile has landed
    Player before[SEATS];
    int deaths = 0;
    for (int i = 0; i < SEATS; i++) {
        before[i] = *world_self(peer_world(peer_at(match, i)));
        deaths += before[i].deaths;
    }
    assert_true(deaths > 10);

    peer_leave(peer_at(match, SEAT_ROBOTS));
    play(match, 400);
    assert_int_equal(riders(match), SEATS - 3);
    assert_int_equal(world_team_size(party_world(match->party), TEAM_GREEN), SEATS - 1);
    for (int i = SEAT_ROBOTS + 1; i < SEATS; i++) {
        const Player *now = world_self(peer_world(peer_at(match, i)));
        assert_int_equal(now->origin, before[i].id);
        assert_int_equal(world_player(party_world(match->party), now->id)->score, before[i].score);
    }
    finish(match);
}

TEST(a_crowd_is_dismissed_one_by_one_or_leaves_at_once) {
    Match *match = start(SEATS);
    party_reseat(match->party, SEAT_ROBOTS, party_seat(match->party, SEAT_ROBOTS)->config);
    play(match, 200);
    assert_int_equal(riders(match), SEATS - 2);
    while (party_size(match->party) > 3)
        party_dismiss_last(match->party);
    play(match, 400);
    assert_int_equal(world_team_size(party_world(match->party), TEAM_GREEN), 3);
    party_leave(match->party);
    play(match, 400);
    assert_true(party_gone(match->party));
    finish(match);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_in_a_crowd_do_the_robots_share_what_one_takes_in),
        cmocka_unit_test(when_the_lead_goes_another_leads_and_no_score_is_lost),
        cmocka_unit_test(a_crowd_is_dismissed_one_by_one_or_leaves_at_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
