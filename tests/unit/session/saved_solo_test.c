// The text of a saved game, as docs/formats.md gives it.
#include "session/saved_solo.h"
#include "store/game_file.h"
#include "support/scratch.h"
#include "support/skirmish.h"
#include "support/stock.h"

#define SAMPLE "tests/samples/version-1.save"

static SavedSolo save, again;

static void must_parse(SavedSolo *out, Bytes text) {
    Error error;
    if (!saved_solo_parse(out, "x.save", text, &error))
        fail_msg("%s", error.text);
}

// The sample with one part changed. If `resealed`, its checksum is right again.
static Buffer sample_with(const char *old, const char *new, bool resealed) {
    Buffer sample = must_read(SAMPLE), text = {0};
    if (resealed)
        *strstr(sample.data, "\ncheck") = '\0';
    const char *at = strstr(sample.data, old);
    assert_non_null(at);
    buffer_printf(&text, "%.*s%s%s", (int)(at - sample.data), sample.data, new, at + strlen(old));
    if (resealed)
        saved_solo_seal(&text);
    buffer_free(&sample);
    return text;
}

static void assert_refused(Buffer text, const char *why) {
    Error error;
    assert_false(saved_solo_parse(&save, "x.save", buffer_bytes(&text), &error));
    assert_contains(error.text, why);
    buffer_free(&text);
}

TEST(a_file_of_version_1_reads_alike_however_it_was_saved) {
    Buffer sample = must_read(SAMPLE);
    for (int form = 0; form < SAVED_FORMS; form++) {
        Buffer file = saved_form(sample.data, form), written = {0};
        must_parse(&save, buffer_bytes(&file));
        saved_solo_write(&save, &written);
        assert_string_equal(written.data, sample.data);
        buffer_free(&file);
        buffer_free(&written);
    }
    SavedGame game;
    assert_true(saved_solo_peek(&game, buffer_bytes(&sample)) && game.score == 175);
    const Standing *player = &save.seats[0].standing;
    assert_string_equal(save.name, "Ada L");
    assert_true(save.level == 3 && save.tanks == 2 && save.options.choice.pace == PACE_BRISK);
    assert_true(player->score == 175 && player->mines[MINE_REGULAR].laid);
    assert_about(player->tank.pose.at.x, -16.688, 0.0001);
    assert_about(player->reload_left_s, 1.74, 0.0001);
    assert_true(save.game.spec.arena.hash == 0x1649d15d && save.game.spec.rules.hash == 0xa914f376);
    buffer_free(&sample);
}

TEST(remarks_and_letter_case_are_no_damage) {
    Buffer text = sample_with("pace brisk", "# mine\nPACE Brisk", false);
    must_parse(&save, buffer_bytes(&text));
    buffer_free(&text);
}

TEST(every_arena_that_comes_with_bz_is_the_same_after_saving) {
    Buffer text = must_read(SAMPLE);
    must_parse(&save, buffer_bytes(&text));
    for (int i = 0; i < STOCK_ARENAS; i++) {
        assert_true(game_load_arena(&save.game, stock_arena_names[i], &(Error){0}));
        buffer_free(&text);
        saved_solo_write(&save, &text);
        must_parse(&again, buffer_bytes(&text));
        assert_int_equal(again.game.spec.arena.hash, save.game.spec.arena.hash);
        assert_string_equal(again.game.arena.theme, save.game.arena.theme);
        assert_null(strstr(text.data, "| theme"));
        assert_string_equal(again.game.spec.arena.title, stock_arena_names[i]);
    }
    buffer_free(&text);
}

TEST(heights_and_pick_ups_are_kept) {
    Buffer text = must_read(SAMPLE);
    must_parse(&save, buffer_bytes(&text));
    Standing *standing = &save.seats[0].standing;
    standing->tank.pickup = PICKUP_WINGS;
    standing->tank.z_m = 6.35f;
    standing->pickup_left_s = 7;
    save.missile_count = 1;
    save.missiles[0].missile = (Missile){.pickup = PICKUP_SHOCK, .slope = -0.25f};
    buffer_free(&text);
    saved_solo_write(&save, &text);
    must_parse(&again, buffer_bytes(&text));
    standing = &again.seats[0].standing;
    assert_true(standing->tank.pickup == PICKUP_WINGS && standing->tank.z_m == 6.35f &&
                standing->pickup_left_s == 7);
    assert_true(again.missiles[0].missile.pickup == PICKUP_SHOCK &&
                again.missiles[0].missile.slope == -0.25f);
    buffer_free(&text);
}

TEST(a_file_that_is_cut_short_or_has_a_digit_changed_is_refused) {
    Buffer text = must_read(SAMPLE);
    SavedGame game;
    Error error;
    for (size_t at = 0; at < text.size - 1; at += 7) {
        const Bytes cut = {(const uint8_t *)text.data, at};
        assert_false(saved_solo_glance(&game, "x.save", cut, &error));
        if (text.data[at] < '0' || text.data[at] > '9')
            continue;
        text.data[at] ^= 1;
        assert_false(saved_solo_glance(&game, "x.save", buffer_bytes(&text), &error));
        text.data[at] ^= 1;
    }
    buffer_free(&text);
}

TEST(each_fault_is_named_with_its_file) {
    Buffer cut = must_read(SAMPLE);
    cut.size = (size_t)(strstr(cut.data, "lives") - cut.data);
    assert_refused(cut, "x.save: the saved game is cut short");
    assert_refused((Buffer){0}, "x.save");
    assert_refused(sample_with("bz-save 1", "bz-save 2", true), "version 2");
    assert_refused(sample_with("bz-save 1", "bz-top 1", true), "begins with 'bz-save 1'");
    assert_refused(sample_with("lives 2", "lives 9", false), "x.save: the saved game is damaged");
    assert_refused(sample_with("level 3", "level 11", true),
                   "x.save:12: the saved game is damaged");
    assert_refused(sample_with("tanks 4", "tanks 10", true), "x.save:16:");
    assert_refused(sample_with("missile 0", "missile 4", true), "damaged");
    assert_refused(sample_with("| size", "| sighs", true), "x.save: arena:");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_of_version_1_reads_alike_however_it_was_saved),
        cmocka_unit_test(remarks_and_letter_case_are_no_damage),
        cmocka_unit_test(every_arena_that_comes_with_bz_is_the_same_after_saving),
        cmocka_unit_test(heights_and_pick_ups_are_kept),
        cmocka_unit_test(a_file_that_is_cut_short_or_has_a_digit_changed_is_refused),
        cmocka_unit_test(each_fault_is_named_with_its_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
