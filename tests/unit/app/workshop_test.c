// Round the editor: what is saved where, that no work is lost, and its trials.
#include "app/game_loop.h"
#include "app/workshop_files.h"
#include "session/orders.h"
#include "store/game_file.h"
#include "store/part_list.h"
#include "support/check.h"
#include "support/hand.h"
#include "support/scratch.h"

#include <glob.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>

#define HOME_ARENAS ".local/state/bz/arenas/"
#define DRAFTS ".local/state/bz/drafts"
#define SAVE ('s' | KEY_CTRL)

static const char by_hand[] =
    "bz-arena 1\n# A yard.\nsize 400\n\n# The well, which took all night.\n"
    "symmetry 2\ntower 50 50 10 10 20\n";

static int make_home(void **state) {
    return scratch_make(state) || unsetenv("XDG_RUNTIME_DIR");
}

#define HOME_TEST(name) cmocka_unit_test_setup_teardown(name, make_home, scratch_remove)

static WorkshopFiles *start(const char *name) {
    WorkshopFiles *files = allocate(1, sizeof *files);
    Error error;
    if (!workshop_files_open(files, name, 0, &error))
        fail_msg("%s", error.text);
    return files;
}

// With no last word, as in a crash.
static void stop(WorkshopFiles *files) {
    workshop_files_close(files);
    free(files);
}

static void wait_a_moment(WorkshopFiles *files) {
    files->editor->now_ms += DRAFT_RETRY_MS;
    workshop_files_follow(files);
}

static void tap(WorkshopFiles *files, Key key) {
    hand_tap(files->editor, key);
    workshop_files_follow(files);
}

static void answer(WorkshopFiles *files, int wishes) {
    hand_push(files->editor, (Task){TASK_WISH, wishes});
    workshop_files_follow(files);
}

static void place_block(WorkshopFiles *files, float x_m, float y_m) {
    hand_click(files->editor, KEY_MOUSE_LEFT, (Vec2){x_m, y_m});
    wait_a_moment(files);
}

static void fill_in(WorkshopFiles *files, Typing field, const char *text) {
    hand_push(files->editor, (Task){TASK_TYPE, (int)field});
    hand_tap(files->editor, KEY_DELETE);
    hand_type(files->editor, text);
    tap(files, KEY_RETURN);
}

static int count_files(const char *pattern) {
    glob_t found = {0};
    glob(scratch_path(pattern).text, 0, NULL, &found);
    const int count = (int)found.gl_pathc;
    globfree(&found);
    return count;
}

static void assert_holds(const char *name, const char *part) {
    Buffer text = must_read(scratch_path(name).text);
    assert_contains(buffer_text(&text), part);
    buffer_free(&text);
}

TEST(a_new_arena_is_found_by_its_name_and_offered_with_its_remark) {
    WorkshopFiles *files = start(NULL);
    place_block(files, 60, 20);
    fill_in(files, TYPING_REMARK, "Two blocks.");
    fill_in(files, TYPING_NAME, "back yard ");
    tap(files, SAVE);
    assert_contains(files->editor->news.text, "bz -arena back-yard");
    assert_int_equal(count_files(DRAFTS "/*"), 0);
    stop(files);

    Game *game = allocate(1, sizeof *game);
    assert_true(game_load_arena(game, "back-yard", &(Error){0}));
    assert_int_equal(game->arena.obstacle_count, 2);
    free(game);
    Repertoire *repertoire = allocate(1, sizeof *repertoire);
    part_list_read(repertoire);
    const Offers *offers = &repertoire->offers[PART_ARENA];
    assert_string_equal(offers->each[offers->count - 1].name, "back-yard");
    assert_string_equal(offers->each[offers->count - 1].remark, "Two blocks.");
    free(repertoire);

    files = start("back-yard");
    assert_int_equal(files->editor->arena.obstacle_count, 2);
    assert_string_equal(files->editor->news.text, "");
    fill_in(files, TYPING_NAME, "front-yard");
    editor_close(files->editor);
    answer(files, WISH_SAVE | WISH_LEAVE);
    assert_int_equal(count_files(HOME_ARENAS "*-yard.arena"), 2);
    stop(files);
}

TEST(a_name_that_is_taken_or_would_not_be_found_is_refused) {
    static const char *const names[] = {
        "city", "yard", "../up", "a.b", "-solo", "seed:4", "a-name-of-twenty-seven-byte"};
    scratch_write(HOME_ARENAS "yard.arena", bytes_of_text(by_hand));
    WorkshopFiles *files = start(NULL);
    for (int i = 0; i < COUNT(names); i++) {
        files->editor->bad_news = false;
        fill_in(files, TYPING_NAME, names[i]);
        assert_true(files->editor->bad_news);
        assert_string_equal(files->editor->name, "my-arena");
    }
    stop(files);
}

TEST(a_hand_written_file_is_kept_whole_once_and_the_player_is_told) {
    WorkshopFiles *files = start(scratch_write("yard.arena", bytes_of_text(by_hand)).text);
    assert_contains(files->editor->news.text, "keeps the original");
    place_block(files, -60, 20);
    tap(files, SAVE);
    assert_contains(files->editor->news.text, "yard.arena.1");
    place_block(files, -60, 90);
    tap(files, SAVE);
    stop(files);
    assert_holds("yard.arena.1", by_hand);
    assert_holds("yard.arena", "# A yard.\n");
    assert_holds("yard.arena", "block -60 90 ");
    assert_int_equal(count_files("yard.*"), 2);
}

TEST(a_built_in_arena_and_a_bzflag_map_are_only_starts) {
    const char *map = "world\n size 200\nend\nbox\n position 0 0 0\n size 10 10 10\nend\n";
    const Path path = scratch_write("Old Map.BZW", bytes_of_text(map));
    const char *const starts[] = {"city", path.text};
    for (int i = 0; i < COUNT(starts); i++) {
        WorkshopFiles *files = start(starts[i]);
        tap(files, SAVE);
        stop(files);
    }
    assert_holds(HOME_ARENAS "city-2.arena", "tower 0 0 16 16 44");
    assert_holds(HOME_ARENAS "Old-Map.arena", " 0 0 ");
    assert_holds("Old Map.BZW", map);
    assert_int_equal(count_files("Old*"), 1);
}

TEST(what_is_no_arena_is_refused_with_its_cause) {
    const Path letter = scratch_write("letter.txt", bytes_of_text("Dear Ada,\n"));
    const Path folder = scratch_path(""), map = scratch_path("gone.bzw");
    const char *const cases[][2] = {{letter.text, "letter.txt:1: an arena begins with"},
                                    {folder.text, "not a plain file"},
                                    {"/dev/null", "not a plain file"},
                                    {map.text, "gone.bzw"}};
    WorkshopFiles *files = allocate(1, sizeof *files);
    for (int i = 0; i < COUNT(cases); i++) {
        Error error;
        assert_false(workshop_files_open(files, cases[i][0], 0, &error));
        assert_contains(error.text, cases[i][1]);
    }
    free(files);
}

TEST(after_a_crash_the_draft_is_offered_for_its_file_and_undo_leads_back_to_that) {
    const Path path = scratch_write("yard.arena", bytes_of_text(by_hand));
    WorkshopFiles *files = start(path.text);
    place_block(files, -60, 20);
    stop(files);

    files = start(scratch_path("other.arena").text);
    assert_int_equal(files->editor->asking, ASKING_NOTHING);
    stop(files);
    files = start(path.text);
    assert_int_equal(files->editor->asking, ASKING_DRAFT);
    tap(files, KEY_ESCAPE);
    stop(files);
    files = start(NULL);
    assert_contains(files->editor->about_draft.text, "A draft of yard was kept at 2");
    tap(files, KEY_RETURN);
    assert_int_equal(files->editor->arena.obstacle_count, 4);
    tap(files, 'z' | KEY_CTRL);
    assert_int_equal(files->editor->arena.obstacle_count, 2);
    tap(files, 'y' | KEY_CTRL);
    tap(files, SAVE);
    stop(files);
    assert_holds("yard.arena", "block -60 20 ");
    assert_holds("yard.arena.1", by_hand);
    assert_int_equal(count_files(DRAFTS "/*"), 0);
}

TEST(a_draft_names_its_file_however_it_was_saved) {
    for (int form = 0; form < SAVED_FORMS; form++) {
        Buffer text = saved_form("bz-arena 1\nsize 400\n\n# draft of 0000abcd /yard.arena\n", form);
        scratch_write(DRAFTS "/00000007.arena", buffer_bytes(&text));
        Drafts drafts;
        Draft *draft = allocate(1, sizeof *draft);
        drafts_open(&drafts);
        assert_true(drafts_offer(&drafts, NULL, draft));
        assert_string_equal(draft->file.path.text, "/yard.arena");
        assert_int_equal(draft->file.own_hash, 0xabcd);
        drafts_close(&drafts);
        free(draft);
        buffer_free(&text);
    }
}

TEST(an_arena_that_cannot_be_played_stays_a_draft) {
    WorkshopFiles *files = start(NULL);
    hand_drag(files->editor, KEY_MOUSE_LEFT, (Vec2){60, 60}, (Vec2){120, 120});
    tap(files, SAVE);
    assert_contains(files->editor->news.text, "Not saved");
    assert_int_equal(count_files(HOME_ARENAS "*"), 0);
    editor_close(files->editor);
    tap(files, KEY_RETURN);
    assert_int_equal(files->editor->wishes, WISH_LEAVE);
    stop(files);

    files = start(NULL);
    tap(files, KEY_RETURN);
    assert_contains(files->editor->verdict.cause.text, "stands in the");
    stop(files);
}

TEST(a_draft_goes_only_when_the_player_throws_it_away) {
    for (int i = 0; i < 2; i++) {
        WorkshopFiles *files = start(scratch_path(i ? "a.arena" : "b.arena").text);
        place_block(files, 60, 20);
        stop(files);
    }
    WorkshopFiles *files = start(NULL);
    answer(files, WISH_DROP_DRAFT);
    assert_int_equal(count_files(DRAFTS "/*"), 1);
    answer(files, WISH_TAKE_DRAFT);
    tap(files, 'q' | KEY_CTRL);
    answer(files, WISH_ABANDON);
    assert_int_equal(files->editor->wishes, WISH_LEAVE);
    assert_int_equal(count_files(DRAFTS "/*"), 0);
    stop(files);
}

TEST(two_editors_on_one_file_lose_nothing_and_leave_each_others_drafts_alone) {
    const Path path = scratch_path("yard.arena");
    WorkshopFiles *first = start(path.text);
    place_block(first, 60, 20);
    WorkshopFiles *second = start(path.text);
    assert_int_equal(second->editor->asking, ASKING_NOTHING);
    place_block(second, 20, 60);
    tap(first, SAVE);
    assert_int_equal(count_files(DRAFTS "/*"), 1);
    tap(second, SAVE);
    assert_contains(second->editor->news.text, "yard.arena.1");
    assert_holds("yard.arena.1", "block 60 20 ");
    assert_holds("yard.arena", "block 20 60 ");
    stop(first);
    stop(second);
}

TEST(a_draft_that_one_editor_has_taken_up_is_not_thrown_away_by_another) {
    WorkshopFiles *first = start(NULL);
    place_block(first, 60, 20);
    stop(first);
    first = start(NULL);
    WorkshopFiles *second = start(NULL);
    answer(first, WISH_TAKE_DRAFT);
    answer(second, WISH_DROP_DRAFT);
    assert_int_equal(count_files(DRAFTS "/*"), 1);
    stop(first);
    stop(second);
}

TEST(arenas_that_nobody_has_named_do_not_take_each_others_place) {
    WorkshopFiles *crashed = start(NULL), *first = start(NULL), *second = start(NULL);
    place_block(crashed, 90, 0);
    place_block(first, 60, 20);
    place_block(second, 20, 60);
    tap(first, SAVE);
    tap(second, SAVE);
    stop(first);
    stop(second);
    stop(crashed);
    crashed = start(NULL);
    tap(crashed, KEY_RETURN);
    tap(crashed, SAVE);
    stop(crashed);
    assert_holds(HOME_ARENAS "my-arena.arena", "block 60 20 ");
    assert_holds(HOME_ARENAS "my-arena-2.arena", "block 20 60 ");
    assert_holds(HOME_ARENAS "my-arena-3.arena", "block 90 0 ");
}

// No file may grow past a few bytes meanwhile, and so nothing may be printed either.
static void tap_on_full_disk(WorkshopFiles *files, Key key) {
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){20, usual.rlim_max});
    tap(files, key);
    setrlimit(RLIMIT_FSIZE, &usual);
}

TEST(on_a_full_disk_the_file_stays_as_it_was_and_the_editor_stays_open) {
    WorkshopFiles *files = start(scratch_path("yard.arena").text);
    place_block(files, 60, 20);
    tap(files, SAVE);
    hand_click(files->editor, KEY_MOUSE_LEFT, (Vec2){20, 60});
    tap_on_full_disk(files, SAVE);
    assert_contains(files->editor->news.text, "Not saved: ");
    assert_contains(files->editor->peril.text, "No draft can be kept");
    editor_close(files->editor);
    tap_on_full_disk(files, KEY_RETURN);
    assert_int_equal(files->editor->wishes, 0);
    assert_holds("yard.arena", "block -60 -20 20 20 8 180\n");
    assert_int_equal(count_files("yard*") + count_files(DRAFTS "/*"), 1);

    wait_a_moment(files);
    assert_string_equal(files->editor->peril.text, "");
    assert_int_equal(count_files(DRAFTS "/*"), 1);
    stop(files);
}

TEST(a_draft_that_has_no_room_at_home_is_kept_in_memory) {
    scratch_write(DRAFTS, bytes_of_text("in the folder's way"));
    setenv("XDG_RUNTIME_DIR", scratch_path("run").text, 1);
    WorkshopFiles *files = start(NULL);
    place_block(files, 60, 20);
    assert_string_equal(files->editor->peril.text, "");
    stop(files);
    files = start(NULL);
    tap(files, KEY_RETURN);
    assert_int_equal(files->editor->arena.obstacle_count, 2);
    stop(files);
}

TEST(a_trial_is_a_party_with_five_robots_and_cannot_be_brought_online) {
    Config *config = allocate(1, sizeof *config);
    Game *game = allocate(1, sizeof *game);
    char flag[] = "-edit";
    Error error;
    config_init(config, PROGRAM_BZ, NULL);
    assert_true(config_parse(config, 1, (char *[]){flag}, &error) && config_finish(config, &error));
    assert_true(game_load_rules(game, config->options.game.rules, &error));
    arena_init(&game->arena, 320);
    GameLoop *loop =
        game_loop_start(config, (LoopConfig){.simulated_time = true, .trial = game}, &error);
    assert_non_null(loop);
    session_order(loop->session, &(Order){.kind = ORDER_START});
    int spawns = 0, refusals = 0;
    for (int tick = 0; tick < 1500 / TICK_MS; tick++) {
        game_loop_wait(loop);
        game_loop_step(loop, (TankCommand){0});
        for (Event event; game_loop_next_event(loop, &event);) {
            spawns += event.kind == EVENT_SPAWN;
            refusals += event.kind == EVENT_NOTICE && strstr(event.text, "uses no network");
        }
    }
    assert_int_equal(spawns, 5);
    assert_int_equal(refusals, 1);
    assert_null(loop->transport);
    assert_true(session_world(loop->session)->rules->jump_height_m > 0);
    game_loop_stop(loop);
    config_free(config);
    free(config);
    free(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        HOME_TEST(a_new_arena_is_found_by_its_name_and_offered_with_its_remark),
        HOME_TEST(a_name_that_is_taken_or_would_not_be_found_is_refused),
        HOME_TEST(a_hand_written_file_is_kept_whole_once_and_the_player_is_told),
        HOME_TEST(a_built_in_arena_and_a_bzflag_map_are_only_starts),
        HOME_TEST(what_is_no_arena_is_refused_with_its_cause),
        HOME_TEST(after_a_crash_the_draft_is_offered_for_its_file_and_undo_leads_back_to_that),
        HOME_TEST(a_draft_names_its_file_however_it_was_saved),
        HOME_TEST(an_arena_that_cannot_be_played_stays_a_draft),
        HOME_TEST(a_draft_goes_only_when_the_player_throws_it_away),
        HOME_TEST(two_editors_on_one_file_lose_nothing_and_leave_each_others_drafts_alone),
        HOME_TEST(a_draft_that_one_editor_has_taken_up_is_not_thrown_away_by_another),
        HOME_TEST(arenas_that_nobody_has_named_do_not_take_each_others_place),
        HOME_TEST(on_a_full_disk_the_file_stays_as_it_was_and_the_editor_stays_open),
        HOME_TEST(a_draft_that_has_no_room_at_home_is_kept_in_memory),
        HOME_TEST(a_trial_is_a_party_with_five_robots_and_cannot_be_brought_online),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
