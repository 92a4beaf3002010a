// Silence, missing links and invalidation, as docs/protocol.md gives them.
#include "base/text.h"
#include "peer/inner/state.h"
#include "support/check.h"
#include "support/scenario.h"

enum { SEEDS = 6 };

static void cut_for(Sim *sim, int node, int duration_ms) {
    sim_cut(sim, node, true, true);
    sim_run(sim, duration_ms);
    sim_heal(sim);
    sim_run(sim, 4000);
}

TEST(silence_makes_a_ghost_at_2_s_and_a_drop_at_5_s_and_the_score_comes_back) {
    Sim *sim = scenario_start(1, (Weather){0}, 3);
    scenario_shoot(sim, 0, 1);
    sim_run(sim, 1000);
    sim_cut(sim, 0, false, true);
    sim_run(sim, 1700);
    assert_int_equal(sim_sees(sim, 2, 0)->presence, PRESENCE_HERE);
    sim_run(sim, 500);
    assert_int_equal(sim_sees(sim, 2, 0)->presence, PRESENCE_GHOST);
    sim_run(sim, 2500);
    assert_int_equal(sim_sees(sim, 2, 0)->presence, PRESENCE_GHOST);
    sim_run(sim, 500);
    assert_int_equal(sim_sees(sim, 2, 0)->presence, PRESENCE_DROPPED);
    sim_run(sim, 3000);
    assert_true(peer_unheard(sim->nodes[0].peer));
    sim_heal(sim);
    sim_run(sim, 500);
    assert_int_equal(sim_sees(sim, 2, 0)->presence, PRESENCE_HERE);
    assert_int_equal(sim_sees(sim, 2, 0)->score, 50);
    scenario_end(sim);
}

TEST(three_drops_are_forgiven_and_the_fourth_invalidates) {
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        Sim *sim = scenario_start(seed, bad_weather, 4);
        sim->ledger.accounts[3].suspect = true;
        for (int drop = 0; drop < 3; drop++)
            cut_for(sim, 3, 7000);
        assert_int_equal(sim_sees(sim, 0, 3)->presence, PRESENCE_HERE);
        cut_for(sim, 3, 7000);
        for (int i = 0; i < sim->count; i++)
            assert_int_equal(sim_sees(sim, i, 3)->presence, PRESENCE_INVALID);
        assert_contains(buffer_text(&sim->nodes[3].notices), "dropped four times");
        scenario_end(sim);
    }
}

TEST(in_a_game_of_two_no_drop_counts) {
    Sim *sim = scenario_start(1, bad_weather, 2);
    for (int drop = 0; drop < 6; drop++)
        cut_for(sim, 1, 7000);
    assert_int_equal(sim->nodes[0].events[EVENT_DROP], 6);
    scenario_end(sim);
}

TEST(a_4_and_4_partition_heals_five_times_with_nobody_invalidated) {
    for (uint64_t seed = 0; seed < 3; seed++) {
        Sim *sim = sim_create(seed, bad_weather, "classic", "classic");
        for (int i = 0; i < 8; i++)
            sim_join(sim, (Team)(i % 2), 7);
        for (int outage = 0; outage < 5; outage++) {
            sim_run(sim, 5000);
            sim_partition(sim, 4);
            sim_say(sim, outage);
            sim_run(sim, 7000 + outage * 3000);
            sim_heal(sim);
        }
        assert_int_equal(sim->nodes[0].events[EVENT_DROP], 20);
        scenario_end(sim);
    }
}

TEST(of_two_who_are_deaf_to_each_other_exactly_one_goes_and_is_told) {
    for (uint64_t seed = 0; seed < 4 * SEEDS; seed++) {
        Sim *sim = scenario_start(seed, bad_weather, seed % 3 ? 3 : 8);
        const bool both_ways = seed % 2; // else only the one who misses the other has proof
        sim->ledger.accounts[1].suspect = both_ways;
        sim->ledger.accounts[2].suspect = true;
        sim->blocked[1][2] = true;
        sim->blocked[2][1] = both_ways;
        sim_run(sim, 13000);
        assert_int_equal(scenario_invalidated(sim), 0);
        sim_run(sim, 7000);
        const int goes = sim_self(sim, 1)->presence == PRESENCE_INVALID ? 1 : 2;
        assert_int_equal(sim_self(sim, goes)->presence, PRESENCE_INVALID);
        assert_contains(buffer_text(&sim->nodes[goes].notices), "could not exchange packets");
        sim_run(sim, 20000);
        assert_int_equal(scenario_invalidated(sim), 1);
        scenario_end(sim);
    }
}

TEST(the_one_with_the_most_missing_links_goes_first) {
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        Sim *sim = scenario_start(seed, bad_weather, 6);
        sim->ledger.accounts[0].suspect = true;
        sim->blocked[1][0] = sim->blocked[0][2] = true;
        sim_run(sim, 40000);
        assert_int_equal(scenario_invalidated(sim), 1);
        scenario_end(sim);
    }
}

TEST(with_noflag_a_missing_link_throws_nobody_out_and_the_deaf_cannot_hurt) {
    Sim *sim = sim_create(1, bad_weather, "classic", "classic");
    arena_init(&sim->game.arena, 480);
    sim->game.spec.noflag = true;
    for (int i = 0; i < 3; i++)
        sim_join(sim, TEAM_GREEN, 0);
    sim->blocked[1][2] = true;
    sim_run(sim, 30000);
    scenario_place(sim, 1, (Vec2){50, 0}, 0);
    scenario_act_at(sim, 2, (Vec2){0, 0}, ACTION_FIRE);
    sim_run(sim, 3000);
    assert_int_equal(sim->nodes[1].events[EVENT_FIRE], 1);
    assert_true(sim_self(sim, 1)->alive);
    scenario_place(sim, 2, (Vec2){0, 50}, 0);
    scenario_shoot(sim, 0, 1);
    scenario_end(sim);
}

TEST(a_deaf_peer_hurts_nobody_is_invalidated_and_learns_why_later) {
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        Sim *sim = scenario_start(seed, bad_weather, 4);
        sim->ledger.accounts[3].suspect = true;
        sim_cut(sim, 3, true, false);
        sim_run(sim, 7000);
        scenario_place(sim, 0, (Vec2){50, 0}, 0);
        scenario_act_at(sim, 3, (Vec2){0, 0}, ACTION_FIRE);
        sim_run(sim, 13000);
        assert_true(sim_self(sim, 0)->alive);
        for (int i = 0; i < 3; i++)
            assert_int_equal(sim_sees(sim, i, 3)->presence, PRESENCE_INVALID);
        sim_heal(sim);
        sim_run(sim, 4000);
        assert_contains(buffer_text(&sim->nodes[3].notices), "did not hear");
        scenario_end(sim);
    }
}

TEST(one_terrible_link_never_gets_a_healthy_player_thrown_out) {
    for (uint64_t seed = 0; seed < 2 * SEEDS; seed++) {
        Sim *sim = scenario_start(seed, bad_weather, 3 + (int)seed % 3);
        sim->ledger.accounts[0].suspect = true;
        sim->nodes[0].loss = 0.8f + 0.015f * (float)seed;
        sim_run(sim, 180000);
        scenario_end(sim);
    }
}

TEST(a_process_that_was_suspended_drops_nobody) {
    Sim *sim = scenario_start(1, (Weather){0}, 4);
    sim->nodes[0].stalled_until_ms = sim->now_ms + 60000;
    sim_cut(sim, 0, true, true);
    sim_run(sim, 60000);
    sim_heal(sim);
    sim_run(sim, 1000);
    assert_int_equal(sim->nodes[0].events[EVENT_DROP], 0);
    scenario_end(sim);
}

TEST(a_blast_that_lay_in_the_socket_of_a_suspended_process_harms_nobody) {
    enum { NEWCOMER, GHOST, HEARD, KINDS_OF_OWNER };
    for (int owner = 0; owner < KINDS_OF_OWNER; owner++) {
        Sim *sim = scenario_start(1, (Weather){0}, owner == NEWCOMER ? 1 : 2);
        scenario_place(sim, 0, (Vec2){0, 0}, 0);
        sim->blocked[1][0] = owner == GHOST;
        sim_run(sim, 2500);
        sim_heal(sim);
        sim->nodes[0].stalled_until_ms = sim->now_ms + 10000;
        if (owner == NEWCOMER)
            sim_join(sim, TEAM_BLUE, 0);
        sim_run(sim, 500);
        scenario_act_at(sim, 1, (Vec2){12, 0}, ACTION_MINE);
        sim_run(sim, 100);
        scenario_act_at(sim, 1, (Vec2){100, 0}, ACTION_DETONATE);
        sim_run(sim, 12000);
        assert_int_equal(sim->nodes[0].events[EVENT_MINE_BLAST], 1);
        assert_int_equal(sim_self(sim, 0)->deaths, 0);
        scenario_end(sim);
    }
}

TEST(steady_churn_invalidates_nobody) {
    Sim *sim = scenario_start(1, bad_weather, 8);
    for (int oldest = 1; sim->count < 120; oldest++) {
        sim_join(sim, (Team)(oldest % 2), 5);
        sim_run(sim, 700);
        (oldest % 3 ? sim_quit : sim_crash)(sim, oldest);
        sim_run(sim, 300);
    }
    sim_run(sim, 5000);
    assert_int_equal(sim->nodes[0].events[EVENT_JOIN], 120);
    scenario_end(sim);
}

static void hear_stranger(Sim *sim, int node, PlayerId id) {
    Peer *peer = sim->nodes[node].peer;
    Packet packet;
    Writer records = packet_begin(&packet, &(Header){false, sim->key.id, peer->variant, id, 1, 0});
    Record record = {.type = RECORD_SUMMARY, .summary.team = TEAM_GREEN};
    text_format(record.summary.name, sizeof record.summary.name, "%x", (unsigned)id);
    record_write(&records, &record);
    packet_end(&packet, &records, &sim->key);
    peer_receive(peer, packet_bytes(&packet), (Address){{0}}, peer->world.time_ms);
}

TEST(a_flood_of_new_ids_fills_the_roster_and_the_present_players_play_on) {
    Sim *sim = scenario_start(1, (Weather){0}, 3);
    for (int tick = 0; tick < 1000; tick++, sim_run(sim, TICK_MS))
        for (int i = 0; i < 18; i++)
            hear_stranger(sim, i % 3, random_next(&sim->random));
    assert_int_equal(sim_world(sim, 0)->player_count, 1024);
    scenario_shoot(sim, 0, 1);
    sim_run(sim, 6000);
    assert_int_equal(sim_sees(sim, 2, 0)->score, 50);
    assert_int_equal(sim->nodes[0].events[EVENT_RETURN], 0);
    sim_join(sim, TEAM_RED, 0);
    scenario_end(sim);
}

TEST(a_remote_tank_never_jumps_and_never_enters_a_wall) {
    Sim *sim = sim_create(1, bad_weather, "city", "classic");
    for (int i = 0; i < 4; i++)
        sim_join(sim, TEAM_GREEN, 8);
    sim_run(sim, 3000);
    int steps = 0;
    for (Player last = *sim_sees(sim, 0, 1); sim->now_ms < 120000; sim_run(sim, TICK_MS)) {
        const Player *shown = sim_sees(sim, 0, 1);
        if (shown->alive && last.alive && shown->life == last.life) {
            // Two ticks may fall in one step, at up to three times a runner's 26 m/s.
            assert_true(vec_distance(shown->tank.pose.at, last.tank.pose.at) < 2 * 3 * 26 * TICK_S);
            assert_true(arena_fits(&sim->game.arena, shown->tank.pose.at, TANK_RADIUS_M - 0.2f));
            steps++;
        }
        last = *shown;
    }
    assert_true(steps > 2000);
    scenario_end(sim);
}

TEST(a_tank_that_pushes_against_another_is_not_drawn_inside_it) {
    Sim *sim = scenario_start(1, (Weather){0}, 3);
    scenario_place(sim, 0, (Vec2){0, 0}, 0);
    scenario_place(sim, 1, (Vec2){30, 0}, 0);
    sim_run(sim, 12000);
    sim->nodes[0].given.drive.throttle = 1;
    for (sim_run(sim, 4000); sim->now_ms < 22000; sim_run(sim, TICK_MS))
        assert_float_equal(sim_sees(sim, 2, 0)->tank.pose.at.x, 30 - 2 * TANK_RADIUS_M, 0.5f);
    scenario_end(sim);
}

TEST(a_talkative_player_with_a_long_name_keeps_to_1000_bytes_a_second) {
    Sim *sim = sim_create(1, bad_weather, "pit", "arcade");
    sim->game.spec.fast = true;
    sim->ledger.rounds = true;
    for (int i = 0; i < 4; i++)
        sim_join_as(sim, (PeerConfig){.name = "𝔞𝔟𝔠𝔡𝔢𝔣𝔤𝔥𝔦𝔧𝔨", .team = (Team)(i % 2)}, 10);
    for (sim_run(sim, 2000); sim->now_ms < 40000; sim_run(sim, 100))
        sim_say(sim, 0);
    sim_quit(sim, 0);
    sim_run(sim, 3000);
    assert_in_range(sim->ledger.most_window_bytes, 8000, 10000);
    assert_in_range(sim->ledger.accounts[0].lines_said, 30, 45);
    scenario_end(sim);
}

TEST(nobody_suspects_a_firewall_while_a_newcomer_says_hello) {
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        Sim *sim = scenario_start(seed, bad_weather, 1);
        sim_run(sim, 5000);
        sim_join_as(sim, (PeerConfig){.team = TEAM_BLUE}, 0);
        for (int ms = 0; ms < 6000; ms += TICK_MS) {
            sim_run(sim, TICK_MS);
            assert_false(peer_unheard(sim->nodes[0].peer) || peer_unheard(sim->nodes[1].peer));
        }
        scenario_end(sim);
    }
}

TEST(nor_on_waking_from_a_stall) {
    Sim *sim = scenario_start(1, (Weather){0}, 3);
    sim_run(sim, 2000);
    sim->nodes[0].stalled_until_ms = sim->now_ms + 4400;
    for (int ms = 0; ms < 6000; ms += TICK_MS) {
        sim_run(sim, TICK_MS);
        assert_false(peer_unheard(sim->nodes[0].peer));
    }
    scenario_end(sim);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(silence_makes_a_ghost_at_2_s_and_a_drop_at_5_s_and_the_score_comes_back),
        cmocka_unit_test(three_drops_are_forgiven_and_the_fourth_invalidates),
        cmocka_unit_test(in_a_game_of_two_no_drop_counts),
        cmocka_unit_test(a_4_and_4_partition_heals_five_times_with_nobody_invalidated),
        cmocka_unit_test(of_two_who_are_deaf_to_each_other_exactly_one_goes_and_is_told),
        cmocka_unit_test(the_one_with_the_most_missing_links_goes_first),
        cmocka_unit_test(with_noflag_a_missing_link_throws_nobody_out_and_the_deaf_cannot_hurt),
        cmocka_unit_test(a_deaf_peer_hurts_nobody_is_invalidated_and_learns_why_later),
        cmocka_unit_test(one_terrible_link_never_gets_a_healthy_player_thrown_out),
        cmocka_unit_test(a_process_that_was_suspended_drops_nobody),
        cmocka_unit_test(a_blast_that_lay_in_the_socket_of_a_suspended_process_harms_nobody),
        cmocka_unit_test(steady_churn_invalidates_nobody),
        cmocka_unit_test(a_flood_of_new_ids_fills_the_roster_and_the_present_players_play_on),
        cmocka_unit_test(a_remote_tank_never_jumps_and_never_enters_a_wall),
        cmocka_unit_test(a_tank_that_pushes_against_another_is_not_drawn_inside_it),
        cmocka_unit_test(a_talkative_player_with_a_long_name_keeps_to_1000_bytes_a_second),
        cmocka_unit_test(nobody_suspects_a_firewall_while_a_newcomer_says_hello),
        cmocka_unit_test(nor_on_waking_from_a_stall),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
