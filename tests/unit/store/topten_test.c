// The format, and the file as real processes fight over it.
#include "store/score_file.h"
#include "support/check.h"
#include "support/scratch.h"

#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#define TOP ".local/state/bz/bz.top"

static ScoreResult enter(int score, bool kids) {
    return score_file_enter((TopScore){.name = "ada", .score = score, .level = 1}, kids);
}

static TopScores sound_scores(const char *name) {
    Buffer text = must_read(scratch_path(name).text);
    TopScores scores;
    Error error;
    if (topten_parse(&scores, name, buffer_bytes(&text), &error) != TOPTEN_SOUND)
        fail_msg("%s", error.text);
    buffer_free(&text);
    return scores;
}

static void assert_holds(const char *name, Bytes bytes) {
    Buffer text = must_read(scratch_path(name).text);
    assert_int_equal(text.size, bytes.size);
    assert_memory_equal(text.data, bytes.data, bytes.size);
    buffer_free(&text);
}

static int status_of(pid_t child) {
    int status = -1;
    assert_int_equal(waitpid(child, &status, 0), child);
    return status;
}

TEST(ten_scores_are_kept_and_an_equal_one_goes_behind) {
    TopTen top = {0};
    assert_int_equal(topten_enter(&top, &(TopScore){.score = 0}), 0);
    for (int score = 100; score <= 1000; score += 100)
        assert_int_equal(topten_enter(&top, &(TopScore){.score = score}), 1);
    assert_int_equal(topten_enter(&top, &(TopScore){.score = 100}), 0);
    assert_int_equal(topten_enter(&top, &(TopScore){.score = 900}), 3);
    assert_int_equal(top.count, 10);
    assert_int_equal(top.places[9].score, 200);
}

TEST(a_file_of_version_1_reads_alike_however_it_was_saved) {
    Buffer sample = must_read("tests/samples/version-1.top");
    for (int form = 0; form < SAVED_FORMS; form++) {
        Buffer file = saved_form(sample.data, form), again = {0};
        TopScores scores;
        Error error;
        assert_int_equal(topten_parse(&scores, "top", buffer_bytes(&file), &error), TOPTEN_SOUND);
        assert_true(scores.solo.places[0].score == 2450 && scores.kids.places[0].level == 3);
        topten_write(&scores, &again);
        assert_string_equal(again.data, sample.data);
        buffer_free(&file);
        buffer_free(&again);
    }
    buffer_free(&sample);
}

TEST(the_kids_have_a_table_of_their_own_in_the_same_file) {
    assert_int_equal(enter(500, false).place, 1);
    const ScoreResult result = enter(20, true);
    assert_true(result.place == 1 && result.top.count == 1);
    assert_string_equal(result.message.text, "");
    assert_int_equal(strlen(result.top.places[0].date), strlen("2026-01-01"));
    const TopScores scores = sound_scores(TOP);
    assert_true(scores.solo.places[0].score == 500 && scores.kids.places[0].score == 20);
    assert_true(enter(0, false).place == 0 && enter(0, false).top.count == 1);
}

TEST(a_brisk_game_has_a_file_of_its_own_and_leaves_a_released_one_as_it_is) {
    Buffer sample = must_read("tests/samples/version-1.top");
    scratch_write(TOP, buffer_bytes(&sample));
    const TopScore score = {.name = "ada", .score = 5000, .level = 1, .pace = PACE_BRISK};
    assert_int_equal(score_file_enter(score, false).top.count, 1);
    assert_int_equal(sound_scores(".local/state/bz/bz-brisk.top").solo.places[0].score, 5000);
    assert_holds(TOP, buffer_bytes(&sample));
    buffer_free(&sample);
}

TEST(a_game_in_a_list_of_version_1_takes_no_second_place_however_that_was_saved) {
    Buffer sample = must_read("tests/samples/version-1.ranked");
    for (int form = 0; form < SAVED_FORMS; form++) {
        Buffer file = saved_form(sample.data, form);
        scratch_write(".local/state/bz/bz.ranked", buffer_bytes(&file));
        TopScore score = {.name = "ada", .score = 100 + form, .level = 1, .game = 7};
        assert_int_equal(score_file_enter(score, false).place, 1);
        assert_true(score_file_enter(score, false).again);
        score.game = 0x0d2c51e07b9a4f33;
        assert_true(score_file_enter(score, false).again);
        assert_int_equal(sound_scores(TOP).solo.count, form + 1);
        buffer_free(&file);
    }
    buffer_free(&sample);
}

TEST(twenty_games_that_end_together_lose_nothing) {
    int gate[2];
    assert_int_equal(pipe(gate), 0);
    pid_t games[2 * TOPTEN_PLACES];
    for (int i = 0; i < COUNT(games); i++) {
        if ((games[i] = fork()) == 0) {
            char nothing = 0;
            close(gate[1]);
            _exit(read(gate[0], &nothing, 1) != 0 || enter(100 + i, i % 2).place == 0);
        }
    }
    close(gate[0]);
    close(gate[1]);
    for (int i = 0; i < COUNT(games); i++)
        assert_int_equal(status_of(games[i]), 0);
    const TopScores scores = sound_scores(TOP);
    for (int i = 0; i < TOPTEN_PLACES; i++) {
        assert_int_equal(scores.solo.places[i].score, 118 - 2 * i);
        assert_int_equal(scores.kids.places[i].score, 119 - 2 * i);
    }
}

static void die(int signal_number) {
    (void)signal_number;
    raise(SIGKILL);
}

// The kernel signals a process that writes past its file size limit: a kill after that very byte.
TEST(a_kill_in_mid_write_loses_nothing) {
    Buffer sample = must_read("tests/samples/version-1.top");
    scratch_write(TOP, buffer_bytes(&sample));
    for (rlim_t size = 0; size < sample.size; size += 13) {
        const pid_t game = fork();
        if (game == 0) {
            setrlimit(RLIMIT_FSIZE, &(struct rlimit){size, size});
            signal(SIGXFSZ, die);
            _exit(enter(5000, false).place);
        }
        const int status = status_of(game);
        assert_true(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);
        assert_holds(TOP, buffer_bytes(&sample));
    }
    assert_string_equal(enter(5000, false).message.text, "");
    assert_int_equal(sound_scores(TOP).solo.count, 3);
    buffer_free(&sample);
}

TEST(a_damaged_file_is_kept_aside_and_its_readable_entries_survive) {
    static const char damaged[] = "bz-top 1\nsolo 900 2 2026-01-01 bob\nsolo 8x0 2 2026-01-01 cy\n"
                                  "\0\0\0\0\nkids 30 1 2026-01-02 di\nsolo 700 2 2026-";
    const Bytes bytes = {(const uint8_t *)damaged, sizeof damaged - 1};
    scratch_write(TOP, bytes);
    const ScoreResult result = enter(100, false);
    assert_int_equal(result.place, 2);
    assert_contains(result.message.text,
                    "bz.top:4: this is not a text file; the file is kept as bz.top.damaged-1");
    const TopScores scores = sound_scores(TOP);
    assert_true(scores.solo.count == 2 && scores.kids.count == 1);

    scratch_write(TOP, bytes_of_text("bz-top 1\nsolo 1,5 2 2026-01-01 bob\n"));
    assert_contains(enter(100, false).message.text, "bz.top:2: the score is not a whole number");
    assert_holds(TOP ".damaged-1", bytes);
    assert_holds(TOP ".damaged-2", bytes_of_text("bz-top 1\nsolo 1,5 2 2026-01-01 bob\n"));
}

TEST(a_file_past_the_limit_is_kept_aside_whole) {
    Buffer text = {0};
    buffer_printf(&text, "bz-top 1\nsolo 900 2 2026-01-01 bob\n%*s", 4 * TOPTEN_MAX_FILE_BYTES, "");
    scratch_write(TOP, buffer_bytes(&text));
    assert_contains(enter(100, false).message.text, "limit of 64 KiB");
    assert_int_equal(sound_scores(TOP).solo.count, 2);
    assert_holds(TOP ".damaged-1", buffer_bytes(&text));
    buffer_free(&text);
}

TEST(the_file_of_a_later_version_is_not_touched) {
    const Bytes later = bytes_of_text("bz-top 2\nwho knows what\n");
    scratch_write(TOP, later);
    const ScoreResult result = enter(100, false);
    assert_int_equal(result.place, 1);
    assert_contains(result.message.text, "not saved");
    assert_contains(result.message.text, "version 2 needs a later bz");
    assert_holds(TOP, later);
}

TEST(a_stuck_lock_neither_hangs_the_game_nor_loses_its_score) {
    enter(100, false);
    const int holder = open(scratch_path(TOP).text, O_RDONLY);
    assert_int_equal(flock(holder, LOCK_EX), 0);
    assert_contains(enter(200, false).message.text, "stayed locked");
    close(holder);
    const TopScores scores = sound_scores(TOP);
    assert_true(scores.solo.count == 2 && scores.solo.places[0].score == 200);
}

TEST(a_folder_that_cannot_be_written_gives_a_message_and_still_a_table) {
    setenv("BZ_SCORE_DIR", scratch_write("a-file", bytes_of_text("")).text, 1);
    const ScoreResult result = enter(100, false);
    assert_true(result.place == 1 && result.top.count == 1);
    assert_contains(result.message.text, "The score is not saved");
    assert_contains(result.message.text, "a-file/bz.top: Not a directory");
}

TEST(a_link_or_a_pipe_in_place_of_the_file_is_not_followed) {
    setenv("BZ_SCORE_DIR", scratch_path("").text, 1);
    assert_int_equal(
        symlink(scratch_write("thesis", bytes_of_text("mine")).text, scratch_path("bz.top").text),
        0);
    assert_contains(enter(100, false).message.text, "a symbolic link");
    assert_holds("thesis", bytes_of_text("mine"));
    unlink(scratch_path("bz.top").text);
    assert_int_equal(mkfifo(scratch_path("bz.top").text, 0600), 0);
    assert_contains(enter(100, false).message.text, "not a plain file");
}

// Only root can become other users. Anyone else plays all the games, and the mode is still checked.
TEST(users_share_a_folder_whatever_their_umask_and_a_sticky_one_too) {
    static const mode_t modes[] = {0777, 01777};
    assert_int_equal(chmod(scratch_path("").text, 0755), 0);
    for (int i = 0; i < COUNT(modes); i++) {
        const Path folder = scratch_path(i ? "sticky" : "open");
        assert_true(mkdir(folder.text, 0700) == 0 && chmod(folder.text, modes[i]) == 0);
        setenv("BZ_SCORE_DIR", folder.text, 1);
        for (int turn = 0; turn < 4; turn++) {
            const pid_t game = fork();
            if (game == 0) {
                umask(077);
                const uid_t user = 60001 + (uid_t)turn % 2;
                if (setgid(user) == 0 && setuid(user) != 0)
                    _exit(1);
                const ScoreResult result = enter(100 + turn, false);
                _exit(result.top.count != turn + 1 || *result.message.text);
            }
            assert_int_equal(status_of(game), 0);
        }
        struct stat file;
        assert_int_equal(stat(path_format("%s/bz.top", folder.text).text, &file), 0);
        assert_int_equal(file.st_mode & 0777, 0666);
        assert_int_equal(enter(0, false).top.count, 4);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(ten_scores_are_kept_and_an_equal_one_goes_behind),
        SCRATCH_TEST(a_file_of_version_1_reads_alike_however_it_was_saved),
        SCRATCH_TEST(the_kids_have_a_table_of_their_own_in_the_same_file),
        SCRATCH_TEST(a_brisk_game_has_a_file_of_its_own_and_leaves_a_released_one_as_it_is),
        SCRATCH_TEST(a_game_in_a_list_of_version_1_takes_no_second_place_however_that_was_saved),
        SCRATCH_TEST(twenty_games_that_end_together_lose_nothing),
        SCRATCH_TEST(a_kill_in_mid_write_loses_nothing),
        SCRATCH_TEST(a_damaged_file_is_kept_aside_and_its_readable_entries_survive),
        SCRATCH_TEST(a_file_past_the_limit_is_kept_aside_whole),
        SCRATCH_TEST(the_file_of_a_later_version_is_not_touched),
        SCRATCH_TEST(a_stuck_lock_neither_hangs_the_game_nor_loses_its_score),
        SCRATCH_TEST(a_folder_that_cannot_be_written_gives_a_message_and_still_a_table),
        SCRATCH_TEST(a_link_or_a_pipe_in_place_of_the_file_is_not_followed),
        SCRATCH_TEST(users_share_a_folder_whatever_their_umask_and_a_sticky_one_too),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
