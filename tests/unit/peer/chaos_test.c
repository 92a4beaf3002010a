// Seeded games through every kind of network trouble. build/tests/aids/chaos_run plays more.
#include "support/chaos.h"
#include "support/check.h"

enum { SEEDS = 240 };

TEST(the_promises_hold_through_seeded_trouble) {
    ChaosResult sum = {0};
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        const ChaosResult result = chaos_play(seed, true);
        assert_string_equal(result.breach.text, "");
        chaos_add(&sum, &result);
    }
    // The audit would be empty if nothing had happened.
    assert_true(sum.deaths > SEEDS && sum.lines > SEEDS);
    assert_true(sum.captures > 20 && sum.rounds > 20 && sum.invalidated > 5);
}

TEST(the_promises_hold_in_every_mode_with_pick_ups) {
    enum { MODE_SEEDS = 80 };
    ChaosResult sum = {0};
    for (uint64_t seed = 0; seed < MODE_SEEDS; seed++) {
        const ChaosResult result = chaos_play_mode(seed);
        assert_string_equal(result.breach.text, "");
        chaos_add(&sum, &result);
    }
    assert_true(sum.deaths > MODE_SEEDS && sum.pickups > MODE_SEEDS && sum.rounds > 20);
    assert_true(sum.double_grabs > 0 && sum.jumps > 0 && sum.teleports > 0);
}

// Rare ones: repairs beside a greedy listener, a stall's backlog, a round that ends
// just as play stops.
TEST(the_promises_hold_in_the_hardest_seeds_known) {
    static const uint64_t seeds[] = {274, 550, 2533, 3055, 4965, 5545, 7126, 9567, 9965};
    for (int i = 0; i < COUNT(seeds); i++)
        assert_string_equal(chaos_play(seeds[i], true).breach.text, "");
}

TEST(without_repair_the_ledger_catches_lost_events) {
    ChaosResult result = {0};
    for (uint64_t seed = 0; seed < 20 && !result.breach.text[0]; seed++)
        result = chaos_play(seed, false);
    assert_contains(result.breach.text, "promise 2");
    assert_contains(result.breach.text, "seed ");
}

TEST(a_newcomer_is_credited_with_a_tank_that_it_hit_before_it_had_heard_it) {
    assert_string_equal(chaos_play(5944, true).breach.text, "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_promises_hold_through_seeded_trouble),
        cmocka_unit_test(the_promises_hold_in_every_mode_with_pick_ups),
        cmocka_unit_test(without_repair_the_ledger_catches_lost_events),
        cmocka_unit_test(the_promises_hold_in_the_hardest_seeds_known),
        cmocka_unit_test(a_newcomer_is_credited_with_a_tank_that_it_hit_before_it_had_heard_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
