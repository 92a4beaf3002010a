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

TEST(programs_that_hear_only_their_own_game_are_found_out) {
    SoireeResult result = {0};
    for (uint64_t seed = 0; seed < 20 && !result.breach.text[0]; seed++)
        result = soiree_play(seed, true);
    assert_contains(result.breach.text, "no agreement");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(through_loss_partitions_and_crossing_votes_all_end_in_one_game),
        cmocka_unit_test(programs_that_hear_only_their_own_game_are_found_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
