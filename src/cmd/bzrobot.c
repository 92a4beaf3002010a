// bzrobot: players without a window.
#include "app/headless.h"
#include "app/tournament.h"
#include "base/language.h"
#include "os/clock.h"
#include "os/console.h"
#include "os/keep.h"
#include "os/signals.h"
#include "rules/arena_text.h"
#include "session/advice.h"
#include "session/report.h"
#include "store/game_file.h"

#include <stdlib.h>

enum { SETTLE_MS = 5000 };

// An arena is written out to be edited, so the file may hold somebody's work.
static bool save_arena(const char *path, const Buffer *text, Error *error) {
    Buffer held = {0};
    Path copy;
    bool safe = !file_is_regular(path) || file_read(path, ARENA_MAX_FILE_BYTES, &held, error) ||
                FAIL(error, tr("%s; it is left as it is"), error->text);
    if (safe && held.size > 0 && strcmp(buffer_text(&held), buffer_text(text)) != 0) {
        safe = keep_copy(path, buffer_bytes(&held), &copy, error);
        if (safe)
            fprintf(stderr, tr("bzrobot: %s: what it held is kept as %s\n"), path, copy.text);
    }
    buffer_free(&held);
    return safe && file_save(path, buffer_bytes(text), error);
}

static bool write_arena(const Options *options, Error *error) {
    Game *game = allocate(1, sizeof *game);
    Buffer text = {0};
    bool done = game_load_arena(game, options->game.arena, error);
    if (done)
        arena_write_themed(&game->arena, &text);
    if (done && game->arena_note[0])
        fprintf(stderr, "bzrobot: %s\n", game->arena_note);
    if (done && strcmp(options->bzrobot.write_arena, "-") == 0)
        done = console_print(&text, error);
    else if (done)
        done = save_arena(options->bzrobot.write_arena, &text, error);
    buffer_free(&text);
    free(game);
    return done;
}

// With no screen, what a player would be told goes to standard error.
static void pass_on_news(GameLoop *loop, char told[EVENT_TEXT_BYTES]) {
    static const char *const invalidations[] = {
        [CAUSE_DROPS] = TR_LATER("bzrobot: %s is invalidated, as it was dropped four times\n"),
        [CAUSE_MISSING_LINK] = TR_LATER(
            "bzrobot: %s is invalidated, as it could not exchange packets with every player\n"),
        [CAUSE_DEAFNESS] =
            TR_LATER("bzrobot: %s is invalidated, as it did not hear the other players\n"),
    };
    const PlayerId me = world_self(session_world(loop->session))->id;
    for (Event event; game_loop_next_event(loop, &event);) {
        if (event.kind == EVENT_INVALIDATE && event.player.id == me)
            fprintf(stderr, tr(invalidations[event.cause]), event.player.name);
    }
    char advice[EVENT_TEXT_BYTES];
    advice_write(loop->session, advice);
    if (advice[0] && strcmp(advice, told) != 0)
        fprintf(stderr, "bzrobot: %s\n", advice);
    memcpy(told, advice, sizeof advice);
}

static bool has_settled(const GameLoop *loop, int64_t rest_ms) {
    const Rules *rules = session_world(loop->session)->rules;
    return loop->now_ms >= rest_ms + (int64_t)(rules->missile_life_s * 1000) + SETTLE_MS;
}

// -join has found its game and could not enter it, or a gate has not let it in.
static bool is_stranded(const Session *session) {
    return session_traits(session)->between_games && session->state == SESSION_PLAYING;
}

// False if it never got into a game.
static bool play(GameLoop *loop, const BzrobotOptions *options, Buffer *table) {
    const Session *session = loop->session;
    const int64_t rest_ms = loop->now_ms + (int64_t)(options->time_s * 1000);
    const bool timed = options->time_s > 0;
    char told[EVENT_TEXT_BYTES] = "";
    while (!signals_want_exit() && !(timed && has_settled(loop, rest_ms)) &&
           !is_stranded(session)) {
        game_loop_wait(loop);
        Party *party = session->visit->party;
        for (int i = 0; i < party_size(party); i++)
            party_seat(party, i)->holds = timed && loop->now_ms >= rest_ms;
        game_loop_step(loop, (TankCommand){0});
        pass_on_news(loop, told);
    }
    if (session->serial == 1 && session_traits(session)->between_games)
        return false;
    report_scores_table(table, session_world(session));
    return true;
}

static bool run(Config *config, Error *error) {
    const Options *options = &config->options;
    const bool tournament = options->bzrobot.matches > 0;
    if (options->bzrobot.write_arena)
        return write_arena(options, error);
    const int64_t began_us = clock_now_us();
    GameLoop *loop = game_loop_start(config, (LoopConfig){.simulated_time = tournament}, error);
    if (!loop)
        return false;
    Buffer table = {0};
    if (tournament)
        tournament_play(loop, &options->bzrobot, &table);
    const bool played = tournament || play(loop, &options->bzrobot, &table);
    const double played_s = (double)loop->now_ms / 1000;
    const bool told_why = is_stranded(loop->session);
    game_loop_stop(loop);
    if (!played)
        return FAIL(error, "%s", told_why ? "" : tr("no game was joined"));
    // A log on standard output has that to itself.
    const bool printed = options->log && strcmp(options->log, "-") == 0
                             ? fputs(buffer_text(&table), stderr) >= 0
                             : console_print(&table, error);
    buffer_free(&table);
    // Not on standard output, which is the same from run to run.
    if (printed && tournament)
        fprintf(stderr, tr("%.0f s of play at %.0f times real time\n"), played_s,
                played_s * 1e6 / (double)(clock_now_us() - began_us + 1));
    return printed;
}

int main(int argc, char **argv) {
    return headless_main(PROGRAM_BZROBOT, argc, argv, run);
}
