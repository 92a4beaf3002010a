// What happens at the same moment on different peers, on a bad network. Even nodes are red.
#include "peer/inner/state.h"
#include "support/check.h"
#include "support/scenario.h"

enum { SEEDS = 6 };

static Vec2 base(const Sim *sim, Team team) {
    return sim->game.arena.bases[team];
}

static void take_flag(Sim *sim, int node) {
    const Team opponent = team_opponent(sim_self(sim, node)->team);
    scenario_act_at(sim, node, base(sim, opponent), ACTION_GRAB_FLAG);
    sim_run(sim, 2500);
    assert_int_equal(sim_world(sim, node)->flags[opponent].carrier, sim_self(sim, node)->id);
}

static void assert_teams(Sim *sim, int red, int blue) {
    assert_in_range(sim_settle(sim, 4000), 0, 3000);
    for (int i = 0; i < sim->count; i++) {
        if (!sim_playing(sim, i))
            continue;
        assert_int_equal(sim_world(sim, i)->team_scores[TEAM_RED], red);
        assert_int_equal(sim_world(sim, i)->team_scores[TEAM_BLUE], blue);
    }
}

TEST(a_double_grab_has_one_winner_and_the_loser_is_told) {
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        Sim *sim = scenario_start(seed, bad_weather, 4);
        const int loser = sim_self(sim, 0)->id < sim_self(sim, 2)->id ? 0 : 2, winner = 2 - loser;
        const Vec2 flag = base(sim, TEAM_BLUE);
        scenario_act_at(sim, 0, vec_add(flag, (Vec2){4, 0}), ACTION_GRAB_FLAG);
        scenario_act_at(sim, 2, vec_add(flag, (Vec2){-4, 0}), ACTION_GRAB_FLAG);
        sim_run(sim, 2 * TICK_MS);
        // Nothing that the loser does before it hears can beat the winner.
        sim->nodes[loser].given.actions = ACTION_DROP_FLAG;
        sim_run(sim, 2 * TICK_MS);
        sim->nodes[loser].given.actions = ACTION_GRAB_FLAG;
        assert_int_equal(sim->nodes[loser].events[EVENT_FLAG_DROP], 1);
        sim_run(sim, 3000);
        for (int i = 0; i < sim->count; i++)
            assert_int_equal(sim_world(sim, i)->flags[TEAM_BLUE].carrier,
                             sim_self(sim, winner)->id);
        assert_contains(buffer_text(&sim->nodes[loser].notices), "took the flag first");
        scenario_end(sim);
    }
}

TEST(a_capture_and_its_carriers_death_never_both_count) {
    int captures = 0, rescues = 0;
    for (int wait_ms = 1000; wait_ms <= 2600; wait_ms += 200) {
        Sim *sim = scenario_start((uint64_t)wait_ms, bad_weather, 3);
        take_flag(sim, 0);
        scenario_place(sim, 0, base(sim, TEAM_RED), 0);
        scenario_place(sim, 1, vec_add(base(sim, TEAM_RED), (Vec2){80, 0}), PI);
        sim->nodes[1].given.actions = ACTION_FIRE;
        sim_run(sim, wait_ms);
        const bool in_time = sim_self(sim, 0)->alive;
        sim->nodes[0].given.actions = ACTION_DROP_FLAG;
        sim_run(sim, 3000);
        assert_teams(sim, in_time ? 500 : 0, in_time ? -500 : 500);
        captures += in_time;
        rescues += !in_time;
        scenario_end(sim);
    }
    assert_true(captures > 0 && rescues > 0);
}

TEST(two_captures_at_once_both_count) {
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        Sim *sim = scenario_start(seed, bad_weather, 4);
        take_flag(sim, 0);
        take_flag(sim, 1);
        scenario_act_at(sim, 0, base(sim, TEAM_RED), ACTION_DROP_FLAG);
        scenario_act_at(sim, 1, base(sim, TEAM_BLUE), ACTION_DROP_FLAG);
        sim_run(sim, 100);
        assert_int_equal(sim_world(sim, 0)->team_scores[TEAM_RED], 500);
        assert_int_equal(sim_world(sim, 1)->team_scores[TEAM_BLUE], 500);
        assert_teams(sim, 0, 0);
        assert_int_equal(sim_sees(sim, 3, 0)->score, 150);
        assert_int_equal(sim_sees(sim, 3, 1)->score, 150);
        scenario_end(sim);
    }
}

TEST(a_carrier_who_was_dropped_comes_back_without_the_flag) {
    for (int kind = 0; kind < 6; kind++) { // cut off, mute or asleep; among two players or four
        Sim *sim = scenario_start((uint64_t)kind, bad_weather, kind < 3 ? 2 : 4);
        take_flag(sim, 0);
        if (kind % 3 == 2)
            sim->nodes[0].stalled_until_ms = sim->now_ms + 8000;
        else
            sim_cut(sim, 0, kind % 3 == 0, true);
        sim_run(sim, 7900);
        assert_int_equal(sim_world(sim, 1)->flags[TEAM_BLUE].place, FLAG_HOME);
        scenario_act_at(sim, 0, base(sim, TEAM_RED), ACTION_DROP_FLAG);
        sim_run(sim, 200);
        assert_teams(sim, 0, 0);
        assert_int_equal(sim->nodes[1].events[EVENT_RETURN], 1);
        assert_int_equal(sim_world(sim, 0)->flags[TEAM_BLUE].place, FLAG_HOME);
        scenario_end(sim);
    }
}

TEST(pulling_the_cable_wins_no_flag) {
    Sim *sim = scenario_start(1, bad_weather, 2);
    sim_cut(sim, 0, true, true);
    sim_run(sim, 3000);
    scenario_act_at(sim, 0, base(sim, TEAM_BLUE), ACTION_GRAB_FLAG);
    sim_run(sim, 100);
    assert_int_equal(sim->nodes[0].events[EVENT_FLAG_GRAB], 0);
    assert_contains(buffer_text(&sim->nodes[0].notices), "nobody on the blue team");
    scenario_end(sim);
}

TEST(a_victim_who_quits_on_dying_still_counts) {
    for (uint64_t seed = 0; seed < 4 * SEEDS; seed++) {
        Sim *sim = scenario_start(seed, bad_weather, 3);
        scenario_shoot(sim, 0, 1);
        sim_say(sim, 1);
        sim_quit(sim, 1);
        sim_run(sim, 2000);
        assert_int_equal(sim_self(sim, 0)->score, 50);
        assert_int_equal(sim_sees(sim, 0, 1)->score, -50);
        assert_int_equal(sim_sees(sim, 0, 1)->presence, PRESENCE_LEFT);
        assert_int_equal(sim->nodes[0].events[EVENT_CHAT], 1);
        assert_int_equal(sim->nodes[0].events[EVENT_DROP], 0);
        scenario_end(sim);
    }
}

TEST(a_team_keeps_its_points_when_the_scorer_leaves_before_a_newcomer_comes) {
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        Sim *sim = scenario_start(seed, bad_weather, 2);
        take_flag(sim, 0);
        scenario_act_at(sim, 0, base(sim, TEAM_RED), ACTION_DROP_FLAG);
        sim_run(sim, 2 * TICK_MS);
        sim_quit(sim, 0);
        sim_run(sim, 10000);
        sim_join(sim, TEAM_GREEN, 0);
        sim_join_as(sim, (PeerConfig){.viewer = true}, 0);
        assert_teams(sim, 500, -500);
        assert_int_equal(sim_world(sim, 3)->team_scores[TEAM_RED], 500);
        sim_destroy(sim);
    }
}

TEST(hundreds_of_tallies_reach_a_newcomer_and_then_stop_growing) {
    Sim *sim = scenario_start(1, bad_weather, 8);
    Board *board = &sim->nodes[0].peer->board;
    for (PlayerTag carrier = 1; carrier <= 300; carrier++) {
        TallyRecord tally = board_tally_for(board, carrier * 7919);
        tally.rescues[TEAM_RED]++;
        board_merge_tally(board, tally);
    }
    assert_int_equal(board->tally_count, BOARD_OWN_TALLIES);
    sim_run(sim, 60000);
    const int newcomer = sim_join(sim, TEAM_GREEN, 0);
    sim_run(sim, 10000);
    assert_int_equal(sim_world(sim, newcomer)->team_scores[TEAM_RED], 300 * 500);
    assert_string_equal(sim->ledger.breach.text, "");
    sim_destroy(sim);
}

static Sim *start_rounds(uint64_t seed, int time_limit_s, int score_limit) {
    Sim *sim = sim_create(seed, bad_weather, "pit", "arcade");
    sim->game.rules.time_limit_s = time_limit_s;
    sim->game.rules.score_limit = score_limit;
    sim->ledger.rounds = true;
    for (int i = 0; i < 6; i++) {
        sim_join(sim, TEAM_GREEN, 4 + i);
        sim_run(sim, 500);
    }
    return sim;
}

// The winners that a node was told of, one to a line.
static void list_winners(const Sim *sim, int node, Buffer *out) {
    for (const char *line = buffer_text(&sim->nodes[node].notices); *line;) {
        const size_t size = strcspn(line, "\n") + 1;
        const char *wins = strstr(line, " wins round ");
        buffer_add(out, line, wins && wins < line + size ? size : 0);
        line += size;
    }
}

TEST(every_peer_names_the_same_winners_and_rounds_start_by_themselves) {
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        Sim *sim = start_rounds(seed, seed % 2 ? 20 : 0, seed % 2 ? 0 : 100);
        while (sim_world(sim, 0)->round.number < 4 && sim->now_ms < 600000)
            sim_run(sim, 100);
        Buffer first = {0};
        list_winners(sim, 0, &first);
        assert_contains(buffer_text(&first), "wins round 3");
        for (int i = 1; i < sim->count; i++) {
            Buffer other = {0};
            list_winners(sim, i, &other);
            assert_string_equal(buffer_text(&other), buffer_text(&first));
            buffer_free(&other);
        }
        buffer_free(&first);
        scenario_end(sim);
    }
}

TEST(the_best_score_wins_the_round_and_the_next_starts_from_nothing) {
    Sim *sim = start_rounds(1, 40, 0);
    while (!sim_world(sim, 0)->round.decided && sim->now_ms < 60000)
        sim_run(sim, 100);
    const Player *best[WORLD_MAX_PLAYERS];
    world_standings(sim_world(sim, 0), best);
    assert_true(best[0]->score > 0);
    assert_string_equal(sim_world(sim, 0)->round.winner, best[0]->name);
    assert_in_range(sim->now_ms, 40000, 48000);
    for (int i = 0; i < sim->count; i++)
        sim->nodes[i].holds = true;
    sim_run(sim, 7000);
    assert_int_equal(sim_world(sim, 5)->round.number, 2);
    for (int i = 0; i < sim->count; i++)
        assert_int_equal(sim_sees(sim, 5, i)->score, 0);
    scenario_end(sim);
}

TEST(a_winner_whom_most_never_heard_wins_on_the_word_of_two_machines) {
    Sim *sim = sim_create(1, (Weather){0}, "classic", "arcade");
    sim->game.rules.time_limit_s = 6;
    for (int node = 0; node < 6; node++)
        sim_join(sim, TEAM_GREEN, 0);
    for (int node = 3; node < 6; node++)
        sim_block(sim, 0, node);
    peer_self(sim->nodes[0].peer)->score = 500;
    sim_run(sim, 12500);
    for (int node = 0; node < 6; node++)
        assert_int_equal(sim_world(sim, node)->round.winning_score, 500);
    assert_null(sim_sees(sim, 5, 0));
    sim_destroy(sim);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_double_grab_has_one_winner_and_the_loser_is_told),
        cmocka_unit_test(a_capture_and_its_carriers_death_never_both_count),
        cmocka_unit_test(two_captures_at_once_both_count),
        cmocka_unit_test(a_carrier_who_was_dropped_comes_back_without_the_flag),
        cmocka_unit_test(pulling_the_cable_wins_no_flag),
        cmocka_unit_test(a_victim_who_quits_on_dying_still_counts),
        cmocka_unit_test(a_team_keeps_its_points_when_the_scorer_leaves_before_a_newcomer_comes),
        cmocka_unit_test(hundreds_of_tallies_reach_a_newcomer_and_then_stop_growing),
        cmocka_unit_test(every_peer_names_the_same_winners_and_rounds_start_by_themselves),
        cmocka_unit_test(the_best_score_wins_the_round_and_the_next_starts_from_nothing),
        cmocka_unit_test(a_winner_whom_most_never_heard_wins_on_the_word_of_two_machines),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
