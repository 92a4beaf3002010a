// Files that are dropped on the window, and the logos to choose among.
#include "app/desk.h"
#include "store/image.h"
#include "store/logo_file.h"
#include "support/check.h"
#include "support/pilot.h"
#include "support/scratch.h"

#include <stdio.h>
#include <sys/stat.h>

enum { SHIPPED = 10, SIDE = 32 };

typedef struct {
    Pilot *pilot;
    Desk desk;
} Sitting;

static Sitting open_settings(void) {
    Sitting sitting = {.pilot = pilot_create(&visit_lan)};
    desk_open(&sitting.desk, &sitting.pilot->cockpit.preferences);
    pilot_tap(sitting.pilot, KEY_F1 + 2);
    desk_show_gallery(&sitting.desk, &sitting.pilot->cockpit);
    return sitting;
}

static void close_settings(Sitting *sitting) {
    desk_close(&sitting->desk);
    pilot_destroy(sitting->pilot);
}

// Black on white: a square that lies so far from the top left corner.
static Path draw_picture(const char *name, int margin) {
    uint8_t pixels[SIDE * SIDE * 4];
    for (int i = 0; i < COUNT(pixels); i++) {
        const int x = i / 4 % SIDE - margin, y = i / 4 / SIDE - margin;
        pixels[i] = x >= 0 && x < 20 && y >= 0 && y < 20 ? 0 : 255;
    }
    const Path path = scratch_path(name);
    assert_true(image_write_png(path.text, &(Image){SIDE, SIDE, pixels}, &(Error){0}));
    return path;
}

// Returns the logo that is chosen afterwards.
static const char *drop(Sitting *sitting, Path path) {
    desk_take_drop(&sitting->desk, &sitting->pilot->cockpit, path.text);
    pilot_wait(sitting->pilot, 20);
    return sitting->pilot->cockpit.changes.logo;
}

static int cover_at_middle(const char *name) {
    Emblem emblem;
    assert_true(logo_file_load(name, &emblem, &(Error){0}));
    return emblem_cover(&emblem, EMBLEM_SIZE / 2, EMBLEM_SIZE / 2);
}

TEST(a_dropped_picture_becomes_the_logo_joins_the_gallery_and_outlives_its_file) {
    Sitting sitting = open_settings();
    assert_int_equal(sitting.pilot->cockpit.gallery->count, SHIPPED);
    const Path picture = draw_picture("my crest.png", 6);
    assert_string_equal(drop(&sitting, picture), "my crest.bzl");
    assert_string_equal(drop(&sitting, picture), "my crest.bzl");
    assert_int_equal(sitting.pilot->cockpit.gallery->count, SHIPPED + 1);
    assert_non_null(pilot_label(sitting.pilot, "my crest"));
    assert_int_equal(remove(picture.text), 0);
    assert_int_equal(cover_at_middle("my crest"), 3);
    close_settings(&sitting);
}

TEST(a_drop_takes_the_place_of_no_other_logo) {
    Sitting sitting = open_settings();
    assert_string_equal(drop(&sitting, draw_picture("fox.png", 6)), "fox-2.bzl");
    assert_string_equal(drop(&sitting, draw_picture("fox.png", 4)), "fox-3.bzl");
    assert_string_equal(drop(&sitting, path_format("tests/samples/house.bzl")), "house.bzl");
    close_settings(&sitting);
}

TEST(a_mark_that_was_guessed_is_swapped_by_a_second_drop) {
    Sitting sitting = open_settings();
    const Path picture = draw_picture("corner.png", 0);
    const int first = cover_at_middle(drop(&sitting, picture));
    assert_non_null(pilot_label(sitting.pilot, "Drop it again"));
    assert_int_equal(cover_at_middle(drop(&sitting, picture)), 3 - first);
    close_settings(&sitting);
}

TEST(a_files_name_cannot_add_a_line_to_the_settings_or_hide_the_logo) {
    Sitting sitting = open_settings();
    assert_string_equal(drop(&sitting, draw_picture(". a\nkeys modern.png", 6)),
                        "a\uFFFDkeys modern.bzl");
    assert_string_equal(drop(&sitting, draw_picture("...", 6)), "logo.bzl");
    close_settings(&sitting);
}

TEST(what_is_no_picture_is_refused_by_its_name_and_changes_nothing) {
    static const char *const names[] = {"letter.txt", "broken.bzl", "pipe", "gone.png",
                                        "blank.png"};
    Sitting sitting = open_settings();
    scratch_write(names[0], bytes_of_text("Dear Ada"));
    scratch_write(names[1], bytes_of_text("Dear Ada"));
    assert_int_equal(mkfifo(scratch_path(names[2]).text, 0600), 0);
    draw_picture(names[4], SIDE);
    for (int i = 0; i < COUNT(names); i++) {
        drop(&sitting, scratch_path(names[i]));
        assert_non_null(pilot_label(sitting.pilot, names[i]));
    }
    assert_false(sitting.pilot->cockpit.requests & REQUEST_SAVE);
    assert_false(file_exists(logo_file_own("").text));
    close_settings(&sitting);
}

TEST(the_gallery_leaves_out_what_is_broken_or_could_not_be_found_again) {
    Buffer house = must_read("tests/samples/house.bzl");
    scratch_write(".local/state/bz/logos/broken.bzl", bytes_of_text("Dear Ada"));
    scratch_write(".local/state/bz/logos/fox.bzl", buffer_bytes(&house));
    scratch_write(".local/state/bz/logos/two\nlines.bzl", buffer_bytes(&house));
    scratch_write(".local/state/bz/logos/House.BZL", buffer_bytes(&house));
    Sitting sitting = open_settings();
    assert_int_equal(sitting.pilot->cockpit.gallery->count, SHIPPED + 1);
    assert_string_equal(sitting.pilot->cockpit.gallery->logos[SHIPPED].title, "House");
    close_settings(&sitting);
    buffer_free(&house);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_dropped_picture_becomes_the_logo_joins_the_gallery_and_outlives_its_file),
        SCRATCH_TEST(a_drop_takes_the_place_of_no_other_logo),
        SCRATCH_TEST(a_mark_that_was_guessed_is_swapped_by_a_second_drop),
        SCRATCH_TEST(a_files_name_cannot_add_a_line_to_the_settings_or_hide_the_logo),
        SCRATCH_TEST(what_is_no_picture_is_refused_by_its_name_and_changes_nothing),
        SCRATCH_TEST(the_gallery_leaves_out_what_is_broken_or_could_not_be_found_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
