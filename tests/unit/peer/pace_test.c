// How much a peer sends: "State" in docs/protocol.md.
#include "peer/inner/state.h"
#include "support/check.h"
#include "support/scenario.h"

enum { CROWD = 24 };

static int packets_in(Sim *sim, int node, int duration_ms) {
    const uint32_t before = sim->nodes[node].peer->sender.sequence;
    sim_run(sim, duration_ms);
    return (int)(sim->nodes[node].peer->sender.sequence - before);
}

static void assert_full_pace(Sim *sim) {
    assert_in_range(packets_in(sim, 0, 2000), 7, 14);
}

static void assert_quiet(Sim *sim) {
    assert_in_range(packets_in(sim, 0, 4000), 6, 8);
}

TEST(from_24_players_an_idle_tank_sends_less_than_two_packets_a_second) {
    Sim *sim = scenario_start(1, (Weather){0}, CROWD - 1);
    assert_full_pace(sim);
    sim_join(sim, TEAM_RED, 0);
    assert_full_pace(sim); // for the newcomer's sake
    sim_run(sim, 2000);
    assert_quiet(sim);
    scenario_end(sim);
}

TEST(all_speak_up_for_one_who_hears_badly_or_is_badly_heard) {
    Sim *sim = scenario_start(2, (Weather){0}, CROWD);
    assert_quiet(sim);
    sim->nodes[5].loss = 0.4f;
    sim_run(sim, 4000);
    assert_full_pace(sim);
    assert_int_equal(sim->nodes[5].events[EVENT_DROP], 0);
    sim_heal(sim);
    sim_run(sim, 20000);
    assert_quiet(sim);
    sim_block(sim, 7, 9);
    sim_run(sim, 2500);
    assert_full_pace(sim);
    scenario_end(sim);
}

TEST(a_program_that_cannot_say_how_it_hears_gets_every_packet_that_it_used_to) {
    Sim *sim = scenario_start(3, (Weather){0}, CROWD);
    const int old = sim_join(sim, TEAM_RED, 0);
    sim->nodes[old].released = true;
    sim_run(sim, 8000);
    assert_full_pace(sim);
    scenario_end(sim);
}

TEST(nobody_in_a_quiet_game_thinks_itself_unheard) {
    Sim *sim = scenario_start(4, (Weather){.delay_ms = 40, .jitter_ms = 20}, 40);
    for (int step = 0; step < 600; step++) {
        sim_run(sim, 100);
        for (int i = 0; i < sim->count; i++)
            assert_false(peer_unheard(sim->nodes[i].peer));
    }
    assert_quiet(sim);
    scenario_end(sim);
}

// They come in waves, so that the first choose whom to name while they know few.
static void assert_heard_among_hundreds(bool released) {
    enum { WAVES = 8, WAVE = 25, MACHINES = WAVES + 1 };
    Sim *sim = scenario_start(7, (Weather){0}, MACHINES);
    sim->nodes[0].released = released;
    for (int step = 0; step < 320; step++) {
        for (int i = 0; i < WAVE && step % 20 == 0 && step / 20 < WAVES; i++)
            sim_join_riding(sim, 1 + step / 20, TEAM_GREEN, 0);
        sim_run(sim, 100);
        assert_false(peer_unheard(sim->nodes[0].peer));
    }
    assert_int_equal(sim->nodes[1].peer->links.quiet, !released);
    sim_destroy(sim);
}

TEST(nor_does_a_lone_player_among_hundreds_of_robots) {
    assert_heard_among_hundreds(false);
    assert_heard_among_hundreds(true);
}

TEST(among_32_robots_each_sends_350_bytes_a_second_and_is_drawn_truly) {
    enum { ROBOTS = 32, SECONDS = 30 };
    Sim *sim = sim_create(5, (Weather){0}, "vast", "classic");
    for (int i = 0; i < ROBOTS; i++)
        sim_join(sim, (Team)(i % 2), 3 + i % 8);
    sim_run(sim, 5000);
    int64_t bytes = 0;
    int looks = 0, misses = 0;
    for (int i = 0; i < ROBOTS; i++)
        bytes -= sim->nodes[i].sent_bytes;
    for (int step = 0; step < SECONDS * 10; step++) {
        sim_run(sim, 100);
        for (int i = 1; i < ROBOTS; i++) {
            const Player *real = sim_self(sim, i), *seen = sim_sees(sim, 0, i);
            looks += real->alive;
            misses += real->alive && vec_distance(real->tank.pose.at, seen->tank.pose.at) > 0.4f;
        }
    }
    for (int i = 0; i < ROBOTS; i++)
        bytes += sim->nodes[i].sent_bytes;
    assert_in_range(bytes / ROBOTS / SECONDS, 150, 350);
    assert_in_range(misses, 0, looks / 20);
    scenario_end(sim);
}

TEST(a_tank_whose_keys_are_let_go_is_not_drawn_backing_up) {
    for (int held_ms = 200; held_ms < 900; held_ms += TICK_MS) {
        Sim *sim = scenario_start(6, (Weather){0}, 2);
        scenario_place(sim, 0, (Vec2){0}, 0);
        scenario_place(sim, 1, (Vec2){0, 100}, 0);
        sim->nodes[0].given.drive.throttle = 1;
        sim_run(sim, held_ms);
        sim->nodes[0].given.drive.throttle = 0;
        for (int tick = 0; tick < 60; tick++) {
            sim_run(sim, TICK_MS);
            assert_true(sim_sees(sim, 1, 0)->tank.left >= 0);
        }
        sim_destroy(sim);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(from_24_players_an_idle_tank_sends_less_than_two_packets_a_second),
        cmocka_unit_test(all_speak_up_for_one_who_hears_badly_or_is_badly_heard),
        cmocka_unit_test(a_program_that_cannot_say_how_it_hears_gets_every_packet_that_it_used_to),
        cmocka_unit_test(nobody_in_a_quiet_game_thinks_itself_unheard),
        cmocka_unit_test(nor_does_a_lone_player_among_hundreds_of_robots),
        cmocka_unit_test(among_32_robots_each_sends_350_bytes_a_second_and_is_drawn_truly),
        cmocka_unit_test(a_tank_whose_keys_are_let_go_is_not_drawn_backing_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
