// onlooker OPTION...: bz without its window, for -replay FILE or -vo -i FILE. It looks on to the
// end of the file, a replay as fast as it can, and leaves. Give -log to learn what it saw.
#include "app/game_loop.h"
#include "app/startup.h"

int main(int argc, char **argv) {
    Config config;
    if (startup(&config, PROGRAM_BZ, argc, argv) != STARTUP_GO_ON)
        return 2;
    Error error = {"give -replay, or -vo and -i"};
    const bool replays = config.options.game.replay;
    GameLoop *loop = replays || (config.options.play.view_only && config.options.net.input)
                         ? game_loop_start(&config, (LoopConfig){.simulated_time = replays}, &error)
                         : NULL;
    while (loop && !visit_halted(loop->session->visit) && !loop->session->health.file_ended) {
        game_loop_wait(loop);
        game_loop_step(loop, (TankCommand){0});
        for (Event unread; game_loop_next_event(loop, &unread);)
            continue;
    }
    const bool looked = loop;
    if (looked)
        game_loop_stop(loop);
    else
        fprintf(stderr, "onlooker: %s\n", error.text);
    config_free(&config);
    return !looked;
}
