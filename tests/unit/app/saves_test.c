// Saved solo games, through whole runs of the game's loop in one home.
#include "app/game_loop.h"
#include "base/text.h"
#include "peer/inner/state.h"
#include "session/orders.h"
#include "support/scratch.h"
#include "support/skirmish.h"

#include <glob.h>
#include <inttypes.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#define SAVES ".local/state/bz/saves"
#define FIELD "-solo -arena pit -seed 1"

typedef struct {
    Config config;
    GameLoop *loop;
    Session *session;
    char notices[2048]; // a line each
} Run;

// NULL if bz refuses to start. The options have blanks between them.
static Run *try_start(const char *options, Error *error) {
    Run *run = allocate(1, sizeof *run);
    Path line = path_format("%s", options);
    char *words[24];
    int count = 0;
    for (char *rest = line.text; rest;)
        words[count++] = strsep(&rest, " ");
    setenv("BZ_LOGO_DIR", "tests/samples", false); // one logo loads sooner than ten
    config_init(&run->config, PROGRAM_BZ, getenv("HOME"));
    assert_true(config_parse(&run->config, count, words, error) &&
                config_finish(&run->config, error));
    run->loop = game_loop_start(&run->config, (LoopConfig){.simulated_time = true}, error);
    if (run->loop) {
        run->session = run->loop->session;
        return run;
    }
    config_free(&run->config);
    free(run);
    return NULL;
}

static Run *start(const char *options) {
    Error error;
    Run *run = try_start(options, &error);
    if (run)
        return run;
    fail_msg("%s", error.text);
    abort(); // not reached, which the analyser cannot see
}

static void assert_no_resume(const char *why) {
    Error error;
    assert_null(try_start("-resume", &error));
    assert_contains(error.text, why);
}

static void play(Run *run, int duration_ms) {
    for (; duration_ms > 0; duration_ms -= TICK_MS) {
        game_loop_wait(run->loop);
        game_loop_step(run->loop, (TankCommand){0});
        for (Event event; event_next(&run->loop->events, &event);) {
            const size_t used = strlen(run->notices);
            if (event.kind == EVENT_NOTICE)
                snprintf(run->notices + used, sizeof run->notices - used, "%s\n", event.text);
        }
    }
}

static void leave(Run *run) {
    game_loop_stop(run->loop);
    config_free(&run->config);
    free(run);
}

// As after kill -9, nothing more is written.
static void crash(Run *run) {
    run->session->config.services.shelf = (Shelf){0};
    leave(run);
}

static const char *obey(Run *run, Order order) {
    run->notices[0] = '\0';
    session_order(run->session, &order);
    play(run, 200);
    return run->notices;
}

static const char *type(Run *run, const char *line) {
    Order order = {.kind = ORDER_SAY};
    text_format(order.text, sizeof order.text, "%s", line);
    return obey(run, order);
}

static const SoloStatus *status_of(const Run *run) {
    return &run->session->visit->solo.status;
}

static const Player *self(const Run *run) {
    return world_self(session_world(run->session));
}

static uint64_t id_of(const Run *run) {
    return run->session->visit->saved.id;
}

static Peer *peer_at(const Run *run, int seat) {
    return party_seat(run->session->visit->party, seat)->peer;
}

// One seat fires at another from close by, and every robot holds still from now on.
static void aim_and_fire(Run *run, int killer, int victim) {
    Party *party = run->session->visit->party;
    for (int i = 0; i < party_size(party); i++) {
        party_seat(party, i)->holds = i != SEAT_PLAYER;
        forget_shots(peer_at(run, i));
    }
    place_tank(peer_at(run, killer), (Vec2){-10, -110}); // clear ground in these tests' arenas
    place_tank(peer_at(run, victim), (Vec2){10, -110});
    peer_advance(peer_at(run, killer), 0, (Command){.actions = ACTION_FIRE});
}

static void shoot(Run *run, int killer, int victim) {
    aim_and_fire(run, killer, victim);
    play(run, 700);
    assert_false(world_self(peer_world(peer_at(run, victim)))->alive);
}

static void play_to_the_end(Run *run) {
    for (int left = status_of(run)->tanks; left > 0; left--)
        shoot(run, SEAT_ROBOTS, SEAT_PLAYER);
    play(run, 3000);
    assert_true(status_of(run)->over);
}

// Leaves a game with a kill to its credit, and returns its id.
static uint64_t save_game(const char *options) {
    Run *run = start(options);
    play(run, 1000);
    shoot(run, SEAT_PLAYER, SEAT_ROBOTS);
    const uint64_t id = id_of(run);
    leave(run);
    return id;
}

static Path name_of(uint64_t id) {
    return path_format(SAVES "/%016" PRIx64 ".save", id);
}

static Buffer read_save(uint64_t id) {
    return must_read(scratch_path(name_of(id).text).text);
}

static void assert_save_is(uint64_t id, const Buffer *wanted) {
    Buffer text = read_save(id);
    assert_string_equal(buffer_text(&text), buffer_text(wanted));
    buffer_free(&text);
}

static size_t files_kept(void) {
    glob_t found = {0};
    glob(scratch_path(SAVES "/*").text, 0, NULL, &found);
    const size_t count = found.gl_pathc;
    globfree(&found);
    return count;
}

static void assert_same_tank(const Player *now, const Player *before) {
    assert_true(now->alive == before->alive && now->tank.kind == before->tank.kind);
    assert_true(now->score == before->score && now->kills == before->kills &&
                now->deaths == before->deaths);
    assert_string_equal(now->name, before->name);
    assert_about(vec_distance(now->tank.pose.at, before->tank.pose.at), 0, 0.001);
    assert_about(now->tank.pose.heading_rad, before->tank.pose.heading_rad, 0.00001);
}

TEST(a_game_goes_on_with_the_same_options_level_score_tanks_and_positions) {
    Run *run = start("-solo -n ada -start 4 -brisk -handicap 2 -arena pit -rules arcade -seed 5");
    play(run, 2000);
    shoot(run, SEAT_PLAYER, SEAT_ROBOTS);
    shoot(run, SEAT_ROBOTS + 1, SEAT_PLAYER);
    play(run, 3000);
    const SoloStatus status = *status_of(run);
    const Rules rules = *session_world(run->session)->rules;
    const uint64_t game_id = run->session->visit->game_id;
    Player tanks[5];
    assert_int_equal(party_size(run->session->visit->party), COUNT(tanks));
    for (int i = 0; i < COUNT(tanks); i++)
        tanks[i] = *world_self(peer_world(peer_at(run, i)));
    leave(run);

    run = start("-resume");
    for (int i = 0; i < COUNT(tanks); i++)
        assert_same_tank(world_self(peer_world(peer_at(run, i))), &tanks[i]);
    const SoloStatus *now = status_of(run);
    assert_true(now->level == 4 && now->first_level == 4 && now->tanks == 2 && now->seed == 5);
    assert_true(now->kills_to_go == status.kills_to_go && now->pace == PACE_BRISK && !now->paused);
    assert_true(self(run)->score > 0 && self(run)->tank.handicap == 2 && !now->unranked);
    assert_int_equal(session_world(run->session)->player_count, COUNT(tanks));
    assert_int_equal(run->session->visit->game_id, game_id);
    assert_memory_equal(session_world(run->session)->rules, &rules, sizeof rules);
    leave(run);
}

// Robots at every stage of a fight, with mines on the ground and missiles in the air.
TEST(resuming_and_leaving_at_any_moment_changes_nothing) {
    static const char *const games[] = {"-solo -autopilot -practice 10 -brisk -seed 1",
                                        "-solo -autopilot -practice 6 -kids -fast -seed 2"};
    setenv("BZ_LOGO_DIR", "logos", true);
    for (int game = 0; game < COUNT(games); game++) {
        Run *run = start(games[game]);
        const uint64_t id = id_of(run);
        for (int turn = 0; turn < 5; turn++) {
            play(run, 20 + 1500 * turn);
            leave(run);
            Buffer first = read_save(id);
            leave(start("-resume"));
            assert_save_is(id, &first);
            buffer_free(&first);
            run = start("-resume");
        }
        assert_true(self(run)->robot && self(run)->kills + self(run)->deaths > 0);
        leave(run);
    }
}

TEST(a_missile_that_was_on_its_way_still_strikes) {
    for (int killer = SEAT_PLAYER; killer <= SEAT_ROBOTS; killer++) {
        Run *run = start(FIELD);
        play(run, 1000);
        aim_and_fire(run, killer, 1 - killer);
        play(run, 5 * TICK_MS);
        leave(run);
        run = start("-resume");
        assert_true(self(run)->score == 0 && status_of(run)->tanks == 3);
        play(run, 700);
        assert_int_equal(self(run)->score > 0, killer == SEAT_PLAYER);
        assert_int_equal(status_of(run)->tanks, killer == SEAT_PLAYER ? 3 : 2);
        leave(run);
    }
}

TEST(a_kill_counts_once_at_whichever_tick_the_game_is_left) {
    for (int flown_ms = 200; flown_ms <= 400; flown_ms += TICK_MS) {
        Run *run = start(FIELD);
        play(run, 400);
        aim_and_fire(run, SEAT_PLAYER, SEAT_ROBOTS);
        Peer *victim = peer_at(run, SEAT_ROBOTS);
        for (int ms = 0; ms < flown_ms; ms += TICK_MS) {
            victim->sender.sent_ms = victim->world.time_ms; // so word of its death has to wait
            play(run, TICK_MS);
        }
        leave(run);
        run = start("-resume");
        play(run, 400);
        assert_true(self(run)->kills == 1 && status_of(run)->kills_to_go == 3);
        leave(run);
    }
}

TEST(a_game_needs_none_of_the_files_that_it_began_with_and_stays_unranked) {
    scratch_write("yard.arena", bytes_of_text("bz-arena 1\nsize 160\n"
                                              "base red -50 -50\nbase blue 50 50\n"));
    leave(start("-solo -arena ~/yard.arena"));
    unlink(scratch_path("yard.arena").text);
    Run *run = start("-resume");
    assert_contains(run->session->visit->game.spec.arena.title, "yard");
    assert_contains(status_of(run)->unranked, "home-made arena");
    leave(run);
}

TEST(another_name_may_be_given_and_is_then_kept) {
    leave(start("-solo -n ada"));
    leave(start("-resume -n bob"));
    Run *run = start("-resume");
    assert_string_equal(self(run)->name, "bob");
    leave(run);
}

TEST(a_crash_undoes_neither_a_death_nor_a_level) {
    Run *run = start(FIELD);
    play(run, 1000);
    shoot(run, SEAT_ROBOTS, SEAT_PLAYER);
    crash(run);
    run = start("-resume");
    assert_int_equal(status_of(run)->tanks, 2);
    for (int kills = 0; kills < 4; kills++)
        shoot(run, SEAT_PLAYER, SEAT_ROBOTS);
    crash(run);
    run = start("-resume");
    assert_int_equal(status_of(run)->level, 2);
    leave(run);
}

TEST(a_game_enters_the_top_ten_once_though_its_save_is_copied_back) {
    const uint64_t id = save_game(FIELD);
    Buffer copy = read_save(id);
    leave(start("-resume"));
    assert_false(file_exists(scratch_path(".local/state/bz/bz.top").text));
    for (int turn = 0; turn < 2; turn++) {
        Run *run = start("-resume");
        play_to_the_end(run);
        assert_true(status_of(run)->top.count == 1 && status_of(run)->place == (turn == 0));
        assert_int_equal(strstr(run->notices, "has had its place") != NULL, turn == 1);
        leave(run);
        assert_no_resume("no saved game");
        scratch_write(SAVES "/copy.save", buffer_bytes(&copy));
    }
    buffer_free(&copy);
}

TEST(a_new_game_keeps_the_saved_one_and_says_so) {
    const uint64_t id = save_game(FIELD);
    Buffer before = read_save(id);
    Run *run = start(FIELD);
    play(run, 1000);
    assert_contains(run->notices, "Your saved game is kept");
    play_to_the_end(run);
    leave(run);
    assert_save_is(id, &before);
    run = start("-resume");
    assert_int_equal(id_of(run), id);
    leave(run);
    buffer_free(&before);
}

TEST(going_on_with_one_game_saves_the_other_and_the_snapshot_lists_it) {
    static Snapshot snapshot;
    const uint64_t first = save_game(FIELD " -kids -start 3");
    Run *run = start(FIELD);
    const uint64_t second = id_of(run);
    session_show(run->session, &snapshot);
    const SavedGame *listed = snapshot.saved.games;
    assert_true(snapshot.saved.count == 1 && listed->id == first && listed->kids);
    assert_true(listed->level == 3 && listed->tanks == 3 && listed->score > 0);
    obey(run, (Order){.kind = ORDER_RESUME, .id = first});
    session_show(run->session, &snapshot);
    assert_true(id_of(run) == first && snapshot.solo.kids);
    assert_true(snapshot.saved.count == 1 && listed->id == second);
    leave(run);
}

TEST(commands_list_resume_and_forget_saved_games) {
    const uint64_t id = save_game(FIELD " -start 7");
    Run *run = start(FIELD);
    assert_contains(type(run, "/saves"), "1: level 7, ");
    assert_contains(type(run, "/forget 2"), "There is no saved game 2.");
    assert_contains(type(run, "/forget"), "/forget NUMBER");
    type(run, "/resume 1");
    assert_int_equal(id_of(run), id);
    assert_int_equal(files_kept(), 2);
    assert_contains(type(run, "/forget 1"), "There is no saved game.");
    assert_int_equal(files_kept(), 1);
    assert_contains(type(run, "/resume"), "There is no saved game.");
    leave(run);
}

TEST(games_with_no_points_do_not_crowd_a_real_one_out_of_the_list) {
    const uint64_t id = save_game(FIELD);
    for (int i = 0; i < SAVES_SHOWN; i++)
        leave(start("-solo"));
    Run *run = start("-solo");
    const SavedGames *saved = &run->session->saved;
    assert_int_equal(saved->games[saved->count - 1].id, id);
    assert_int_equal(files_kept(), 1 + SAVES_SHOWN);
    leave(run);
}

TEST(a_game_that_is_being_played_is_not_offered_to_another_bz) {
    save_game(FIELD);
    Run *first = start("-resume"), *second = start("-solo");
    assert_no_resume("being played in another bz");
    assert_int_equal(second->session->saved.count, 0);
    leave(first);
    assert_contains(type(second, "/saves"), "1: level 1, ");
    leave(second);
}

TEST(a_damaged_save_is_named_and_outlasts_later_games) {
    const uint64_t id = save_game(FIELD);
    Buffer text = read_save(id);
    text.data[text.size /= 2] = '\0';
    scratch_write(name_of(id).text, buffer_bytes(&text));
    assert_no_resume(name_of(id).text);
    assert_no_resume("the file is kept");
    Run *run = start(FIELD);
    assert_contains(type(run, "/saves"), name_of(id).text);
    play_to_the_end(run);
    leave(run);
    assert_save_is(id, &text);
    buffer_free(&text);
}

TEST(what_has_taken_the_place_of_a_save_in_play_is_moved_aside) {
    const uint64_t id = save_game(FIELD);
    Run *run = start("-resume");
    scratch_write(name_of(id).text, bytes_of_text("bz-save 2\n"));
    leave(run);
    assert_int_equal(files_kept(), 2);
}

TEST(a_full_disk_is_told_of_and_leaves_the_last_save_whole) {
    const uint64_t id = save_game(FIELD);
    Buffer before = read_save(id);
    Run *run = start("-resume");
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){100, usual.rlim_max});
    const char *told = obey(run, (Order){.kind = ORDER_SOLO});
    setrlimit(RLIMIT_FSIZE, &usual);
    assert_contains(told, "The game is not saved");
    assert_save_is(id, &before);
    assert_int_equal(files_kept(), 1);
    leave(run);
    buffer_free(&before);
}

TEST(the_sample_of_version_1_plays_on) {
    Buffer sample = must_read("tests/samples/version-1.save");
    scratch_write(SAVES "/SAMPLE.SAVE", buffer_bytes(&sample));
    Run *run = start("-resume");
    assert_true(status_of(run)->level == 3 && self(run)->score == 175);
    play(run, 1000);
    leave(run);
    assert_int_equal(files_kept(), 1);
    buffer_free(&sample);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_game_goes_on_with_the_same_options_level_score_tanks_and_positions),
        SCRATCH_TEST(resuming_and_leaving_at_any_moment_changes_nothing),
        SCRATCH_TEST(a_missile_that_was_on_its_way_still_strikes),
        SCRATCH_TEST(a_kill_counts_once_at_whichever_tick_the_game_is_left),
        SCRATCH_TEST(a_game_needs_none_of_the_files_that_it_began_with_and_stays_unranked),
        SCRATCH_TEST(another_name_may_be_given_and_is_then_kept),
        SCRATCH_TEST(a_crash_undoes_neither_a_death_nor_a_level),
        SCRATCH_TEST(a_game_enters_the_top_ten_once_though_its_save_is_copied_back),
        SCRATCH_TEST(a_new_game_keeps_the_saved_one_and_says_so),
        SCRATCH_TEST(going_on_with_one_game_saves_the_other_and_the_snapshot_lists_it),
        SCRATCH_TEST(commands_list_resume_and_forget_saved_games),
        SCRATCH_TEST(games_with_no_points_do_not_crowd_a_real_one_out_of_the_list),
        SCRATCH_TEST(a_game_that_is_being_played_is_not_offered_to_another_bz),
        SCRATCH_TEST(a_damaged_save_is_named_and_outlasts_later_games),
        SCRATCH_TEST(what_has_taken_the_place_of_a_save_in_play_is_moved_aside),
        SCRATCH_TEST(a_full_disk_is_told_of_and_leaves_the_last_save_whole),
        SCRATCH_TEST(the_sample_of_version_1_plays_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
