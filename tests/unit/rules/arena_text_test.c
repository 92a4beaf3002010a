#include "rules/arena_grid.h"
#include "rules/arena_seed.h"
#include "rules/arena_text.h"
#include "rules/tank.h"
#include "support/check.h"
#include "support/scratch.h"
#include "support/stock.h"

#define START "bz-arena 1\nsize 200\n"
// Three sides of a yard 40 m square about the centre; the north is open.
#define YARD START "wall -20 0 44 4 6 90\nwall 20 0 44 4 6 90\nwall 0 -20 44 4 6\n"

static Arena arena, other;

static void parse(Arena *into, Bytes text) {
    Error error;
    if (!arena_parse(into, "my.arena", text, &error))
        fail_msg("%s", error.text);
}

static void assert_refused(Bytes text, const char *place, const char *cause) {
    Error error = {0};
    arena_init(&arena, 333);
    assert_false(arena_parse(&arena, "my.arena", text, &error));
    assert_contains(error.text, place);
    assert_contains(error.text, cause);
    assert_float_equal(arena.size_m, 333, 0);
}

static uint32_t written_hash(const Arena *written) {
    Buffer text = {0};
    arena_write(written, &text);
    const uint32_t hash = bytes_hash(buffer_bytes(&text));
    buffer_free(&text);
    return hash;
}

static void assert_reads_back_the_same(void) {
    Buffer text = {0};
    arena_write_themed(&arena, &text);
    parse(&other, buffer_bytes(&text));
    assert_memory_equal(&other, &arena, sizeof arena);
    buffer_free(&text);
}

// After half a turn, the bases have changed places and every obstacle stands where one stood.
static void assert_fair(void) {
    assert_true(vec_length(vec_add(arena.bases[TEAM_RED], arena.bases[TEAM_BLUE])) == 0);
    for (int i = 0; i < arena.obstacle_count; i++) {
        const Obstacle *a = &arena.obstacles[i];
        bool matched = false;
        for (const Obstacle *b = arena.obstacles; b < arena.obstacles + arena.obstacle_count; b++)
            matched |= a->kind == b->kind && a->at.x == -b->at.x && a->at.y == -b->at.y &&
                       a->length_m == b->length_m && a->width_m == b->width_m &&
                       fmodf(a->turn_deg, 180) == fmodf(b->turn_deg, 180);
        assert_true(matched);
    }
}

TEST(a_version_1_file_gives_this_arena_and_is_written_in_one_form) {
    Buffer sample = must_read("tests/samples/version-1.arena"), written = {0};
    parse(&arena, buffer_bytes(&sample));
    arena_write(&arena, &written);
    assert_string_equal(written.data, "bz-arena 1\nsize 200\nbase-size 20\n"
                                      "base red -80 80\nbase blue 80 -80.50\n"
                                      "# kind x y length width height turn\n"
                                      "tower 0 0 12 12 30 0\n"
                                      "block 40 10 20.25 8 9 330\n"
                                      "wall -20 60 30 3 6 90\nwall 20 -60 30 3 6 270\n"
                                      "crystal 70 30 10 8 14 15\ncrystal -30 70 10 8 14 105\n"
                                      "crystal -70 -30 10 8 14 195\ncrystal 30 -70 10 8 14 285\n"
                                      "pyramid -60 -70 16 16 12 0\n");
    assert_reads_back_the_same();
    buffer_free(&sample);
    buffer_free(&written);
}

TEST(an_arena_reads_the_same_however_it_was_saved) {
    Buffer sample = must_read("tests/samples/version-1.arena");
    parse(&arena, buffer_bytes(&sample));
    for (int form = 0; form < SAVED_FORMS; form++) {
        Buffer saved = saved_form(sample.data, form);
        parse(&other, buffer_bytes(&saved));
        assert_int_equal(written_hash(&other), written_hash(&arena));
        buffer_free(&saved);
    }
    parse(&arena, bytes_of_text(START "base red -60 -60.5\nblock 0 -0.5 10.25 4 5\n"));
    parse(&other,
          bytes_of_text("BZ-Arena 1\nSIZE 200\nBase RED -60 -60,5\nBlock 0 -0,5 10,25 4 5"));
    assert_int_equal(written_hash(&other), written_hash(&arena));
    assert_reads_back_the_same();
    buffer_free(&sample);
}

TEST(an_obstacle_on_the_centre_is_not_copied) {
    parse(&arena, bytes_of_text(START "symmetry 4\ntower 0 0 9 9 9\n"));
    assert_int_equal(arena.obstacle_count, 1);
}

TEST(a_bad_arena_is_refused_with_its_line_and_cause) {
    static const struct {
        const char *text, *place, *cause;
    } cases[] = {
        {"", ":1:", "begins with 'bz-arena 1'"},
        {"bz-rules 1\n", ":1:", "begins with 'bz-arena 1'"},
        {"bz-arena 2\nsize 200\n", ":1:", "needs a later bz"},
        {"bz-arena 1\n", ":1:", "size is missing"},
        {"bz-arena 1\n\nblock 0 0 5 5 5\n", ":3:", "size comes first"},
        {"bz-arena 1\nsize 20\n", ":2:", "from 160 to 4000"},
        {"bz-arena 1\nsize 4001\n", ":2:", "from 160 to 4000"},
        {"bz-arena 1\nsize 1,200\n", ":2:", "not '1,200'"},
        {"bz-arena 1\nsize 200.5\n", ":2:", "whole metres"},
        {START "size 300\n", ":3:", "already set on line 2"},
        {START "blok 0 0 5 5 5\n", ":3:", "not 'blok'"},
        {START "block 0 0 5 5\n", ":3:", "X Y LENGTH WIDTH HEIGHT [TURN]"},
        {START "block 0 0 5 5 5 0 1 2 3 4\n", ":3:", "X Y LENGTH WIDTH HEIGHT [TURN]"},
        {START "block 0 0 -5 5 5\n", ":3:", "length must be from 1 to 400"},
        {START "block 0 0 5 5 nan\n", ":3:", "height takes a number"},
        {START "block 101 0 5 5 5\n", ":3:", "on the field"},
        {START "symmetry 3\n", ":3:", "1, 2 or 4"},
        {START "base green 0 0\n", ":3:", "red or blue"},
        {START "base red 0\n", ":3:", "base red|blue X Y"},
        {START "base red -90 0\n", ":3:", "red base reaches off the field"},
        {START "base-size 100\n", ":3:", "reaches off the field"},
        {START "base red 50 50\n", ":3:", "bases overlap"},
        {START "tower 0 0 9 9 9\nwall 60 60 100 3 6 135\n", ":4:", "stands in the blue base"},
        {START "block -60 -60 70 70 9\n", ":3:", "stands in the red base"},
        {START "crystal -50 -50 2 2 9\n", ":3:", "stands in the red base"},
        {START "base blue 60 60\nwall 0 0 300 3 6 135\n", ":3:", "no way from one base"},
        {START "wall -53 0 100 3 6\nwall 53 0 100 3 6\n", ":2:", "no way from one base"},
        {YARD "wall 0 20 44 4 6\n", ":3:", "sealed in"},
        {START "base-size 16\nbase red -90 0\nbase blue 90 0\n"
               "symmetry 2\nblock 0 54 200 92 9\n",
         ":2:", "no room to spawn"},
    };
    for (int i = 0; i < COUNT(cases); i++)
        assert_refused(bytes_of_text(cases[i].text), cases[i].place, cases[i].cause);
}

TEST(a_yard_with_a_gate_and_a_pocket_too_small_to_spawn_in_are_allowed) {
    parse(&arena, bytes_of_text(YARD "wall -9 20 24 4 6\n"));
    assert_int_equal(arena.obstacle_count, 4);
    parse(&arena, bytes_of_text(START "symmetry 4\nwall 0 8 20 4 6\n"));
    assert_true(arena_fits(&arena, (Vec2){0}, TANK_RADIUS_M));
}

TEST(a_gap_of_15_m_is_a_way_through_at_any_angle) {
    for (int turn_deg = 90; turn_deg <= 180; turn_deg += 3) {
        const Vec2 along = vec_from_angle(RADIANS((float)turn_deg));
        const float shift_m = (float)(turn_deg % 7) * 0.6f;
        Buffer text = {0};
        buffer_printf(&text, START);
        for (int side = -1; side <= 1; side += 2) {
            const Vec2 at = vec_scale(along, (float)side * 87.5f + shift_m);
            buffer_printf(&text, "block %.2f %.2f 160 30 6 %d\n", (double)at.x, (double)at.y,
                          turn_deg);
        }
        parse(&arena, buffer_bytes(&text));
        assert_int_equal(arena.obstacle_count, 2);
        buffer_free(&text);
    }
}

TEST(an_arena_holds_1024_obstacles_and_256_kib) {
    Buffer text = {0};
    buffer_printf(&text, "bz-arena 1\nsize 1200\n");
    for (int i = 0; i < 1024; i++)
        buffer_printf(&text, "tower %d %d 4 4 9\n", i % 32 * 30 - 480, i / 32 * 30 - 480);
    parse(&arena, buffer_bytes(&text));
    assert_int_equal(arena.obstacle_count, 1024);
    buffer_printf(&text, "tower 1 1 4 4 9\n");
    assert_refused(buffer_bytes(&text), ":1027:", "at most 1024 obstacles");
    buffer_printf(&text, "%*s", 256 * 1024, "");
    assert_refused(buffer_bytes(&text), "my.arena", "at most 256 KiB");
    buffer_free(&text);
}

TEST(every_shipped_arena_is_playable_and_fair) {
    for (int i = 0; i < STOCK_ARENAS; i++) {
        stock_arena(&arena, stock_arena_names[i]);
        assert_fair();
        assert_reads_back_the_same();
    }
}

TEST(classic_has_every_kind_of_obstacle_and_its_bases_in_opposing_corners) {
    stock_arena(&arena, "classic");
    unsigned kinds = 0;
    for (int i = 0; i < arena.obstacle_count; i++)
        kinds |= 1U << arena.obstacles[i].kind;
    assert_int_equal(kinds, (1U << OBSTACLE_KINDS) - 1);
    assert_true(vec_distance(arena.bases[TEAM_RED], arena.bases[TEAM_BLUE]) > arena.size_m);
}

TEST(a_seeded_arena_is_playable_fair_and_reachable_everywhere) {
    uint32_t last_hash = 0;
    for (uint32_t seed = 0; seed < 100; seed++) {
        arena_from_seed(&arena, seed * seed * 433494437U);
        assert_in_range(arena.obstacle_count, 20, 250);
        assert_false(arena_sees(&arena, arena.bases[TEAM_RED], arena.bases[TEAM_BLUE]));
        assert_fair();
        assert_reads_back_the_same();
        ArenaGrid grid;
        arena_grid_init(&grid, &arena);
        assert_null(memchr(grid.cells, CELL_CUT_OFF, (size_t)grid.side * (size_t)grid.side));
        arena_grid_free(&grid);
        assert_int_not_equal(written_hash(&arena), last_hash);
        last_hash = written_hash(&arena);
    }
}

// Players meet by these hashes. A change here parts them from those with an earlier release.
TEST(a_seed_gives_the_same_arena_on_every_machine_and_in_every_release) {
    uint32_t all = 0;
    for (uint32_t seed = 0; seed < 50; seed++) {
        arena_from_seed(&arena, seed - 1);
        all = all * 31 + written_hash(&arena);
    }
    assert_int_equal(all, 0xdae89d73U);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_version_1_file_gives_this_arena_and_is_written_in_one_form),
        cmocka_unit_test(an_arena_reads_the_same_however_it_was_saved),
        cmocka_unit_test(an_obstacle_on_the_centre_is_not_copied),
        cmocka_unit_test(a_bad_arena_is_refused_with_its_line_and_cause),
        cmocka_unit_test(a_yard_with_a_gate_and_a_pocket_too_small_to_spawn_in_are_allowed),
        cmocka_unit_test(a_gap_of_15_m_is_a_way_through_at_any_angle),
        cmocka_unit_test(an_arena_holds_1024_obstacles_and_256_kib),
        cmocka_unit_test(every_shipped_arena_is_playable_and_fair),
        cmocka_unit_test(classic_has_every_kind_of_obstacle_and_its_bases_in_opposing_corners),
        cmocka_unit_test(a_seeded_arena_is_playable_fair_and_reachable_everywhere),
        cmocka_unit_test(a_seed_gives_the_same_arena_on_every_machine_and_in_every_release),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
