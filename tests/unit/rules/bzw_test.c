// BZFlag's maps: bzw(5) and docs/arenas.md. A unit is 7/6 m, and sizes there are half-extents.
#include "rules/arena_text.h"
#include "rules/bzw/bzw.h"
#include "rules/teleport.h"
#include "store/game_file.h"
#include "support/check.h"
#include "support/scratch.h"

#define SAMPLE "tests/samples/courts.bzw"
#define WORLD "world\nsize 120\nend\n"
#define BOX(position, size) "box\nposition " position "\nsize " size "\nend\n"
#define BASE(colour, position) "base\ncolor " colour "\nposition " position "\nsize 18 18 0\nend\n"
#define TELEPORTER(name, position) "teleporter " name "\nposition " position "\nend\n"
#define LINK(from, to) "link\nfrom " from "\nto " to "\nend\n"
#define THREE WORLD TELEPORTER("a1", "-60 0 0") TELEPORTER("a2", "0 0 0") TELEPORTER("", "60 0 0")

static Arena arena, again;
static char note[BZW_NOTE_BYTES];

// Whatever it gives must be able to travel.
static void convert_bytes(Bytes text) {
    Error error;
    Buffer written = {0};
    if (!bzw_parse(&arena, note, "maps/my.bzw", text, &error))
        fail_msg("%s", error.text);
    arena_write(&arena, &written);
    if (!arena_parse(&again, "written", buffer_bytes(&written), &error))
        fail_msg("%s", error.text);
    assert_memory_equal(&again, &arena, sizeof arena);
    buffer_free(&written);
}

static void convert(const char *text) {
    convert_bytes(bytes_of_text(text));
}

static void assert_written(const char *lines) {
    Buffer written = {0};
    arena_write(&arena, &written);
    assert_contains(written.data, lines);
    buffer_free(&written);
}

static void assert_refused(Bytes text, const char *message) {
    Error error = {0};
    assert_false(bzw_parse(&arena, note, "my.bzw", text, &error));
    assert_contains(error.text, message);
}

TEST(a_map_becomes_this_arena_with_one_line_about_the_rest) {
    static Game game;
    assert_true(game_load_arena(&game, SAMPLE, &(Error){0}));
    arena = game.arena;
    assert_written("size 350\nbase-size 28\nbase red -133 0\nbase blue 133 0\n");
    assert_written("block 0 0 42 28 6 30\n");
    assert_written("wall -133 35 72.33 2.33 3 0\n");
    assert_written("wall 98 0 2.33 72.33 3 180\n");
    assert_written("pyramid 0 0 14 14 21 0\n");
    assert_written("teleporter t1 0 105 14 180\nteleporter t2 0 -105 14 0\n"
                   "link t1.front t2.front\nlink t1.back t2.front\nlink t2.front t1.back\n");
    assert_contains(game.arena_note, "courts.bzw: left out raised objects (1), ");
    assert_contains(game.arena_note, "weapons (1), options and unknown lines (1)");
    assert_true(game.home_made_arena);
    assert_true(game_load_arena(&game, "pit", &(Error){0}));
    assert_string_equal(game.arena_note, "");
}

TEST(a_map_reads_the_same_however_it_was_saved) {
    static Arena clean;
    Buffer sample = must_read(SAMPLE);
    convert_bytes(buffer_bytes(&sample));
    clean = arena;
    for (int form = 0; form < SAVED_FORMS; form++) {
        Buffer saved = saved_form(sample.data, form);
        convert_bytes(buffer_bytes(&saved));
        assert_memory_equal(&arena, &clean, sizeof arena);
        buffer_free(&saved);
    }
    buffer_free(&sample);
    convert("Box#one\nPOS 6e1 -1.2E+1 1e-05\nrot 0.0000123456789012345678901\nEnd");
    assert_written("size 934\n");
    assert_written("block 70 -14 70 70 4.71 0\n");
    assert_string_equal(note, "");
}

TEST(groups_nest_and_shifts_scales_and_spins_count_in_their_order) {
    convert(WORLD "define a\n" BOX(
        "12 0 0",
        "3 6 10") "enddef\n"
                  "define b\ngroup a\nscale 2 1 2\nspin 90 0 0 1\nshift 6 0 0\nend\nenddef\n"
                  "group b\nshift 0 6 0\nend\ngroup b\nspin 90 1 0 0\nend\n");
    assert_int_equal(arena.obstacle_count, 1);
    assert_written("block 7 35 14 14 10 90\n");
    assert_string_equal(note, "my.bzw: left out meshes and odd shapes (1)");
}

TEST(what_a_tank_drives_under_over_or_through_is_left_out) {
    convert(WORLD BOX("0 0 2", "6 6 8") BOX("30 0 2.1", "6 6 8") BOX("60 0 0", "6 6 0.2")
                BOX("500 0 0", "6 6 8") "box\ndrivethrough\nend\n"
                                        "mesh\ndrawInfo\nlod\nmatref a\nend\nend\nend\nend\n");
    assert_int_equal(arena.obstacle_count, 1);
    assert_string_equal(note, "my.bzw: left out raised objects (1), objects that stop no tank (3), "
                              "meshes and odd shapes (1)");
}

TEST(a_slab_under_the_whole_map_is_the_ground) {
    convert(WORLD BOX("0 0 0", "120 120 10") BOX("0 0 10", "6 6 12"));
    assert_int_equal(arena.obstacle_count, 1);
    assert_written("block 0 0 14 14 6 0\n");
}

TEST(a_long_wall_comes_in_pieces_and_a_huge_world_shrinks) {
    convert(BOX("0 0 0", "300 1.5 10"));
    assert_written("wall -175 0 350 3.50 5 0\nwall 175 0 350 3.50 5 0\n");
    convert("world\nsize 4000\nend\n" BOX("2000 0 0", "10 10 10"));
    assert_written("block 1000 0 10 10 5 0\n");
}

TEST(of_four_bases_red_and_the_farthest_stay) {
    convert(WORLD BASE("3", "0 90 0") BASE("1", "-90 0 20") BASE("2", "90 0 0")
                BASE("4", "0 -90 0"));
    assert_written("base-size 42\nbase red -105 0\nbase blue 105 0\n");
    assert_string_equal(note, "my.bzw: left out bases (2)");
}

TEST(a_base_with_something_in_it_shrinks_or_else_moves) {
    convert(WORLD BASE("1", "-90 0 0") BOX("-72 0 0", "3 3 9"));
    assert_written("base-size 34\nbase red -105 0\nbase blue 105 0\n");
    convert(WORLD BASE("1", "-90 0 0") BOX("-90 0 0", "3 3 9"));
    assert_int_equal(arena.obstacle_count, 1);
    assert_in_range(vec_distance(arena.bases[TEAM_RED], (Vec2){-105, 0}), 23, 35);
}

TEST(a_gap_is_cut_to_a_sealed_place_and_the_rest_of_its_walls_stay) {
    convert(WORLD BOX("0 30 0", "31 1 6") BOX("0 -30 0", "31 1 6") BOX("30 0 0", "1 31 6")
                BOX("-30 0 0", "1 31 6"));
    assert_string_equal(note, "my.bzw: left out bits of wall round sealed places (1)");
    float wall_m = 0;
    for (int i = 0; i < arena.obstacle_count; i++)
        wall_m += fmaxf(arena.obstacles[i].length_m, arena.obstacles[i].width_m);
    assert_in_range(wall_m, 4 * 72 - 24, 4 * 72 - 12);
}

TEST(a_room_that_teleporters_serve_stays_sealed) {
    convert(WORLD BOX("0 0 0", "120 1 6") TELEPORTER("a", "0 -60 0") TELEPORTER("b", "0 60 0")
                LINK("a", "b:f") LINK("b", "a:f"));
    assert_int_equal(arena.obstacle_count, 1);
    assert_string_equal(note, "");
}

TEST(links_go_by_number_name_or_pattern) {
    convert(THREE LINK("1", "4") LINK("/t2:b", "a2:b") LINK("a9:f", "0"));
    assert_written("\nlink t1.back t3.front\nlink t3.back t2.back\n");
    assert_string_equal(note, "my.bzw: left out links (1)");
    assert_float_equal(teleport_face(&arena, 0).heading_rad, 0, 1e-4);
    convert(THREE LINK("a?:f", "*2*b"));
    assert_written("\nlink t1.front t2.back\nlink t2.front t3.back\n");
    convert(THREE LINK("*", "*"));
    for (int face = 0; face < 6; face++)
        assert_int_equal(arena.teleporters[face / 2].leads_to[face % 2], (face / 2 + 1) % 3 * 2);
}

TEST(teleporters_that_led_upstairs_move_off_the_wall_and_lead_to_each_other) {
    convert(WORLD TELEPORTER("", "-119 0 0") TELEPORTER("", "-119 0 30") TELEPORTER("", "119 0 0")
                TELEPORTER("", "119 0 30") LINK("0", "2") LINK("5", "7"));
    assert_string_equal(note, "my.bzw: left out teleporters (2), links (2)");
    assert_int_equal(arena.teleporters[0].leads_to[0], 3);
    assert_int_equal(arena.teleporters[1].leads_to[1], 0);
    assert_in_range(arena.teleporters[1].at.x, 120, 128);
}

TEST(of_too_many_obstacles_the_largest_stay) {
    Buffer text = {0};
    for (int i = 0; i < 1000; i++)
        buffer_printf(&text, "box\npos %d %d 0\nsize %d 1 9\nend\n", i % 32 * 20 - 320,
                      i / 32 * 20 - 320, i < 40 ? 1 : 3);
    convert(text.data);
    assert_string_equal(note, "my.bzw: left out objects over the limit (40)");
    for (int i = 0; i < arena.obstacle_count; i++)
        assert_float_equal(arena.obstacles[i].length_m, 7, 0);
    buffer_free(&text);
}

TEST(a_bad_map_is_refused_with_its_line_and_cause) {
    static const char *const cases[][2] = {
        {"", "my.bzw:1: there is no object"},
        {"bz-arena 1\nsize 200\n", "my.bzw:1: 'bz-arena' is no object"},
        {WORLD "box\nsize 1 2 3\n", "my.bzw:4: this box has no 'end'"},
        {"zone\npyramid\nend\n", "my.bzw:1: this zone has no 'end'"},
        {"box\nsize 1 2\nend\n", "my.bzw:2: size takes 3 numbers"},
        {"box\nrotation nan\nend\n", "my.bzw:2: rotation takes 1 number"},
        {"box\npos 1e30 0 0\nend\n", "of at most a million"},
        {WORLD "group a\nend\n", "my.bzw:4: no define is called 'a'"},
        {WORLD "define a\nbox\nend\n", "my.bzw:4: this define has no 'enddef'"},
        {"define a\ngroup a\nend\nenddef\ngroup a\nend\n", "at most 16 deep"},
        {WORLD BOX("0 60 0", "120 61 9") BOX("0 -60 0", "120 61 9"), "no room on the ground"},
    };
    for (int i = 0; i < COUNT(cases); i++)
        assert_refused(bytes_of_text(cases[i][0]), cases[i][1]);
}

TEST(groups_that_multiply_and_a_file_of_over_4_mib_are_refused) {
    Buffer text = {0};
    buffer_printf(&text, "define g0\nenddef\ngroup g15\nend\n");
    for (int level = 1; level <= 15; level++) {
        buffer_printf(&text, "define g%d\n", level);
        for (int i = 0; i < 10; i++)
            buffer_printf(&text, "group g%d\nend\n", level - 1);
        buffer_printf(&text, "enddef\n");
    }
    assert_refused(buffer_bytes(&text), "at most 16384 objects");
    buffer_printf(&text, "%*s", 4096 * 1024, "");
    assert_refused(buffer_bytes(&text), "at most 4096 KiB");
    buffer_free(&text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_map_becomes_this_arena_with_one_line_about_the_rest),
        cmocka_unit_test(a_map_reads_the_same_however_it_was_saved),
        cmocka_unit_test(groups_nest_and_shifts_scales_and_spins_count_in_their_order),
        cmocka_unit_test(what_a_tank_drives_under_over_or_through_is_left_out),
        cmocka_unit_test(a_slab_under_the_whole_map_is_the_ground),
        cmocka_unit_test(a_long_wall_comes_in_pieces_and_a_huge_world_shrinks),
        cmocka_unit_test(of_four_bases_red_and_the_farthest_stay),
        cmocka_unit_test(a_base_with_something_in_it_shrinks_or_else_moves),
        cmocka_unit_test(a_gap_is_cut_to_a_sealed_place_and_the_rest_of_its_walls_stay),
        cmocka_unit_test(a_room_that_teleporters_serve_stays_sealed),
        cmocka_unit_test(links_go_by_number_name_or_pattern),
        cmocka_unit_test(teleporters_that_led_upstairs_move_off_the_wall_and_lead_to_each_other),
        cmocka_unit_test(of_too_many_obstacles_the_largest_stay),
        cmocka_unit_test(a_bad_map_is_refused_with_its_line_and_cause),
        cmocka_unit_test(groups_that_multiply_and_a_file_of_over_4_mib_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
