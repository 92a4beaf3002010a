// How a round begins and who has won it: docs/rules.md.
#include "peer/inner/state.h"
#include "rules/result.h"
#include "support/check.h"
#include "support/scenario.h"

enum { SEEDS = 6 };

static Sim *start(uint64_t seed, Weather weather) {
    Sim *sim = sim_create(seed, weather, "classic", "arcade");
    arena_init(&sim->game.arena, 480);
    sim->ledger.rounds = true;
    return sim;
}

static int join(Sim *sim, Team team, bool robot) {
    return sim_join_as(
        sim, (PeerConfig){.team = team, .robot = robot, .ceremony = true, .fills_in = true}, 0);
}

static const Round *round_at(const Sim *sim, int node) {
    return &sim_world(sim, node)->round;
}

static void run_until(Sim *sim, int node, Prelude prelude, int most_ms) {
    for (; most_ms > 0 && round_at(sim, node)->prelude != prelude; most_ms -= TICK_MS)
        sim_run(sim, TICK_MS);
    assert_int_equal(round_at(sim, node)->prelude, prelude);
}

TEST(the_warm_up_lasts_while_people_arrive_and_then_all_start_afresh_at_their_own_end) {
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        Sim *sim = start(seed, bad_weather);
        join(sim, TEAM_RED, false);
        sim_run(sim, 70000);
        for (int i = 1; i < 4; i++) {
            join(sim, (Team)(i % 2), false);
            sim_run(sim, 10000);
        }
        scenario_shoot(sim, 0, 1);
        sim_run(sim, 1000);
        assert_true(round_at(sim, 3)->prelude == PRELUDE_WARM_UP && !sim_world(sim, 3)->flags_out);
        run_until(sim, 0, PRELUDE_COUNTDOWN, 8000);
        sim_run(sim, 2000);
        sim->nodes[0].given = (Command){.drive.throttle = 1, .actions = ACTION_FIRE};
        const Vec2 place = sim_self(sim, 0)->tank.pose.at;
        sim_run(sim, 1000);
        assert_true(vec_distance(place, sim_self(sim, 0)->tank.pose.at) == 0);
        assert_int_equal(sim->nodes[0].events[EVENT_FIRE], 1);
        for (int i = 0; i < sim->count; i++) {
            const Player *me = sim_self(sim, i);
            assert_true(me->score == 0 && me->kills == 0 && me->deaths == 0);
            assert_true(!me->alive ||
                        vec_distance(me->tank.pose.at, sim->game.arena.bases[me->team]) < 60);
        }
        sim_run(sim, 4000);
        for (int i = 0; i < sim->count; i++) {
            assert_true(!round_at(sim, i)->prelude && round_at(sim, i)->number == 1);
            assert_float_equal(round_at(sim, i)->left_s, 298, 2);
        }
        assert_int_equal(sim->nodes[0].events[EVENT_COUNTDOWN], 6); // five to none
        sim_destroy(sim);
    }
}

TEST(robots_alone_need_no_warm_up_and_a_latecomer_gets_none) {
    Sim *sim = start(1, (Weather){0});
    join(sim, TEAM_RED, true);
    join(sim, TEAM_BLUE, true);
    sim_run(sim, 8000);
    join(sim, TEAM_BLUE, false);
    sim_run(sim, 2000);
    for (int i = 0; i < sim->count; i++)
        assert_true(!round_at(sim, i)->prelude && sim->nodes[i].events[EVENT_ROUND_START] == 0);
    sim_destroy(sim);
}

TEST(a_player_who_cannot_follow_ends_the_warm_up_with_no_countdown) {
    Sim *sim = start(1, (Weather){0});
    join(sim, TEAM_RED, false);
    sim_run(sim, 6000);
    join(sim, TEAM_BLUE, false);
    sim_blunder(sim, 1, 1 << BLUNDER_LEAVES_OUT);
    sim->nodes[1].blunderer.left_out = RECORD_PROFILE;
    run_until(sim, 0, PRELUDE_NONE, 14000);
    assert_int_equal(sim->nodes[0].events[EVENT_COUNTDOWN], 0);
    sim_destroy(sim);
}

TEST(joiners_with_no_team_even_the_teams_out_but_found_none) {
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        Sim *sim = start(seed, (Weather){0});
        join(sim, TEAM_GREEN, false);
        join(sim, TEAM_GREEN, false);
        sim_run(sim, 4000);
        join(sim, TEAM_RED, false);
        join(sim, TEAM_RED, false);
        sim_run(sim, 1000);
        for (int i = 0; i < 4; i++)
            join(sim, TEAM_GREEN, false);
        sim_run(sim, 4000);
        assert_int_equal(world_team_size(sim_world(sim, 0), TEAM_GREEN), 2);
        assert_int_equal(world_team_size(sim_world(sim, 0), TEAM_BLUE), 3);
        sim_destroy(sim);
    }
}

TEST(the_classic_game_has_no_warm_up_and_leaves_a_neutral_neutral) {
    Sim *sim = sim_create(1, (Weather){0}, "classic", "classic");
    join(sim, TEAM_RED, false);
    join(sim, TEAM_GREEN, false);
    sim_run(sim, 2000);
    assert_true(sim_self(sim, 1)->team == TEAM_GREEN && !round_at(sim, 1)->prelude);
    sim_destroy(sim);
}

static Sim *start_two_a_side(void) {
    Sim *sim = start(1, bad_weather);
    for (int i = 0; i < 4; i++)
        sim_join(sim, (Team)(i % 2), 0);
    sim_run(sim, 6000);
    return sim;
}

static void shoot(Sim *sim, int killer, int victim) {
    scenario_shoot(sim, killer, victim);
    sim_run(sim, 2000);
    sim->nodes[victim].given.actions = ACTION_SPAWN;
    sim_run(sim, 1500);
}

static void end_round(Sim *sim) {
    for (int i = 0; i < sim->count; i++)
        sim->nodes[i].peer->rules.time_limit_s = 1;
    sim_run(sim, 8000);
}

TEST(a_capture_wins_the_round_for_a_team_whose_foe_has_the_best_player) {
    Sim *sim = start_two_a_side();
    scenario_act_at(sim, 0, sim->game.arena.bases[TEAM_BLUE], ACTION_GRAB_FLAG);
    sim_run(sim, 1000);
    scenario_act_at(sim, 0, sim->game.arena.bases[TEAM_RED], ACTION_DROP_FLAG);
    sim_run(sim, 1000);
    for (int i = 0; i < 4; i++)
        shoot(sim, 1, 2);
    end_round(sim);
    for (int node = 0; node < sim->count; node++) {
        const World *world = sim_world(sim, node);
        const Player *best = sim_sees(sim, node, 1), *carrier = sim_sees(sim, node, 0);
        assert_true(world->round.between_teams && world->round.winner_id == best->id);
        assert_true(result_won(world, carrier) && !result_won(world, best));
        assert_true(best->line.kills == 4 && best->line.best_streak == 4);
        assert_true(carrier->line.captures == 1 && sim_sees(sim, node, 2)->line.deaths == 4);
    }
    sim_destroy(sim);
}

TEST(on_level_scores_the_players_decide_and_one_who_leaves_keeps_its_line) {
    Sim *sim = start_two_a_side();
    shoot(sim, 1, 0);
    shoot(sim, 2, 1);
    shoot(sim, 1, 0);
    end_round(sim);
    sim_quit(sim, 1);
    sim_run(sim, 1000);
    assert_true(round_at(sim, 3)->winning_team == TEAM_BLUE && !round_at(sim, 3)->drawn);
    assert_int_equal(sim_sees(sim, 3, 1)->line.best_streak, 1);
    sim_destroy(sim);
}

TEST(a_round_in_which_nothing_happened_is_drawn) {
    Sim *sim = start_two_a_side();
    end_round(sim);
    assert_true(round_at(sim, 0)->decided && round_at(sim, 0)->drawn);
    assert_false(result_won(sim_world(sim, 0), sim_self(sim, 0)));
    sim_destroy(sim);
}

TEST(nobody_starts_a_round_on_top_of_another) {
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        const bool teams = seed % 2;
        Sim *sim = sim_create(seed, (Weather){0},
                              seed < 2   ? "classic"
                              : seed < 4 ? "forts"
                                         : "city",
                              "arcade");
        sim->ledger.rounds = true;
        for (int i = 0; i < 12; i++)
            join(sim, teams ? (Team)(i % 2) : TEAM_GREEN, false);
        sim_run(sim, 5000);
        for (int i = 0; i < sim->count; i++)
            sim->nodes[i].given = (Command){.actions = ACTION_SPAWN};
        run_until(sim, 0, PRELUDE_COUNTDOWN, 20000);
        sim_run(sim, 1000);
        for (int i = 0; i < sim->count; i++) {
            assert_true(sim_self(sim, i)->alive);
            for (int j = 0; j < i; j++)
                assert_true(vec_distance(sim_self(sim, i)->tank.pose.at,
                                         sim_self(sim, j)->tank.pose.at) > (teams ? 14 : 50));
        }
        sim_destroy(sim);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            the_warm_up_lasts_while_people_arrive_and_then_all_start_afresh_at_their_own_end),
        cmocka_unit_test(robots_alone_need_no_warm_up_and_a_latecomer_gets_none),
        cmocka_unit_test(a_player_who_cannot_follow_ends_the_warm_up_with_no_countdown),
        cmocka_unit_test(joiners_with_no_team_even_the_teams_out_but_found_none),
        cmocka_unit_test(the_classic_game_has_no_warm_up_and_leaves_a_neutral_neutral),
        cmocka_unit_test(a_capture_wins_the_round_for_a_team_whose_foe_has_the_best_player),
        cmocka_unit_test(on_level_scores_the_players_decide_and_one_who_leaves_keeps_its_line),
        cmocka_unit_test(a_round_in_which_nothing_happened_is_drawn),
        cmocka_unit_test(nobody_starts_a_round_on_top_of_another),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
