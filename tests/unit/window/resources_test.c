#include "support/check.h"
#include "support/scratch.h"
#include "window/resources.h"

// Fails unless the notices hold `notice`, or are empty if that is NULL.
static Control meaning(const Preferences *preferences, Key key, Situation situation) {
    const Bindings bindings = preferences_bindings(preferences);
    return bindings_find(&bindings, key, situation);
}

static Preferences read_as(ResourceText source, const char *notice) {
    Preferences resources = preferences_default();
    Buffer notices = {0};
    resources_read(&resources, &source, 1, NULL, &notices);
    if (notice)
        assert_contains(buffer_text(&notices), notice);
    else
        assert_string_equal(buffer_text(&notices), "");
    buffer_free(&notices);
    return resources;
}

static Preferences read_text(const char *text, const char *notice) {
    return read_as((ResourceText){.name = "mine", .text = bytes_of_text(text)}, notice);
}

static int rgb(Rgb color) {
    return color.red << 16 | color.green << 8 | color.blue;
}

TEST(the_defaults_are_the_manuals) {
    const Preferences resources = read_text("", NULL);
    assert_int_equal(rgb(resources.cursor_foreground), 0xffff00);
    assert_int_equal(rgb(resources.cursor_background), 0);
    assert_string_equal(resources.cursor, "diamond_cross");
    assert_int_equal(resources.volume, 7);
    assert_true(resources.audio && resources.rgb_mode && resources.show_man &&
                resources.use_textures);
}

static void assert_is_sample(const Preferences *resources) {
    assert_int_equal(rgb(resources->cursor_foreground), 0xff8000);
    assert_int_equal(rgb(resources->cursor_background), 0x0000ff);
    assert_string_equal(resources->cursor, "crosshair");
    assert_false(resources->audio || resources->rgb_mode || resources->show_man ||
                 resources->use_textures);
    assert_int_equal(resources->volume, 7);
    assert_int_equal(resources->ttl, 4);
    assert_string_equal(resources->name.text, "Ada L");
    assert_string_equal(resources->logo, "~/star.bzl");
    static const char *const messages[] = {"Help!&", "Attack from ", "http://example.org", "four",
                                           "five"};
    for (int i = 0; i < COUNT(messages); i++)
        assert_string_equal(resources->messages[i], messages[i]);
    assert_int_equal(resources->origins[PREFERENCE_VOLUME], ORIGIN_RESOURCE);
    assert_int_equal(meaning(resources, 'e', IN_BATTLE), CONTROL_PICK_UP);
}

TEST(every_resource_reads_alike_however_the_file_was_saved) {
    Buffer sample = must_read("tests/samples/version-1.resources");
    for (int form = 0; form < SAVED_FORMS; form++) {
        Buffer file = saved_form(sample.data, form);
        const Preferences resources =
            read_as((ResourceText){.name = "mine", .text = buffer_bytes(&file)}, NULL);
        assert_is_sample(&resources);
        buffer_free(&file);
    }
    buffer_free(&sample);
}

TEST(letter_case_does_not_matter) {
    const Preferences resources = read_text("BZ.VOLUME: 3\nbz.mvrgbmode: OFF\nBz.cursor: X_CURSOR\n"
                                            "Bz.CursorForeground: #F80\nBZ.KEY.FIRE: F",
                                            NULL);
    assert_true(resources.volume == 3 && !resources.rgb_mode);
    assert_string_equal(resources.cursor, "X_cursor");
    assert_int_equal(rgb(resources.cursor_foreground), 0xff8800);
    assert_int_equal(meaning(&resources, 'f' | KEY_SHIFT, IN_SOLO), CONTROL_FIRE);
}

TEST(classes_and_wildcards_match_and_the_closer_entry_wins) {
    const Preferences resources = read_text("Bz.audio: true\n*Boolean: false\n"
                                            "Bz.cursorForegound: red\n*Foreground: black\n",
                                            NULL);
    assert_true(resources.audio && !resources.show_man);
    assert_int_equal(rgb(resources.cursor_foreground), 0xff0000);
}

TEST(a_backslash_joins_lines_and_later_numbers_stay_true) {
    const Preferences resources =
        read_text("! not here\\\nBz.message1: one \\\ntwo\nBz.key.fire: a\n"
                  "Bz.key.fire: b\nBz.ttl: x",
                  "mine:6: ttl takes");
    assert_string_equal(resources.messages[0], "one two");
    assert_int_equal(meaning(&resources, 'b', IN_SOLO), CONTROL_FIRE);
    assert_int_equal(meaning(&resources, 'a', IN_SOLO), CONTROL_ZOOM_IN);
}

TEST(a_volume_outside_0_to_10_is_ignored) {
    assert_int_equal(
        read_text("Bz.volume: 11", "from 0 to 10, not '11'").origins[PREFERENCE_VOLUME],
        ORIGIN_DEFAULT);
    assert_int_equal(read_text("Bz.volume: -1", NULL).origins[PREFERENCE_VOLUME], ORIGIN_DEFAULT);
    assert_int_equal(read_text("Bz.volume: 0", NULL).volume, 0);
    assert_int_equal(read_text("Bz.volume: 10", NULL).volume, 10);
}

TEST(a_bad_line_is_named_and_the_others_still_count) {
    static const char *const faults[][2] = {
        {"Bz.audio: maybe", "audio takes true or false, not 'maybe'"},
        {"Bz.volume: 7,5", "volume takes a whole number"},
        {"Bz.cursor: tank", "cursor takes a shape"},
        {"Bz.cursorForeground: #12", "cursorForeground takes a colour's name"},
        {"Bz.volumme: 3", "this names no resource of bz; did you mean Bz.volume?"},
        {"volume: 3", "this names no resource of bz; did you mean Bz.volume?"},
        {"key.fire: f", "this names no resource of bz; did you mean Bz.key.fire?"},
        {"Bz.key.fier: f", "key.fier: there is no such control; the nearest is key.fire"},
        {"Bz.a.b.c.d.e.volume: 3", "this names no resource"},
        {"Bz.volume = 3", "expected a name, a colon and a value"},
        {"#include \"other\"", "#include is not followed"},
    };
    for (int i = 0; i < COUNT(faults); i++) {
        const Path text = path_format("\n%s\nBz.ttl: 9", faults[i][0]);
        assert_int_equal(read_text(text.text, path_format("mine:2: %s", faults[i][1]).text).ttl, 9);
    }
    read_text(path_format("Bz.message1: %0181d", 0).text,
              "mine:1: message1 takes at most 180 bytes");
    read_as((ResourceText){.name = "mine", .text = {(const uint8_t *)"ab\n\0", 4}},
            "mine:2: this is not a text");
}

TEST(in_the_servers_database_only_our_own_faults_are_told) {
    ResourceText source = {.name = "xrdb", .shared = true};
    source.text = bytes_of_text("Xft.dpi:\t96\n*foreground:\twhite\nXTerm*volume:\t3\n");
    const Preferences resources = read_as(source, NULL);
    assert_true(resources.volume == 7 && rgb(resources.cursor_foreground) == 0xffff00);
    source.text = bytes_of_text("Xft.dpi:\t96\nBz.tll:\t2\n");
    read_as(source, "xrdb:2: this names no resource of bz; did you mean Bz.ttl?");
}

TEST(a_message_cannot_carry_an_escape_code) {
    assert_string_equal(read_text("Bz.message1: a\\033b\\nc", NULL).messages[0], "a\uFFFDb\uFFFDc");
}

TEST(a_file_of_nothing_but_faults_gives_ten_lines) {
    Buffer text = {0}, notices = {0};
    for (int i = 0; i < 1000; i++)
        buffer_printf(&text, "Bz.key.action%d: a\n", i);
    Preferences resources = preferences_default();
    resources_read(&resources, &(ResourceText){.name = "mine", .text = buffer_bytes(&text)}, 1,
                   NULL, &notices);
    int lines = 0;
    for (const char *at = buffer_text(&notices); *at; at++)
        lines += *at == '\n';
    assert_int_equal(lines, 10);
    buffer_free(&text);
    buffer_free(&notices);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_defaults_are_the_manuals),
        cmocka_unit_test(every_resource_reads_alike_however_the_file_was_saved),
        cmocka_unit_test(letter_case_does_not_matter),
        cmocka_unit_test(classes_and_wildcards_match_and_the_closer_entry_wins),
        cmocka_unit_test(a_backslash_joins_lines_and_later_numbers_stay_true),
        cmocka_unit_test(a_volume_outside_0_to_10_is_ignored),
        cmocka_unit_test(a_bad_line_is_named_and_the_others_still_count),
        cmocka_unit_test(in_the_servers_database_only_our_own_faults_are_told),
        cmocka_unit_test(a_message_cannot_carry_an_escape_code),
        cmocka_unit_test(a_file_of_nothing_but_faults_gives_ten_lines),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
