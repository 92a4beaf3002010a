// The files that keep a player's place in a game.
#include "store/seat_file.h"
#include "support/check.h"
#include "support/scratch.h"

enum { GAME = 7 };

static void leave_with(const char *name, const char *new_name, Team asked, Past past) {
    SeatFile file = {0};
    seat_file_take(&file, GAME, name, asked);
    seat_file_keep(&file, new_name, &past);
    seat_file_release(&file);
}

static Past past_of(uint64_t game, const char *name, Team asked) {
    SeatFile file = {0};
    const Past past = seat_file_take(&file, game, name, asked);
    seat_file_release(&file);
    return past;
}

TEST(a_seat_of_version_1_reads_alike_however_it_was_saved) {
    Buffer sample = must_read("tests/samples/version-1.seat");
    for (int form = 0; form < SAVED_FORMS; form++) {
        Buffer file = saved_form(sample.data, form), again = {0};
        SavedSeat seat;
        assert_int_equal(saved_seat_parse(&seat, buffer_bytes(&file)), VERSION_KNOWN);
        assert_true(seat.past.score == -50 && seat.past.team == TEAM_BLUE &&
                    seat.past.origin == 0x0102030405060708);
        saved_seat_write(&seat, &again);
        assert_memory_equal(again.data, sample.data, sample.size);
        buffer_free(&file);
        buffer_free(&again);
    }
    buffer_free(&sample);
}

TEST(a_seat_is_found_by_its_game_and_by_either_name) {
    leave_with("ada", "Ada L", TEAM_GREEN, (Past){.origin = 1, .round = 1, .score = 50});
    leave_with("bob", "bob", TEAM_GREEN, (Past){.origin = 2, .round = 1, .score = 75});
    assert_int_equal(past_of(GAME + 1, "ada", TEAM_GREEN).origin, 0);
    assert_int_equal(past_of(GAME, "cy", TEAM_GREEN).origin, 0);
    assert_int_equal(past_of(GAME, "ada", TEAM_GREEN).score, 50);
    assert_int_equal(past_of(GAME, "Ada L", TEAM_GREEN).score, 50);
    assert_int_equal(past_of(GAME, "bob", TEAM_GREEN).score, 75);
}

TEST(a_seat_that_is_held_is_not_given_to_a_second_copy) {
    SeatFile first = {0};
    leave_with("ada", "ada", TEAM_GREEN, (Past){.origin = 1, .round = 1});
    assert_int_equal(seat_file_take(&first, GAME, "ada", TEAM_GREEN).origin, 1);
    assert_int_equal(past_of(GAME, "ada", TEAM_GREEN).origin, 0);
    seat_file_release(&first);
}

TEST(a_team_that_is_asked_for_anew_wins_and_the_same_option_does_not) {
    leave_with("ada", "ada", TEAM_GREEN, (Past){.origin = 1, .round = 1, .team = TEAM_BLUE});
    assert_int_equal(past_of(GAME, "ada", TEAM_RED).team, TEAM_RED);
    leave_with("ada", "ada", TEAM_RED, (Past){.origin = 3, .round = 1, .team = TEAM_BLUE});
    assert_int_equal(past_of(GAME, "ada", TEAM_RED).team, TEAM_BLUE);
}

TEST(a_damaged_seat_is_used_afresh_and_that_of_a_later_version_is_left_alone) {
    scratch_write(".local/state/bz/seats/1", bytes_of_text("bz-seat 2\n"));
    scratch_write(".local/state/bz/seats/2",
                  bytes_of_text("bz-seat 1\ngame 0000000000000007\norigin 00"));
    assert_int_equal(past_of(GAME, "", TEAM_GREEN).origin, 0);
    leave_with("ada", "ada", TEAM_GREEN, (Past){.origin = 1, .round = 1});
    Buffer later = must_read(scratch_path(".local/state/bz/seats/1").text),
           mended = must_read(scratch_path(".local/state/bz/seats/2").text);
    assert_string_equal(later.data, "bz-seat 2\n");
    assert_contains(mended.data, "name ada");
    buffer_free(&later);
    buffer_free(&mended);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_seat_of_version_1_reads_alike_however_it_was_saved),
        SCRATCH_TEST(a_seat_is_found_by_its_game_and_by_either_name),
        SCRATCH_TEST(a_seat_that_is_held_is_not_given_to_a_second_copy),
        SCRATCH_TEST(a_team_that_is_asked_for_anew_wins_and_the_same_option_does_not),
        SCRATCH_TEST(a_damaged_seat_is_used_afresh_and_that_of_a_later_version_is_left_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
