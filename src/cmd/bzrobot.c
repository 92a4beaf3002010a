// bzrobot: players without a window.
#include "app/startup.h"
#include "app/tournament.h"
#include "os/clock.h"
#include "os/files.h"
#include "os/signals.h"
#include "rules/arena_text.h"
#include "session/advice.h"
#include "session/report.h"
#include "store/game_file.h"

#include <errno.h>
#include <stdlib.h>

enum { SETTLE_MS = 5000 };

static bool print(FILE *stream, const Buffer *text, Error *error) {
    return (fputs(buffer_text(text), stream) >= 0 && fflush(stream) == 0) ||
           FAIL(error, "standard output: %s", strerror(errno));
}

static bool write_arena(const Options *options, Error *error) {
    Game *game = allocate(1, sizeof *game);
    Buffer text = {0};
    bool done = game_load_arena(game, options->arena, error);
    if (done)
        arena_write(&game->arena, &text);
    if (done && strcmp(options->write_arena, "-") == 0)
        done = print(stdout, &text, error);
    else if (done)
        done = file_save(options->write_arena, buffer_bytes(&text), error);
    buffer_free(&text);
    free(game);
    return done;
}

// With no screen, what a player would be told goes to standard error.
static void pass_on_news(Runner *runner, char told[EVENT_TEXT_BYTES]) {
    const PlayerId me = world_self(peer_world(session_peer(runner->session)))->id;
    for (Event event; runner_next_event(runner, &event);) {
        if (event.kind == EVENT_INVALIDATE && event.player.id == me)
            fprintf(stderr, "bzrobot: %s is invalidated, as it %s\n", event.player.name,
                    event.text);
    }
    char advice[EVENT_TEXT_BYTES];
    advice_write(runner->session, advice);
    if (advice[0] && strcmp(advice, told) != 0)
        fprintf(stderr, "bzrobot: %s\n", advice);
    memcpy(told, advice, sizeof advice);
}

static void play(Runner *runner, Buffer *table) {
    const Options *options = &runner->options;
    Party *party = runner->session->party;
    const int64_t rest_ms = runner->now_ms + (int64_t)(options->time_s * 1000);
    const int64_t end_ms =
        rest_ms + (int64_t)(party_world(party)->rules->missile_life_s * 1000) + SETTLE_MS;
    const bool timed = options->time_s > 0;
    char told[EVENT_TEXT_BYTES] = "";
    while (!signals_want_exit() && !(timed && runner->now_ms >= end_ms)) {
        clock_sleep_us(runner_idle_ms(runner, clock_now_ms()) * 1000);
        for (int i = 0; i < party_size(party); i++)
            party_seat(party, i)->holds = timed && runner->now_ms >= rest_ms;
        runner_step(runner, clock_now_ms(), (TankCommand){0});
        pass_on_news(runner, told);
    }
    report_scores_table(table, party_world(party));
}

static bool run(const Options *options, Error *error) {
    if (options->write_arena[0])
        return write_arena(options, error);
    const int64_t began_us = clock_now_us();
    Runner *runner = runner_start(options, options->auto_matches ? 0 : began_us / 1000, error);
    if (!runner)
        return false;
    Buffer table = {0};
    (options->auto_matches ? tournament_play : play)(runner, &table);
    const double played_s = (double)runner->now_ms / 1000;
    runner_stop(runner);
    // A log on standard output has that to itself.
    const bool printed = print(strcmp(options->log, "-") == 0 ? stderr : stdout, &table, error);
    buffer_free(&table);
    // Not on standard output, which is the same from run to run.
    if (printed && options->auto_matches)
        fprintf(stderr, "%.0f s of play at %.0f times real time\n", played_s,
                played_s * 1e6 / (double)(clock_now_us() - began_us + 1));
    return printed;
}

int main(int argc, char **argv) {
    Options options;
    const int status = startup(&options, PROGRAM_BZROBOT, argc, argv);
    if (status != STARTUP_GO_ON)
        return status;
    signals_catch();
    Error error;
    if (run(&options, &error))
        return 0;
    fprintf(stderr, "bzrobot: %s\n", error.text);
    return 1;
}
