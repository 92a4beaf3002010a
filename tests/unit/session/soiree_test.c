// Seeded evenings on the bad network. build/tests/aids/soiree_run plays more.
#include "support/check.h"
#include "support/soiree.h"

enum { SEEDS = 60 };

TEST(through_loss_partitions_and_crossing_votes_all_end_in_one_game) {
    SoireeResult sum = {0};
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        const SoireeResult result = soiree_play(seed, false);
        assert_string_equal(result.breach.text, "");
        sum.carried += result.carried;
        sum.lost += result.lost;
        sum.fetches += result.fetches;
        sum.crossed += result.crossed;
        sum.totals += result.totals;
    }
    // The checks would be empty if nothing had happened.
    assert_true(sum.carried > SEEDS && sum.fetches > SEEDS && sum.crossed > SEEDS);
    assert_true(sum.lost > 10 && sum.totals > SEEDS);
}

// Guests who came just as the room moved on, and a watcher who was left in an empty game.
TEST(whoever_is_left_behind_without_having_met_the_room_finds_it) {
    static const uint64_t seeds[] = {259, 1992, 3550, 6814, 7467};
    for (int i = 0; i < COUNT(seeds); i++)
        assert_string_equal(soiree_play(seeds[i], false).breach.text, "");
}

TEST(programs_that_hear_only_their_own_game_are_found_out) {
    SoireeResult result = {0};
    for (uint64_t seed = 0; seed < 20 && !result.breach.text[0]; seed++)
        result = soiree_play(seed, true);
    assert_contains(result.breach.text, "no agreement");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(through_loss_partitions_and_crossing_votes_all_end_in_one_game),
        cmocka_unit_test(whoever_is_left_behind_without_having_met_the_room_finds_it),
        cmocka_unit_test(programs_that_hear_only_their_own_game_are_found_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
