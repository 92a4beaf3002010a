// typist FILE OPTION...: a person at bz, without its window. It types each line that is added to
// FILE, and prints what it is told, until it is told to end or for three minutes at most.
#include "app/game_loop.h"
#include "app/startup.h"
#include "base/text.h"
#include "os/signals.h"
#include "session/orders.h"
#include "session/wording.h"

enum { MOST_STEPS = 180000 / TICK_MS };

static void step(GameLoop *loop, FILE *lines) {
    char line[CHAT_BYTES], notice[EVENT_TEXT_BYTES];
    clearerr(lines);
    if (session_in_game(loop->session) && fgets(line, sizeof line, lines)) {
        Order order = {.kind = ORDER_SAY};
        text_clean(order.text, sizeof order.text, line, strcspn(line, "\n"));
        session_order(loop->session, &order);
    }
    session_order(loop->session, &(Order){ORDER_ACT, .command.actions = ACTION_SPAWN});
    game_loop_wait(loop);
    game_loop_step(loop, (TankCommand){0});
    for (Event event; game_loop_next_event(loop, &event);)
        if (wording_notice(&event, notice))
            puts(notice);
    fflush(stdout);
}

int main(int argc, char **argv) {
    Config config;
    if (argc < 2 || startup(&config, PROGRAM_BZ, argc - 1, argv + 1) != STARTUP_GO_ON)
        return 2;
    signals_catch();
    Error error = {"the file cannot be opened"};
    FILE *lines = fopen(argv[1], "r");
    GameLoop *loop = lines ? game_loop_start(&config, (LoopConfig){0}, &error) : NULL;
    for (int i = 0; loop && i < MOST_STEPS && !signals_want_exit(); i++)
        step(loop, lines);
    const bool played = loop;
    if (played)
        game_loop_stop(loop);
    else
        fprintf(stderr, "typist: %s\n", error.text);
    if (lines)
        fclose(lines);
    config_free(&config);
    return !played;
}
