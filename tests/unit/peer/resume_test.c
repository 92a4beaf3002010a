// A player who comes back under a fresh id, and players whose names look alike.
#include "session/report.h"
#include "support/check.h"
#include "support/scenario.h"

static int rows(const Sim *sim, int node) {
    return report_everyone(sim_world(sim, node), (const Player *[WORLD_MAX_PLAYERS]){0});
}

// Node 0 earns 50 points for the red team, and goes. Returns what it had.
static Past score_and_go(Sim *sim, bool crash, int away_ms) {
    Past past;
    scenario_shoot(sim, 0, 1);
    sim_run(sim, 2000);
    assert_true(peer_past(sim->nodes[0].peer, &past));
    (crash ? sim_crash : sim_quit)(sim, 0);
    sim_run(sim, away_ms);
    past.away_ms = away_ms;
    return past;
}

static int come_back(Sim *sim, Past past) {
    const int node =
        sim_join_as(sim, (PeerConfig){.name = "tank0", .team = TEAM_GREEN, .past = past}, 0);
    sim_run(sim, 3000);
    return node;
}

TEST(after_a_crash_or_a_goodbye_a_player_has_the_same_row_team_and_score) {
    for (uint64_t seed = 0; seed < 12; seed++) {
        Sim *sim = scenario_start(seed, bad_weather, 3);
        const int node =
            come_back(sim, score_and_go(sim, seed % 2, (int[]){400, 3000, 60000}[seed % 3]));
        const Player *seen = sim_sees(sim, 2, node);
        assert_true(seen->score == 50 && seen->team == TEAM_RED && seen->kills == 1);
        assert_string_equal(seen->label, "tank0");
        assert_int_equal(rows(sim, 2), 3);
        sim_destroy(sim);
    }
}

TEST(where_everyone_is_new_it_is_another_game) {
    Sim *sim = scenario_start(1, (Weather){0}, 2);
    Past past = score_and_go(sim, true, 1000);
    past.away_ms = 3600000;
    const Player *me = sim_self(sim, come_back(sim, past));
    assert_true(me->score == 0 && me->team == TEAM_GREEN);
    sim_destroy(sim);
}

TEST(a_score_comes_back_only_in_its_own_round) {
    for (int later = 0; later <= 1; later++) {
        Sim *sim = sim_create(1, bad_weather, "classic", "arcade");
        arena_init(&sim->game.arena, 480);
        sim->game.rules.time_limit_s = 20;
        for (int i = 0; i < 2; i++)
            sim_join(sim, (Team)i, 0);
        sim_run(sim, 32000);
        const Player *me =
            sim_self(sim, come_back(sim, score_and_go(sim, true, later ? 30000 : 2000)));
        assert_true(me->team == TEAM_RED && me->score == (later ? 0 : 50));
        sim_destroy(sim);
    }
}

TEST(claiming_the_origin_of_a_player_who_is_there_displaces_nobody) {
    Sim *sim = scenario_start(1, bad_weather, 2);
    come_back(sim, (Past){.origin = sim_self(sim, 0)->id, .round = 1});
    assert_true(rows(sim, 1) == 3 && sim_sees(sim, 1, 0)->presence == PRESENCE_HERE);
    sim_destroy(sim);
}

TEST(the_later_of_two_who_look_alike_gets_a_tag_and_a_blank_name_a_stand_in) {
    static const PeerConfig names[] = {{.name = "ada"},
                                       {.name = "ada\u00a0"},
                                       {.name = "a\u200dda"},
                                       {.name = "\u0430da"},
                                       {.name = "ａｄａ"}};
    Sim *sim = scenario_start(1, bad_weather, 0);
    for (int i = 0; i < COUNT(names); i++) {
        sim_join_as(sim, names[i], 0);
        sim_run(sim, 3000);
    }
    const int other = sim_join_as(sim, (PeerConfig){.name = "a da"}, 0),
              blank = sim_join_as(sim, (PeerConfig){.name = "\u3164"}, 0);
    sim_run(sim, 3000);
    for (int i = 0; i < COUNT(names); i++) {
        assert_int_equal(strchr(sim_self(sim, i)->label, '#') != NULL, i > 0);
        assert_string_equal(sim_sees(sim, blank, i)->label, sim_self(sim, i)->label);
    }
    assert_string_equal(sim_sees(sim, 0, other)->label, "a da");
    assert_contains(sim_sees(sim, 0, blank)->label, "player#");
    scenario_end(sim);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(after_a_crash_or_a_goodbye_a_player_has_the_same_row_team_and_score),
        cmocka_unit_test(where_everyone_is_new_it_is_another_game),
        cmocka_unit_test(a_score_comes_back_only_in_its_own_round),
        cmocka_unit_test(claiming_the_origin_of_a_player_who_is_there_displaces_nobody),
        cmocka_unit_test(the_later_of_two_who_look_alike_gets_a_tag_and_a_blank_name_a_stand_in),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
