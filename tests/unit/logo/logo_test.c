// The .bzl format, logos as pixels, and finding logo files.
#include "logo/bzl.h"
#include "logo/raster.h"
#include "store/logo_file.h"
#include "support/check.h"
#include "support/scratch.h"

#include <stdlib.h>
#include <sys/stat.h>

#define HOUSE "tests/samples/house.bzl"
#define HEAD "# BZLOGO Version 1.1\n"
#define TRIANGLE "3\n0 0\n100 0\n0 100\n"
#define END "RETENDTMESH\n"

static Logo must_parse(Bytes bytes) {
    Logo logo = {0};
    Error error;
    if (!bzl_read("x.bzl", bytes, &logo, &error))
        fail_msg("%s", error.text);
    return logo;
}

static uint32_t hash_of(Bytes bytes) {
    Logo logo = must_parse(bytes);
    Emblem emblem;
    raster_emblem(&logo, &emblem);
    logo_free(&logo);
    return emblem.hash;
}

static void assert_same_logo(const char *text, const char *plain) {
    assert_int_equal(hash_of(bytes_of_text(text)), hash_of(bytes_of_text(plain)));
}

// Each point's x is its number, so that a triangle reads as three digits.
static void assert_triangles(const char *text, const char *expected) {
    Logo logo = must_parse(bytes_of_text(text));
    Buffer seen = {0};
    LogoPoint c[3];
    for (LogoWalk walk = {.logo = &logo}; logo_next_triangle(&walk, c);)
        buffer_printf(&seen, "%d%d%d ", c[0].x, c[1].x, c[2].x);
    assert_string_equal(buffer_text(&seen), expected);
    buffer_free(&seen);
    logo_free(&logo);
}

static float preview_area(const Logo *logo) {
    Image image = raster_preview(logo);
    int sum = 0;
    for (int i = 0; i < image.width * image.height; i++)
        sum += image.rgba[4 * i];
    image_free(&image);
    return (float)sum / 255;
}

#define FIRST_THREE HEAD "BGNTMESH\n3\n0 0\n1 0\n2 0\n"

TEST(each_further_point_replaces_the_older_one) {
    assert_triangles(HEAD "BGNTMESH\n5\n0 0\n1 0\n2 0\n3 0\n4 0\n" END, "012 123 234 ");
}

TEST(a_swap_after_point_2_makes_the_last_triangle_1_3_4) {
    assert_triangles(FIRST_THREE "SWAPTMESH\n2\n3 0\n4 0\n" END, "012 123 134 ");
}

TEST(two_swaps_undo_each_other) {
    assert_triangles(FIRST_THREE "SWAPTMESH\n0\nSWAPTMESH\n2\n3 0\n4 0\n" END, "012 123 234 ");
}

TEST(a_new_mesh_forgets_the_last_one) {
    assert_triangles(FIRST_THREE "ENDBGNTMESH\n0\nSWAPTMESH\n3\n3 0\n4 0\n5 0\n" END, "012 345 ");
}

TEST(the_example_is_a_house_of_12500_and_a_triangle_of_6750) {
    Buffer file = must_read(HOUSE);
    Logo logo = must_parse(buffer_bytes(&file));
    assert_int_equal(logo.side, LOGO_RIGHT_SIDE);
    assert_float_equal(preview_area(&logo), 12500 + 6750, 40);
    logo_free(&logo);
    buffer_free(&file);
}

TEST(the_example_is_written_back_byte_for_byte) {
    Buffer file = must_read(HOUSE), written = {0};
    Logo logo = must_parse(buffer_bytes(&file));
    bzl_write(&logo, &written);
    assert_string_equal(written.data, file.data);
    logo_free(&logo);
    buffer_free(&file);
    buffer_free(&written);
}

TEST(an_emblem_has_y_up_and_no_seams) {
    Emblem house;
    assert_true(logo_file_load(HOUSE, &house, &(Error){0}));
    for (int y = 0; y < 50; y++)
        for (int x = 0; x < 50; x++)
            assert_int_equal(emblem_cover(&house, x, y), 3);
    assert_int_equal(emblem_cover(&house, 25, 70), 3); // the roof
    assert_int_equal(emblem_cover(&house, 2, 70), 0);
    assert_int_equal(emblem_cover(&house, 55, 25), 0); // the gap
    assert_int_equal(house.hash, emblem_hash(&house));
}

TEST(winding_overlap_and_empty_triangles_change_nothing) {
    const char *plain = HEAD "BGNTMESH\n" TRIANGLE END;
    assert_same_logo(HEAD "BGNTMESH\n3\n0 0\n0 100\n100 0\n" END, plain);
    assert_same_logo(HEAD "BGNTMESH\n3\n0 0\n0 100\n100 0\nENDBGNTMESH\n" TRIANGLE END, plain);
    assert_same_logo(HEAD "BGNTMESH\n4\n9 9\n9 9\n99 99\n255 255\nENDBGNTMESH\n" TRIANGLE END,
                     plain);
}

TEST(whatever_follows_the_last_command_is_ignored) {
    static const char padded[] = HEAD "BGNTMESH\n" TRIANGLE END "BGNTMESH\n-1\n\xff\0\0\0";
    assert_int_equal(hash_of((Bytes){(const uint8_t *)padded, sizeof padded}),
                     hash_of(bytes_of_text(HEAD "BGNTMESH\n" TRIANGLE END)));
}

TEST(a_logo_reads_the_same_however_it_was_saved) {
    Buffer file = must_read(HOUSE);
    for (int form = 0; form < SAVED_FORMS; form++) {
        Buffer saved = saved_form(file.data, form);
        assert_int_equal(hash_of(buffer_bytes(&saved)), hash_of(buffer_bytes(&file)));
        buffer_free(&saved);
    }
    buffer_free(&file);
    assert_same_logo("#bzlogo version 1,1\nleftside\n# mine\nbgntmesh\n" TRIANGLE "retendtmesh",
                     HEAD "LEFTSIDE\nBGNTMESH\n" TRIANGLE END);
}

TEST(a_broken_logo_is_refused_with_its_line_and_the_cause) {
    static const char *const cases[][2] = {
        {"", "x.bzl:1: this is not a logo"},
        {"BGNTMESH\n" TRIANGLE END, "x.bzl:1: this is not a logo"},
        {"# BZLOGO Version 10.1\n", "x.bzl:1: this logo is of version 10.1"},
        {HEAD "SWAPTMESH\n" TRIANGLE END, "x.bzl:2: expected BGNTMESH"},
        {HEAD "LEFTSIDE\nRIGHTSIDE\n", "x.bzl:3: expected BGNTMESH"},
        {HEAD "BGNTMESH 3\n", "x.bzl:2: BGNTMESH must stand alone"},
        {HEAD "BGNTMESH\n-3\n", "x.bzl:3: expected a count"},
        {HEAD "BGNTMESH\n400001\n", "x.bzl:3: more than the limit of 400000 points"},
        {HEAD "BGNTMESH\n1\n0 256\n", "x.bzl:4: '256' is not a whole number from 0 to 255"},
        {HEAD "BGNTMESH\n1\n-1 0\n", "x.bzl:4: '-1' is not"},
        {HEAD "BGNTMESH\n1\n1,5 0\n", "x.bzl:4: '1,5' is not"},
        {HEAD "BGNTMESH\n1\n1 2 3\n", "x.bzl:4: a point is two numbers"},
        {HEAD "BGNTMESH\n2\n0 0\n" END, "x.bzl:5: line 3 promises 2 points, but only 1 follow"},
        {HEAD "BGNTMESH\n1\n0 0\n7 7\n" END, "x.bzl:5: expected SWAPTMESH, ENDBGNTMESH or"},
        {HEAD "BGNTMESH\n" TRIANGLE, "x.bzl:6: the file ends before RETENDTMESH"},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        Error error;
        assert_false(bzl_read("x.bzl", bytes_of_text(cases[i][0]), &(Logo){0}, &error));
        assert_contains(error.text, cases[i][1]);
    }
}

TEST(a_logo_with_a_mesh_for_every_square_of_the_grid_loads) {
    Buffer text = {0};
    buffer_printf(&text, HEAD "BGNTMESH\n0\n");
    for (int y = 0; y < 255; y++)
        for (int x = 0; x < 255; x++)
            buffer_printf(&text, "ENDBGNTMESH\n4\n%d %d\n%d %d\n%d %d\n%d %d\n", x, y, x + 1, y, x,
                          y + 1, x + 1, y + 1);
    buffer_printf(&text, END);
    Logo logo = {0};
    assert_true(logo_file_read(scratch_write("big", buffer_bytes(&text)).text, &logo, &(Error){0}));
    assert_float_equal(preview_area(&logo), 255 * 255, 0.5);
    logo_free(&logo);
    buffer_free(&text);
}

TEST(a_bare_name_finds_a_shipped_logo_and_a_path_does_not) {
    Emblem by_name, by_path;
    Error error;
    assert_true(logo_file_load("star", &by_name, &error));
    assert_true(logo_file_load("logos/star.bzl", &by_path, &error));
    assert_int_equal(by_name.hash, by_path.hash);
    assert_false(logo_file_load("./star", &by_name, &error));
    assert_contains(error.text, "./star: No such file");
}

// Checks that the notices hold these words, one each, and that there are no more.
static Emblems *load_all(const char *const *expected) {
    Emblems *emblems = allocate(1, sizeof *emblems);
    EventQueue notices = {0};
    Event notice;
    logo_file_load_all(emblems, &notices);
    for (; *expected; expected++) {
        assert_true(event_next(&notices, &notice));
        assert_contains(notice.text, *expected);
    }
    assert_int_equal(notices.count, 0);
    event_queue_free(&notices);
    return emblems;
}

TEST(at_least_eight_logos_are_shipped) {
    Emblems *emblems = load_all((const char *[]){NULL});
    assert_in_range(emblems->added, 8, EMBLEMS_MAX);
    free(emblems);
}

TEST(bz_logo_dir_is_read_in_order_and_a_broken_file_costs_one_notice) {
    scratch_write("d.BZL", bytes_of_text(HEAD "RIGHTSIDE\nBGNTMESH\n" TRIANGLE END));
    scratch_write("a.bzl", bytes_of_text(HEAD "LEFTSIDE\nBGNTMESH\n" TRIANGLE END));
    scratch_write("b.bzl", bytes_of_text(HEAD "oops\n"));
    scratch_write("notes.txt", bytes_of_text("not a logo"));
    assert_int_equal(mkfifo(scratch_path("c.bzl").text, 0600), 0);
    setenv("BZ_LOGO_DIR", scratch_path("").text, 1);
    Emblems *emblems = load_all((const char *[]){"b.bzl:2: ", "c.bzl: this is not a file", NULL});
    assert_int_equal(emblems->added, 2);
    assert_int_equal(emblems->slots[0].side, LOGO_LEFT_SIDE);
    assert_int_equal(emblems->slots[1].side, LOGO_RIGHT_SIDE);
    free(emblems);
}

TEST(a_missing_bz_logo_dir_costs_one_notice) {
    setenv("BZ_LOGO_DIR", scratch_path("gone").text, 1);
    free(load_all((const char *[]){"gone: No such file", NULL}));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(each_further_point_replaces_the_older_one),
        SCRATCH_TEST(a_swap_after_point_2_makes_the_last_triangle_1_3_4),
        SCRATCH_TEST(two_swaps_undo_each_other),
        SCRATCH_TEST(a_new_mesh_forgets_the_last_one),
        SCRATCH_TEST(the_example_is_a_house_of_12500_and_a_triangle_of_6750),
        SCRATCH_TEST(the_example_is_written_back_byte_for_byte),
        SCRATCH_TEST(an_emblem_has_y_up_and_no_seams),
        SCRATCH_TEST(winding_overlap_and_empty_triangles_change_nothing),
        SCRATCH_TEST(whatever_follows_the_last_command_is_ignored),
        SCRATCH_TEST(a_logo_reads_the_same_however_it_was_saved),
        SCRATCH_TEST(a_broken_logo_is_refused_with_its_line_and_the_cause),
        SCRATCH_TEST(a_logo_with_a_mesh_for_every_square_of_the_grid_loads),
        SCRATCH_TEST(a_bare_name_finds_a_shipped_logo_and_a_path_does_not),
        SCRATCH_TEST(at_least_eight_logos_are_shipped),
        SCRATCH_TEST(bz_logo_dir_is_read_in_order_and_a_broken_file_costs_one_notice),
        SCRATCH_TEST(a_missing_bz_logo_dir_costs_one_notice),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
