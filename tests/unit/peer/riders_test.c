// A robot that rides on another peer plays as one that listens for itself does.
#include "peer/inner/state.h"
#include "support/chaos.h"
#include "support/check.h"
#include "support/scenario.h"

// Red and blue in turn. The first three have a machine each.
enum { RED, BLUE, LEAD, BLUE_RIDER, RED_RIDER, PLAYERS };

static Sim *start(uint64_t seed, Weather weather) {
    Sim *sim = scenario_start(seed, weather, LEAD + 1);
    for (int i = LEAD + 1; i < PLAYERS; i++)
        sim_join_riding(sim, LEAD, (Team)(i % 2), 0);
    sim_run(sim, 3000);
    for (int i = 0; i < PLAYERS; i++) {
        scenario_place(sim, i, (Vec2){-180 + 90 * (float)i, i % 2 ? 150 : -150}, 0);
        assert_int_equal(peer_rides(sim->nodes[i].peer), i > LEAD);
    }
    sim_run(sim, 2000);
    return sim;
}

TEST(a_rider_shoots_and_is_shot_by_an_outsider_its_lead_and_another_rider) {
    static const int duels[][2] = {{RED, BLUE_RIDER},
                                   {BLUE_RIDER, RED},
                                   {LEAD, BLUE_RIDER},
                                   {BLUE_RIDER, LEAD},
                                   {RED_RIDER, BLUE_RIDER}};
    for (int i = 0; i < COUNT(duels); i++) {
        Sim *sim = start(1, (Weather){0});
        scenario_shoot(sim, duels[i][0], duels[i][1]);
        sim_run(sim, 1000);
        assert_int_equal(sim_sees(sim, BLUE, duels[i][0])->score, 50);
        assert_int_equal(sim_sees(sim, BLUE, duels[i][1])->score, -50);
        scenario_end(sim);
    }
}

TEST(mines_and_blasts_work_for_a_rider_and_against_it) {
    static const int duels[][2] = {{RED, BLUE_RIDER}, {BLUE_RIDER, RED}, {LEAD, BLUE_RIDER}};
    for (int i = 0; i < 2 * COUNT(duels); i++) {
        const int layer = duels[i / 2][0], victim = duels[i / 2][1];
        Sim *sim = start(2, (Weather){0});
        scenario_act_at(sim, layer, (Vec2){0}, ACTION_MINE);
        sim_run(sim, 500);
        scenario_place(sim, layer, (Vec2){0, -100}, 0);
        scenario_place(sim, victim, (Vec2){-15, 0}, 0);
        sim_run(sim, 1000);
        assert_true(sim_self(sim, victim)->alive);
        if (i % 2)
            sim->nodes[layer].given.actions = ACTION_DETONATE;
        else
            sim->nodes[victim].given.drive.throttle = 1;
        sim_run(sim, 2000);
        assert_false(sim_self(sim, victim)->alive);
        assert_int_equal(sim_self(sim, layer)->score, 50);
        assert_false(sim_world(sim, layer)->mines[MINE_REGULAR].laid);
        scenario_end(sim);
    }
}

TEST(a_riders_capture_counts_on_every_board) {
    Sim *sim = start(3, bad_weather);
    scenario_act_at(sim, RED_RIDER, sim->game.arena.bases[TEAM_BLUE], ACTION_GRAB_FLAG);
    sim_run(sim, 2000);
    for (int i = 0; i < PLAYERS; i++)
        assert_int_equal(sim_world(sim, i)->flags[TEAM_BLUE].carrier, sim_self(sim, RED_RIDER)->id);
    scenario_act_at(sim, RED_RIDER, sim->game.arena.bases[TEAM_RED], ACTION_DROP_FLAG);
    sim_run(sim, 3000);
    for (int i = 0; i < PLAYERS; i++)
        assert_int_equal(sim_world(sim, i)->team_scores[TEAM_RED], 500);
    scenario_end(sim);
}

TEST(a_rider_answers_a_ping_and_repairs_what_was_lost) {
    Sim *sim = start(4, (Weather){0});
    peer_ping(sim->nodes[BLUE].peer, sim_self(sim, RED_RIDER)->id);
    sim_run(sim, 500);
    assert_int_equal(sim->nodes[BLUE].events[EVENT_PONG], 1);
    sim_cut(sim, LEAD, false, true);
    sim_say(sim, RED_RIDER);
    sim_run(sim, 3500);
    sim_heal(sim);
    sim_run(sim, 2000);
    assert_int_equal(sim->nodes[BLUE].events[EVENT_CHAT], 1);
    scenario_end(sim);
}

// At 25 a second, its turn to ask the last of them comes long after it would have lost patience.
TEST(after_an_outage_a_listener_gets_every_line_of_a_crowd) {
    enum { CROWD = 500 };
    Sim *sim = scenario_start(6, (Weather){0}, 2);
    for (int i = 0; i < CROWD; i++)
        sim_join_riding(sim, 1, TEAM_GREEN, 0);
    sim->nodes[1].released = true; // so that all keep the full pace
    sim_run(sim, 1000);
    sim_cut(sim, 0, true, false);
    for (int i = 0; i < CROWD; i++)
        sim_say(sim, 2 + i);
    sim_run(sim, 3000);
    sim_heal(sim);
    for (int s = 0; s < CROWD / 25 && sim->nodes[0].events[EVENT_CHAT] < CROWD; s++)
        sim_run(sim, 1000);
    assert_int_equal(sim->nodes[0].events[EVENT_CHAT], CROWD);
    sim_destroy(sim);
}

TEST(riders_are_invalidated_with_their_machine) {
    Sim *sim = start(5, (Weather){0});
    for (int i = LEAD; i < PLAYERS; i++)
        sim->ledger.accounts[i].suspect = true;
    sim_block(sim, RED, LEAD);
    sim_block(sim, BLUE, LEAD);
    sim_run(sim, 25000);
    for (int i = 0; i < PLAYERS; i++)
        assert_int_equal(sim_sees(sim, RED, i)->presence,
                         i < LEAD ? PRESENCE_HERE : PRESENCE_INVALID);
    scenario_end(sim);
}

TEST(the_promises_hold_in_a_crowd_of_riders_whose_network_turns_bad) {
    enum { SEEDS = 6 };
    ChaosResult sum = {0};
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        const ChaosResult result = chaos_play_crowd(seed, 26);
        assert_string_equal(result.breach.text, "");
        chaos_add(&sum, &result);
    }
    assert_true(sum.deaths > 10 * SEEDS && sum.pickups > SEEDS && sum.rounds > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_rider_shoots_and_is_shot_by_an_outsider_its_lead_and_another_rider),
        cmocka_unit_test(mines_and_blasts_work_for_a_rider_and_against_it),
        cmocka_unit_test(a_riders_capture_counts_on_every_board),
        cmocka_unit_test(a_rider_answers_a_ping_and_repairs_what_was_lost),
        cmocka_unit_test(after_an_outage_a_listener_gets_every_line_of_a_crowd),
        cmocka_unit_test(riders_are_invalidated_with_their_machine),
        cmocka_unit_test(the_promises_hold_in_a_crowd_of_riders_whose_network_turns_bad),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
