// bzrobot: players without a window.
#include "cmd/tournament.h"
#include "peer/advice.h"
#include "peer/report.h"
#include "rules/arena_text.h"
#include "sys/clock.h"
#include "sys/files.h"
#include "sys/game_file.h"
#include "sys/signals.h"
#include "sys/startup.h"

#include <stdlib.h>

enum { SETTLE_MS = 5000 };

static bool write_arena(const Options *options, Error *error) {
    Game *game = allocate(1, sizeof *game);
    Buffer text = {0};
    bool done = game_load_arena(game, options->arena, error);
    if (done)
        arena_write(&game->arena, &text);
    if (done && strcmp(options->write_arena, "-") == 0)
        fputs(buffer_text(&text), stdout);
    else if (done)
        done = file_save(options->write_arena, buffer_bytes(&text), error);
    buffer_free(&text);
    free(game);
    return done;
}

// With no screen, what a player would be told goes to standard error.
static void pass_on_news(Runner *runner, char told[EVENT_TEXT_BYTES]) {
    const PlayerId me = peer_world(session_peer(runner->session))->players[0].id;
    for (Event event; runner_next_event(runner, &event);) {
        if (event.trouble)
            fprintf(stderr, "bzrobot: %s\n", event.text);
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

static void play(Runner *runner) {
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
    Buffer table = {0};
    report_scores_table(&table, party_world(party));
    fputs(buffer_text(&table), tournament_table_stream(options));
    buffer_free(&table);
}

static bool run(const Options *options, Error *error) {
    if (options->write_arena[0])
        return write_arena(options, error);
    Runner *runner = runner_start(options, options->auto_matches ? 0 : clock_now_ms(), error);
    if (!runner)
        return false;
    if (options->auto_matches)
        tournament_play(runner);
    else
        play(runner);
    runner_stop(runner);
    return true;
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
