// The message line as a text field.
#include "base/random.h"
#include "base/text.h"
#include "support/check.h"
#include "support/pilot.h"
#include "view/ui/parts.h"

// An e with its accent, a flag, and a family: each is one character of several code points.
#define ACCENTED "e\u0301"
#define FLAG "\U0001F1EB\U0001F1F7"
#define FAMILY "\U0001F469\u200D\U0001F467"

static Pilot *typing(const char *text) {
    Pilot *pilot = pilot_create(&visit_lan);
    pilot_tap(pilot, 'm');
    pilot_type(pilot, text);
    return pilot;
}

static void tap_times(Pilot *pilot, Key key, int times) {
    for (int i = 0; i < times; i++)
        pilot_tap(pilot, key);
}

// How far the caret stands from the left of the window. It is the one ivory shape of the panels.
static float caret_x(const Pilot *pilot) {
    const Buffer *shapes = &pilot->list.sheets[SHEET_PANEL].soft;
    const DrawVertex *vertices = (const DrawVertex *)shapes->data;
    float left = INFINITY, right = -INFINITY;
    for (size_t i = 0; i < shapes->size / sizeof *vertices; i++)
        if (vertices[i].colour == COLOUR_TEXT) {
            left = fminf(left, vertices[i].at.x);
            right = fmaxf(right, vertices[i].at.x);
        }
    assert_true(right > left && right - left < 4);
    return (left + right) / 2;
}

TEST(text_goes_in_at_the_caret_which_home_end_and_the_arrows_move) {
    Pilot *pilot = typing("ello");
    pilot_tap(pilot, KEY_HOME);
    pilot_tap(pilot, KEY_LEFT);
    pilot_tap(pilot, 'h');
    pilot_tap(pilot, KEY_END);
    pilot_tap(pilot, KEY_RIGHT);
    pilot_type(pilot, " wold");
    tap_times(pilot, KEY_LEFT, 2);
    pilot_tap(pilot, 'r');
    pilot_tap(pilot, KEY_RETURN);
    assert_string_equal(pilot_order(pilot).text, "hello world");
    assert_true(pilot->cockpit.drive.turn == 0);
    pilot_destroy(pilot);
}

TEST(arrows_backspace_and_delete_take_whole_characters) {
    Pilot *pilot = typing("a" ACCENTED FLAG FAMILY "z");
    const char *text = pilot->cockpit.line.text;
    tap_times(pilot, KEY_LEFT, 2);
    pilot_tap(pilot, KEY_BACKSPACE);
    assert_string_equal(text, "a" ACCENTED FAMILY "z");
    pilot_tap(pilot, KEY_DELETE);
    assert_string_equal(text, "a" ACCENTED "z");
    pilot_tap(pilot, KEY_HOME);
    pilot_tap(pilot, KEY_BACKSPACE);
    tap_times(pilot, KEY_RIGHT, 2);
    pilot_tap(pilot, '-');
    assert_string_equal(text, "a" ACCENTED "-z");
    pilot_destroy(pilot);
}

TEST(delete_clears_the_line_only_until_the_caret_has_been_moved) {
    Pilot *pilot = typing("never mind");
    pilot_tap(pilot, KEY_DELETE);
    assert_string_equal(pilot->cockpit.line.text, "");
    pilot_type(pilot, "go left");
    tap_times(pilot, KEY_LEFT, 5);
    tap_times(pilot, KEY_DELETE, 9);
    assert_string_equal(pilot->cockpit.line.text, "go");
    pilot_destroy(pilot);
}

TEST(tab_completes_the_word_before_the_caret) {
    Pilot *pilot = typing("look out");
    pilot_add_player(pilot, "bobbie", TEAM_BLUE, (Vec2){0});
    pilot_tap(pilot, KEY_HOME);
    pilot_type(pilot, "bo");
    pilot_tap(pilot, KEY_TAB);
    assert_string_equal(pilot->cockpit.line.text, "bobbie look out");
    pilot_destroy(pilot);
}

TEST(the_caret_is_drawn_at_its_place_and_stays_in_sight) {
    Pilot *pilot = typing("hello");
    const float start = pilot_label(pilot, "hello")->at.x, end = caret_x(pilot);
    tap_times(pilot, KEY_LEFT, 2);
    assert_float_equal(caret_x(pilot), start + (end - start) * 3 / 5, 0.1f);
    pilot_tap(pilot, KEY_END);
    for (int i = 0; i < 16; i++)
        pilot_type(pilot, " and again");
    pilot_type(pilot, " bye");
    assert_true(pilot_label(pilot, "bye") && !pilot_label(pilot, "hello"));
    assert_true(caret_x(pilot) < start + 500);
    pilot_tap(pilot, KEY_HOME);
    assert_true(pilot_label(pilot, "hello") && !pilot_label(pilot, "bye"));
    assert_float_equal(caret_x(pilot), start, 0.1f);
    pilot_destroy(pilot);
}

TEST(the_caret_of_a_hebrew_line_ends_on_its_left) {
    Pilot *pilot = typing("\u05e9\u05dc\u05d5\u05dd");
    assert_float_equal(caret_x(pilot), pilot_label(pilot, "\u05e9")->at.x, 0.1f);
    pilot_destroy(pilot);
}

TEST(no_run_of_edits_leaves_a_broken_character_or_overfills_the_line) {
    static const Key keys[] = {KEY_LEFT,      KEY_RIGHT,  KEY_HOME, KEY_END,
                               KEY_BACKSPACE, KEY_DELETE, KEY_TAB};
    static const char *const pieces[] = {"a", "/", "\u0301", "\u200D", "\U0001F1EB", FAMILY};
    Random random = {11};
    Pilot *pilot = typing("");
    const MessageLine *line = &pilot->cockpit.line;
    for (int i = 0; i < 1500; i++) {
        pilot_input(pilot, (Input){INPUT_PRESS, .key = keys[random_below(&random, COUNT(keys))]});
        pilot_type(pilot, pieces[random_below(&random, COUNT(pieces))]);
        char clean[CHAT_BYTES];
        assert_true(text_clean(clean, sizeof clean, line->text, strlen(line->text)));
        assert_string_equal(clean, line->text);
        text_cut(clean, message_line_characters_before_caret(line));
        assert_int_equal(strlen(clean), line->caret);
    }
    pilot_destroy(pilot);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(text_goes_in_at_the_caret_which_home_end_and_the_arrows_move),
        cmocka_unit_test(arrows_backspace_and_delete_take_whole_characters),
        cmocka_unit_test(delete_clears_the_line_only_until_the_caret_has_been_moved),
        cmocka_unit_test(tab_completes_the_word_before_the_caret),
        cmocka_unit_test(the_caret_is_drawn_at_its_place_and_stays_in_sight),
        cmocka_unit_test(the_caret_of_a_hebrew_line_ends_on_its_left),
        cmocka_unit_test(no_run_of_edits_leaves_a_broken_character_or_overfills_the_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
