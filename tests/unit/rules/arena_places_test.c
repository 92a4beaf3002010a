// Themes, ground and teleporters in an arena's file: docs/arenas.md.
#include "rules/arena_grid.h"
#include "rules/arena_text.h"
#include "store/game_file.h"
#include "support/check.h"
#include "support/scratch.h"
#include "support/stock.h"

#define START "bz-arena 1\nsize 240\n"
#define TWO START "teleporter a 0 -50 12\nteleporter b 0 50 12\n"
#define SPLIT TWO "wall 0 0 240 3 6\n"

static Arena arena, other;

static void parse(Arena *into, const char *text) {
    Error error;
    if (!arena_parse(into, "my.arena", bytes_of_text(text), &error))
        fail_msg("%s", error.text);
}

static void assert_refused(const char *text, const char *message) {
    Error error = {0};
    assert_false(arena_parse(&arena, "my.arena", bytes_of_text(text), &error));
    assert_contains(error.text, message);
}

static void assert_reads_back_the_same(void) {
    Buffer text = {0};
    arena_write_themed(&arena, &text);
    parse(&other, text.data);
    assert_memory_equal(&other, &arena, sizeof arena);
    buffer_free(&text);
}

TEST(the_sample_gives_this_arena_however_it_was_saved) {
    Buffer sample = must_read("tests/samples/places.arena"), written = {0};
    parse(&arena, sample.data);
    arena_write(&arena, &written);
    assert_string_equal(strstr(written.data, "road"),
                        "road 0 0 280 14.50 45\nmud 60 -20 30 20 0\nmud -60 20 30 20 180\n"
                        "ice -20 80 40 40 330\nice 20 -80 40 40 150\n"
                        "water 100 -100 50 50 0\nwater -100 100 50 50 180\n"
                        "plain 100 -100 10 10 0\nplain -100 100 10 10 180\n"
                        "teleporter t1 120 0 14 90\nteleporter t2 -120 0 14 270\n"
                        "teleporter t3 0 120 10 180\nteleporter t4 0 -120 10 0\n"
                        "teleporter t5 40 40 20.50 0\nteleporter t6 -40 -40 20.50 180\n"
                        "link t1 t2\nlink t3.front t6.back\nlink t4.front t5.back\n");
    assert_string_equal(arena.theme, "snow");
    assert_reads_back_the_same();
    for (int form = 0; form < SAVED_FORMS; form++) {
        Buffer saved = saved_form(sample.data, form);
        assert_true(arena_parse(&other, "saved", buffer_bytes(&saved), &(Error){0}));
        assert_memory_equal(&other, &arena, sizeof arena);
        buffer_free(&saved);
    }
    buffer_free(&sample);
    buffer_free(&written);
}

TEST(a_theme_is_not_hashed_and_is_a_remark_to_a_release_that_could_read_the_rest) {
    Buffer plain = {0}, hashed = {0}, themed = {0};
    parse(&other, START "block 0 0 9 9 9\n#! theme\n#!/bin/sh\n");
    parse(&arena, "bz-arena 1\ntheme Mars\nsize 240\nblock 0 0 9 9 9\n");
    arena_write_themed(&other, &plain);
    arena_write(&arena, &hashed);
    arena_write_themed(&arena, &themed);
    assert_string_equal(hashed.data, plain.data);
    assert_string_equal(themed.data + plain.size, "#! theme mars\n");
    assert_reads_back_the_same();
    parse(&arena, START "theme ../../a-name-that-no-theme-could-have\n");
    assert_string_equal(arena.theme, "");
    buffer_free(&plain);
    buffer_free(&hashed);
    buffer_free(&themed);
}

TEST(whatever_faces_lead_to_reads_back_the_same) {
    enum { CHOICES = 5 }; // four faces, or none
    parse(&arena, TWO);
    for (int all = 0; all < CHOICES * CHOICES * CHOICES * CHOICES; all++) {
        for (int face = 0, rest = all; face < 4; face++, rest /= CHOICES)
            arena.teleporters[face / 2].leads_to[face % 2] = rest % CHOICES - 1;
        Buffer text = {0};
        arena_write(&arena, &text);
        assert_true(arena_parse_draft(&other, "two", buffer_bytes(&text), &(Error){0}));
        assert_memory_equal(other.teleporters, arena.teleporters, sizeof arena.teleporters);
        buffer_free(&text);
    }
}

TEST(a_link_between_copies_goes_round_with_them) {
    parse(&arena, START "symmetry 4\nteleporter a 60 0 12 90\nlink a.front a'.back\n");
    for (int i = 0; i < 4; i++) {
        assert_int_equal(arena.teleporters[i].leads_to[0], (i + 1) % 4 * 2 + 1);
        assert_int_equal(arena.teleporters[i].leads_to[1], FACE_NONE);
    }
}

TEST(a_way_may_lead_through_teleporters_if_there_is_one_back) {
    parse(&arena, SPLIT "link a b\n");
    ArenaGrid grid;
    arena_grid_init(&grid, &arena);
    assert_null(memchr(grid.cells, CELL_CUT_OFF, (size_t)grid.side * (size_t)grid.side));
    arena_grid_free(&grid);
    parse(&arena, SPLIT "link a.front b.front\nlink b.back a.back\n");
    assert_refused(SPLIT, "no way from one base");
    assert_refused(SPLIT "link a.front b.front\n", "no way from one base");
    assert_refused(SPLIT "link b.front a.front\n", "no way from one base");
}

TEST(a_teleporter_that_fills_a_gate_is_no_way_through_it) {
#define GATE START "symmetry 2\nblock 67 0 106 30 9\nsymmetry 1\nteleporter gate 0 0 20\n"
    parse(&arena, GATE);
    assert_refused(GATE "link gate gate\n", "no way from one base");
}

TEST(a_bad_line_is_refused_with_its_number_and_cause) {
    static const char *const cases[][2] = {
        {START "theme\n", ":3: expected 'theme NAME'"},
        {START "theme snow\ntheme moon\n", ":4: theme was already set on line 3"},
        {START "lava 0 0 9 9\n", "water; not 'lava'"},
        {START "mud 0 0 9\n", ":3: expected 'mud X Y LENGTH WIDTH [TURN]'"},
        {START "ice 0 0 9 0\n", ":3: width must be from 1 to 4000"},
        {START "teleporter 0 0 12 90\n", ":3: a teleporter's name is a word"},
        {START "teleporter a 0 0 7\n", ":3: width must be from 8 to 60"},
        {START "teleporter a -80 -80 12\n", ":3: this teleporter stands in a base"},
        {TWO "teleporter A 9 9 12\n", ":5: A was already set on line 3"},
        {TWO "link a c\n", ":5: no teleporter above this line is called 'c'"},
        {TWO "link a a'\n", ":5: symmetry made no such copy"},
        {TWO "link a.top b.back\n", ":5: a face is NAME.front or NAME.back, not 'a.top'"},
        {TWO "link a b.back\n", ":5: a link joins two teleporters"},
        {TWO "link a b\nlink a.front b.back\n",
         ":6: one of these faces already leads elsewhere, by line 5"},
        {TWO "link a.back b.front\nblock 0 62 4 4 9\n", ":4: this teleporter needs 12.5 m"},
        {TWO "link a b\nblock 11 -50 4 4 9\n", ":3: this teleporter needs"},
        {TWO "teleporter c 0 55 12\nlink a b\nlink c c\n", ":4: this teleporter needs"},
        {TWO "base red -90 -90\nbase blue 90 -90\nwall 0 0 240 3 6\nlink a.front b.front\n",
         ":4: there is no way from the bases to this teleporter and back"},
    };
    for (int i = 0; i < COUNT(cases); i++)
        assert_refused(cases[i][0], cases[i][1]);
    parse(&arena, TWO "link a.back b.back\nblock 0 62 4 4 9\n");
}

TEST(an_arena_holds_128_patches_and_32_teleporters) {
    Buffer text = {0};
    buffer_printf(&text, START "symmetry 4\n");
    for (int i = 1; i <= 32; i++)
        buffer_printf(&text, "mud %d 0 5 5\n", i);
    for (int i = 1; i <= 8; i++)
        buffer_printf(&text, "teleporter t%d %d 0 8\n", i, 12 * i);
    parse(&arena, text.data);
    assert_refused(path_format("%sice 0 0 5 5\n", text.data).text, "at most 128 patches");
    assert_refused(path_format("%steleporter z 0 0 8\n", text.data).text, "at most 32 teleporters");
    buffer_free(&text);
}

TEST(each_arena_for_the_modes_has_a_theme_low_roofs_ground_and_teleporters) {
    static const char *const arenas[][2] = {
        {"circuit", "vector"}, {"lake", "snow"}, {"crater", "moon"}, {"harbour", "night"}};
    const float jump_m = stock_rules("party").jump_height_m;
    for (int i = 0; i < COUNT(arenas); i++) {
        stock_arena(&arena, arenas[i][0]);
        int low_roofs = 0;
        for (const Obstacle *it = arena.obstacles; it < arena.obstacles + arena.obstacle_count;
             it++)
            low_roofs += obstacle_has_roof(it) && it->height_m < jump_m;
        assert_string_equal(arena.theme, arenas[i][1]);
        assert_true(low_roofs >= 8 && arena.patch_count > 0 && arena.teleporter_count > 0);
        assert_true(vec_length(vec_add(arena.bases[TEAM_RED], arena.bases[TEAM_BLUE])) == 0);
        assert_reads_back_the_same();
    }
}

TEST(a_home_made_arena_goes_by_its_bare_name_unless_that_is_built_in) {
    static Game game;
    const char *const names[] = {"mine", "pit"};
    for (int i = 0; i < COUNT(names); i++) {
        const Path path = path_format("%s/%s.arena", game_home_arenas().text, names[i]);
        assert_true(file_replace(path.text, bytes_of_text(TWO), &(Error){0}));
        assert_true(game_load_arena(&game, names[i], &(Error){0}));
        assert_string_equal(game.spec.arena.title, names[i]);
        assert_int_equal(game.home_made_arena, i == 0);
        assert_int_equal(game.arena.teleporter_count, i == 0 ? 2 : 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_sample_gives_this_arena_however_it_was_saved),
        cmocka_unit_test(
            a_theme_is_not_hashed_and_is_a_remark_to_a_release_that_could_read_the_rest),
        cmocka_unit_test(whatever_faces_lead_to_reads_back_the_same),
        cmocka_unit_test(a_link_between_copies_goes_round_with_them),
        cmocka_unit_test(a_way_may_lead_through_teleporters_if_there_is_one_back),
        cmocka_unit_test(a_teleporter_that_fills_a_gate_is_no_way_through_it),
        cmocka_unit_test(a_bad_line_is_refused_with_its_number_and_cause),
        cmocka_unit_test(an_arena_holds_128_patches_and_32_teleporters),
        cmocka_unit_test(each_arena_for_the_modes_has_a_theme_low_roofs_ground_and_teleporters),
        SCRATCH_TEST(a_home_made_arena_goes_by_its_bare_name_unless_that_is_built_in),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
