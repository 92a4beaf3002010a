// The arena editor, worked by its inputs. A new field is 320 m wide, with bases at -120 -120 and
// 120 120, a grid of 10 m, the mirror set to two ways, and the block as the tool.
#include "base/random.h"
#include "rules/arena_text.h"
#include "support/check.h"
#include "support/hand.h"
#include "support/scratch.h"
#include "view/editor/gestures.h"

#include <stdlib.h>

#define LEFT KEY_MOUSE_LEFT
#define UNDO ('z' | KEY_CTRL)
#define REDO ('y' | KEY_CTRL)
#define AT(x, y) ((Vec2){x, y})

static int open_editor(void **state) {
    *state = editor_create();
    return 0;
}

static int close_editor(void **state) {
    editor_destroy(*state);
    return 0;
}

#define EDITOR_TEST(name) cmocka_unit_test_setup_teardown(name, open_editor, close_editor)

static Buffer text_of(const Sketch *sketch) {
    Buffer text = {0};
    sketch_write(sketch, &text);
    return text;
}

// The lines of the file that follow the bases.
static void assert_pieces(const Editor *editor, const char *expected) {
    Buffer text = text_of(&editor->sketch), pieces = {0};
    char *rest = strstr(text.data, "base blue");
    strsep(&rest, "\n");
    for (const char *line = NULL; (line = strsep(&rest, "\n"));)
        if (*line && *line != '#')
            buffer_printf(&pieces, "%s\n", line);
    assert_string_equal(buffer_text(&pieces), expected);
    buffer_free(&text);
    buffer_free(&pieces);
}

static void set_mirror(Editor *editor, MirrorKind kind) {
    while (editor->mirror != kind)
        hand_tap(editor, 'm');
}

static void drag_handle(Editor *editor, DragKind kind, Vec2 which, Vec2 by_m) {
    Handle handles[GESTURE_MOST_HANDLES];
    for (int count = gesture_handles(editor, handles), i = 0; i < count; i++)
        if (handles[i].hold.kind == kind && vec_distance(handles[i].hold.handle, which) == 0) {
            const Vec2 from_m = editor_on_field(editor, handles[i].at);
            hand_drag(editor, LEFT, from_m, vec_add(from_m, by_m));
            return;
        }
    fail_msg("there is no such handle");
}

TEST(a_click_places_a_piece_and_a_drag_draws_one_between_lines_of_the_grid) {
    Editor *editor = *state;
    set_mirror(editor, MIRROR_OFF);
    hand_click(editor, LEFT, AT(-62, 78));
    hand_tap(editor, '2');
    hand_drag(editor, LEFT, AT(1, 2), AT(29, 41));
    hand_tap(editor, '8');
    hand_drag(editor, LEFT, AT(98, -21), AT(43, -59));
    assert_pieces(editor, "block -60 80 20 20 8 0\nwall 15 20 50 4 7 53.13\nice 70 -40 60 40 0\n");
}

TEST(a_piece_is_moved_resized_turned_raised_and_removed) {
    Editor *editor = *state;
    set_mirror(editor, MIRROR_OFF);
    hand_drag(editor, LEFT, AT(0, 0), AT(40, 20));
    hand_drag(editor, LEFT, AT(25, 12), AT(-34, 43));
    assert_pieces(editor, "block -40 40 40 20 8 0\n");
    drag_handle(editor, DRAG_RESIZE, AT(1, -1), AT(21, -9));
    assert_pieces(editor, "block -30 35 60 30 8 0\n");
    drag_handle(editor, DRAG_TURN, AT(0, 0), AT(-40, -30));
    hand_tap(editor, KEY_PAGE_UP);
    hand_push(editor, (Task){TASK_WIDTH, -1});
    assert_pieces(editor, "block -30 35 60 28 9 90\n");
    hand_click(editor, KEY_MOUSE_RIGHT, AT(-30, 60));
    assert_pieces(editor, "");
}

TEST(each_mirror_draws_its_images_and_a_piece_at_the_centre_has_none) {
    static const char *const expected[MIRROR_KINDS] = {
        [MIRROR_OPPOSITE] = "block 60 20 20 20 8 0\nblock -60 -20 20 20 8 180\n",
        [MIRROR_FOURFOLD] = "block 60 20 20 20 8 0\nblock -60 -20 20 20 8 180\n"
                            "block -20 60 20 20 8 90\nblock 20 -60 20 20 8 270\n",
        [MIRROR_FLIP] = "block 60 20 20 20 8 0\nblock -20 -60 20 20 8 90\n",
        [MIRROR_OFF] = "block 60 20 20 20 8 0\n"};
    Editor *editor = *state;
    for (int kind = 0; kind < MIRROR_KINDS; kind++) {
        set_mirror(editor, (MirrorKind)kind);
        hand_click(editor, LEFT, AT(60, 20));
        assert_pieces(editor, expected[kind]);
        assert_int_equal(mirror_guess(&editor->sketch), kind);
        hand_drag(editor, LEFT, AT(60, 20), AT(0, 0));
        assert_pieces(editor, "block 0 0 20 20 8 0\n");
        hand_drag(editor, LEFT, AT(0, 0), AT(60, 20));
        assert_pieces(editor, expected[kind]);
        hand_tap(editor, KEY_DELETE);
        assert_pieces(editor, "");
    }
}

TEST(a_base_takes_the_other_along_follows_the_edge_and_cannot_be_removed) {
    Editor *editor = *state;
    hand_drag(editor, LEFT, AT(-120, -120), AT(-120, 30));
    hand_tap(editor, KEY_DELETE);
    hand_click(editor, KEY_MOUSE_RIGHT, AT(-120, 30));
    hand_push(editor, (Task){TASK_SIZE, 1});
    Buffer text = text_of(&editor->sketch);
    assert_contains(text.data, "size 360\nbase-size 40\nbase red -140 30\nbase blue 140 -30\n");
    buffer_free(&text);
}

TEST(the_field_does_not_shrink_from_under_a_piece) {
    Editor *editor = *state;
    hand_click(editor, LEFT, AT(150, 0));
    hand_push(editor, (Task){TASK_SIZE, -1});
    assert_float_equal(editor->sketch.size_m, 320, 0);
    assert_contains(editor->news.text, "outside");
}

static void assert_exits(const Editor *editor, int first, int second, int third) {
    const int exits[] = {first, second, third};
    for (int i = 0; i < editor->arena.teleporter_count && i < COUNT(exits); i++)
        for (int side = 0; side < 2; side++)
            assert_int_equal(editor->arena.teleporters[i].leads_to[side],
                             exits[i] < 0 ? FACE_NONE : 2 * exits[i] + side);
}

TEST(teleporters_pair_as_they_are_drawn_and_the_link_tool_changes_that) {
    Editor *editor = *state;
    set_mirror(editor, MIRROR_OFF);
    hand_tap(editor, 't');
    hand_click(editor, LEFT, AT(-80, 60));
    assert_true(editor->verdict.playable);
    assert_contains(editor->verdict.cause.text, "leads nowhere");
    hand_click(editor, LEFT, AT(80, -60));
    hand_click(editor, LEFT, AT(0, 0));
    assert_exits(editor, 1, 0, -1);
    hand_tap(editor, 'l');
    hand_drag(editor, LEFT, AT(0, 0), AT(80, -60));
    assert_exits(editor, 1, 2, 1);
    hand_drag(editor, LEFT, AT(80, -60), AT(0, 0));
    assert_exits(editor, 1, 2, -1);
    hand_drag(editor, LEFT, AT(-80, 60), AT(-80, -30));
    assert_exits(editor, -1, 2, -1);
    hand_click(editor, KEY_MOUSE_RIGHT, AT(-80, 60));
    assert_exits(editor, 1, -1, -1);
}

TEST(a_base_that_cannot_be_reached_is_shown_while_the_wall_is_still_being_drawn) {
    Editor *editor = *state;
    hand_tap(editor, '2');
    hand_begin_drag(editor, AT(-160, 0), AT(120, 0));
    assert_false(editor->verdict.playable); // the image closes the rest
    assert_contains(editor->verdict.cause.text, "no way from one base to the other");
    assert_int_equal(editor->verdict.piece, TEAM_BLUE);
    const ArenaGrid *grid = &editor->verdict.grid;
    assert_int_equal(grid->cells[arena_grid_cell(grid, AT(0, 80))], CELL_CUT_OFF);
    hand_point(editor, AT(-40, 0));
    assert_true(editor->verdict.playable);
    hand_tap(editor, KEY_ESCAPE);
    assert_pieces(editor, "");
    assert_false(editor_is_unsaved(editor));
}

TEST(the_obstacle_in_a_base_is_the_one_that_is_blamed) {
    Editor *editor = *state;
    set_mirror(editor, MIRROR_OFF);
    hand_tap(editor, '7');
    hand_click(editor, LEFT, AT(0, 0));
    hand_tap(editor, '1');
    hand_click(editor, LEFT, AT(0, 80));
    hand_drag(editor, LEFT, AT(70, 70), AT(110, 110));
    assert_contains(editor->verdict.cause.text, "stands in the blue base");
    assert_int_equal(editor->verdict.piece, editor->selected);
}

TEST(a_key_that_is_held_is_one_step_even_if_it_goes_full_circle) {
    Editor *editor = *state;
    hand_click(editor, LEFT, AT(60, 20));
    editor_input(editor, &(Input){INPUT_PRESS, .key = 'r'});
    for (int i = 0; i < 25; i++)
        editor_input(editor, &(Input){INPUT_REPEAT, .key = 'r'});
    assert_pieces(editor, "block 60 20 20 20 8 30\nblock -60 -20 20 20 8 210\n");
    hand_tap(editor, UNDO);
    assert_pieces(editor, "block 60 20 20 20 8 0\nblock -60 -20 20 20 8 180\n");
}

TEST(undo_reaches_a_thousand_steps_back) {
    Editor *editor = *state;
    for (int step = 1; step <= 1100; step++) {
        editor->sketch.size_m = (float)(400 + step);
        history_record(&editor->history, &editor->sketch);
    }
    assert_false(history_reaches(&editor->history, -1001));
    assert_true(history_go(&editor->history, -1000, &editor->sketch));
    assert_float_equal(editor->sketch.size_m, 500, 0);
}

TEST(what_is_typed_goes_to_the_remark_and_not_to_the_tools) {
    Editor *editor = *state;
    hand_push(editor, (Task){TASK_TYPE, TYPING_REMARK});
    hand_tap(editor, '2');
    hand_type(editor, "# 2 Türme ");
    hand_tap(editor, KEY_RETURN);
    assert_int_equal(editor->tool, PIECE_BLOCK);
    hand_push(editor, (Task){TASK_TYPE, TYPING_REMARK});
    hand_type(editor, " not wanted");
    hand_tap(editor, KEY_ESCAPE);
    Buffer text = text_of(&editor->sketch);
    assert_contains(text.data, "bz-arena 1\n# 2 Türme\n");
    buffer_free(&text);
}

TEST(no_run_of_escapes_leaves_the_editor) {
    Editor *editor = *state;
    hand_click(editor, LEFT, AT(60, 20));
    for (int i = 0; i < 6; i++) {
        hand_tap(editor, KEY_ESCAPE);
        assert_int_equal(editor->wishes, 0);
    }
    assert_int_equal(editor->asking, ASKING_UNSAVED);
}

TEST(the_wheel_zooms_about_the_pointer_and_a_right_drag_pans_and_removes_nothing) {
    Editor *editor = *state;
    hand_click(editor, LEFT, AT(60, 20));
    const float scale = editor_scale(editor);
    for (int i = 0; i < 4; i++)
        hand_tap(editor, KEY_WHEEL_UP);
    assert_true(editor_scale(editor) > 2 * scale);
    assert_true(vec_distance(editor_on_field(editor, editor->pointer), AT(60, 20)) < 0.01f);
    const Vec2 centre_m = editor->centre_m;
    hand_drag(editor, KEY_MOUSE_RIGHT, AT(60, 20), AT(30, 30));
    assert_true(vec_distance(editor->centre_m, vec_add(centre_m, AT(30, -10))) < 0.01f);
    assert_int_equal(editor->arena.obstacle_count, 2);
}

TEST(an_arena_that_is_full_takes_no_half_of_a_pair) {
    Editor *editor = *state;
    for (int i = 0; i < ARENA_MAX_PATCHES - 1; i++)
        sketch_add(&editor->sketch, piece_new(PIECE_MUD, AT((float)i, 0)));
    editor_commit(editor, false);
    hand_tap(editor, '8');
    hand_click(editor, LEFT, AT(0, 90));
    assert_int_equal(editor->arena.patch_count, ARENA_MAX_PATCHES - 1);
    assert_contains(editor->news.text, "no more");
}

TEST(a_shipped_arena_comes_through_the_editor_as_the_same_game) {
    static const char *const names[] = {"classic", "city", "forts", "maze"};
    Editor *editor = *state;
    Arena *arena = allocate(1, sizeof *arena);
    for (int i = 0; i < COUNT(names); i++) {
        Buffer file = must_read(path_format("data/arenas/%s.arena", names[i]).text);
        Buffer before = {0}, after = {0};
        assert_true(arena_parse(arena, "", buffer_bytes(&file), &(Error){0}));
        assert_true(sketch_parse(&editor->sketch, "", buffer_bytes(&file), &(Error){0}));
        editor_commit(editor, false);
        arena_write_themed(arena, &before);
        arena_write_themed(&editor->arena, &after);
        assert_string_equal(after.data, before.data);
        assert_true(editor->sketch.remark[0] && strstr(file.data, editor->sketch.remark));
        buffer_free(&file);
        buffer_free(&before);
        buffer_free(&after);
    }
    free(arena);
}

// Half of the time on a piece, or by one of its handles.
static Vec2 some_place(const Editor *editor, Random *random) {
    Handle handles[GESTURE_MOST_HANDLES];
    const int count = gesture_handles(editor, handles);
    if (count > 0 && random_chance(random, 0.25f))
        return editor_on_field(editor, handles[random_below(random, count)].at);
    if (random_chance(random, 0.35f))
        return editor->sketch.pieces[random_below(random, editor->sketch.count)].at;
    const float reach_m = 0.55f * editor->sketch.size_m;
    const float x = random_between(random, -reach_m, reach_m);
    return (Vec2){x, random_between(random, -reach_m, reach_m)};
}

static void do_something(Editor *editor, Random *random, bool with_mirror_keys) {
    static const Key keys[] = {'v',      '1',    '2',         '3',           '4',       '5', '6',
                               '7',      '8',    '9',         '0',           't',       't', 'l',
                               'r',      'd',    'g',         KEY_DELETE,    KEY_LEFT,  '+', 'f',
                               KEY_DOWN, KEY_UP, KEY_PAGE_UP, KEY_PAGE_DOWN, KEY_RIGHT, 'm'};
    const int what = random_below(random, 20);
    const Vec2 from_m = some_place(editor, random), to_m = some_place(editor, random);
    // A press beside the plan would land on a button.
    const bool on_plan = box_holds(editor->panes.plan, editor_on_screen(editor, from_m));
    if (what < 8 || !on_plan) {
        hand_tap(editor, keys[random_below(random, COUNT(keys) - !with_mirror_keys)]);
    } else if (what < 15) {
        hand_drag(editor, LEFT, from_m, to_m);
    } else if (what < 18) {
        hand_click(editor, what == 17 ? KEY_MOUSE_RIGHT : LEFT, from_m);
    } else if (what == 18) {
        const TaskKind kind = random_chance(random, 0.5f) ? TASK_SIZE : TASK_THEME;
        hand_push(editor, (Task){kind, random_chance(random, 0.5f) ? 1 : -1});
    } else {
        hand_push(editor, (Task){TASK_TYPE, TYPING_REMARK});
        hand_type(editor, (const char *[]){"#", " ", "é", "! a"}[random_below(random, 4)]);
        hand_tap(editor, KEY_RETURN);
    }
}

static void assert_reads_back(const Editor *editor, const Buffer *text, uint64_t seed) {
    Sketch *read = allocate(1, sizeof *read);
    Error error;
    if (!sketch_parse(read, "saved", buffer_bytes(text), &error))
        fail_msg("seed %d: %s\n%s", (int)seed, error.text, text->data);
    Buffer again = text_of(read);
    assert_string_equal(again.data, text->data);
    assert_int_equal(read->count, editor->sketch.count);
    for (int i = 0; i < read->count; i++) {
        const Piece *drawn = &editor->sketch.pieces[i];
        const int rank = sketch_rank(&editor->sketch, i);
        assert_memory_equal(&read->pieces[sketch_ranked(read, piece_family(drawn), rank)], drawn,
                            offsetof(Piece, leads_to));
    }
    Arena *arena = allocate(1, sizeof *arena);
    assert_int_equal(arena_parse(arena, "saved", buffer_bytes(text), &error),
                     editor->verdict.playable);
    free(arena);
    buffer_free(&again);
    free(read);
}

static void assert_text(const Editor *editor, const Buffer *expected, uint64_t seed) {
    Buffer text = text_of(&editor->sketch);
    if (strcmp(buffer_text(&text), buffer_text(expected)) != 0)
        fail_msg("seed %d: expected\n%s\nbut found\n%s", (int)seed, expected->data, text.data);
    buffer_free(&text);
}

// Of undo, the test's own list of files is the model.
TEST(whatever_is_done_reads_back_from_its_file_and_is_undone_and_redone_step_by_step) {
    enum { SEEDS = 6, STEPS = 150 };
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        Editor *editor = editor_create();
        Random random = {seed};
        Buffer files[STEPS + 1] = {text_of(&editor->sketch)};
        int present = 0, last = 0;
        for (int step = 0; step < STEPS; step++) {
            if (random_chance(&random, 0.15f)) {
                const bool back = random_chance(&random, 0.6f);
                hand_tap(editor, back ? UNDO : REDO);
                present = clamp_int(present + (back ? -1 : 1), 0, last);
                assert_text(editor, &files[present], seed);
                continue;
            }
            const int before = editor->history.present;
            do_something(editor, &random, true);
            if (editor->history.present == before) {
                assert_text(editor, &files[present], seed);
                continue;
            }
            last = ++present;
            buffer_free(&files[present]);
            files[present] = text_of(&editor->sketch);
            assert_reads_back(editor, &files[present], seed);
        }
        assert_true(last > STEPS / 8);
        for (; present > 0; present--) {
            hand_tap(editor, UNDO);
            assert_text(editor, &files[present - 1], seed);
        }
        assert_false(editor_is_unsaved(editor));
        for (; present < last; present++) {
            hand_tap(editor, REDO);
            assert_text(editor, &files[present + 1], seed);
        }
        for (int i = 0; i < COUNT(files); i++)
            buffer_free(&files[i]);
        editor_destroy(editor);
    }
}

// By covering, and not by the editor's own notion of a twin.
static bool is_covered_alike(const Sketch *sketch, Vec2 point, PieceKind kind) {
    for (int i = 0; i < sketch->count; i++)
        if (sketch->pieces[i].kind == kind && piece_covers(&sketch->pieces[i], point, 0.3f))
            return true;
    return false;
}

TEST(whatever_is_done_with_the_mirror_on_leaves_both_sides_alike) {
    enum { SEEDS = 6, STEPS = 120 };
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        Editor *editor = editor_create();
        Random random = {seed};
        const bool fourfold = seed % 2;
        set_mirror(editor, fourfold ? MIRROR_FOURFOLD : MIRROR_OPPOSITE);
        for (int step = 0; step < STEPS; step++) {
            do_something(editor, &random, false);
            for (int i = 0; i < editor->sketch.count; i++) {
                const Piece *piece = &editor->sketch.pieces[i];
                const Vec2 corner = piece_outline(piece).corners[step % 4];
                const Vec2 image =
                    fourfold && i >= FLAG_TEAMS ? vec_left(corner) : vec_scale(corner, -1);
                if (!is_covered_alike(&editor->sketch, image, piece->kind))
                    fail_msg("seed %d, step %d: piece %d has no image", (int)seed, step, i);
            }
        }
        assert_true(editor->sketch.count > 10);
        editor_destroy(editor);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        EDITOR_TEST(a_click_places_a_piece_and_a_drag_draws_one_between_lines_of_the_grid),
        EDITOR_TEST(a_piece_is_moved_resized_turned_raised_and_removed),
        EDITOR_TEST(each_mirror_draws_its_images_and_a_piece_at_the_centre_has_none),
        EDITOR_TEST(a_base_takes_the_other_along_follows_the_edge_and_cannot_be_removed),
        EDITOR_TEST(the_field_does_not_shrink_from_under_a_piece),
        EDITOR_TEST(teleporters_pair_as_they_are_drawn_and_the_link_tool_changes_that),
        EDITOR_TEST(a_base_that_cannot_be_reached_is_shown_while_the_wall_is_still_being_drawn),
        EDITOR_TEST(the_obstacle_in_a_base_is_the_one_that_is_blamed),
        EDITOR_TEST(a_key_that_is_held_is_one_step_even_if_it_goes_full_circle),
        EDITOR_TEST(undo_reaches_a_thousand_steps_back),
        EDITOR_TEST(what_is_typed_goes_to_the_remark_and_not_to_the_tools),
        EDITOR_TEST(no_run_of_escapes_leaves_the_editor),
        EDITOR_TEST(the_wheel_zooms_about_the_pointer_and_a_right_drag_pans_and_removes_nothing),
        EDITOR_TEST(an_arena_that_is_full_takes_no_half_of_a_pair),
        EDITOR_TEST(a_shipped_arena_comes_through_the_editor_as_the_same_game),
        cmocka_unit_test(
            whatever_is_done_reads_back_from_its_file_and_is_undone_and_redone_step_by_step),
        cmocka_unit_test(whatever_is_done_with_the_mirror_on_leaves_both_sides_alike),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
