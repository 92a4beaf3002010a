// onlooker OPTION...: bz without its window, for -replay FILE or -vo -i FILE. It looks on to the
// end of the file, a replay as fast as it can, and leaves. Give -log to learn what it saw.
#include "app/runner.h"
#include "app/startup.h"
#include "os/clock.h"

enum { REPLAY_STEP_MS = 200 };

int main(int argc, char **argv) {
    Options options;
    if (startup(&options, PROGRAM_BZ, argc, argv) != STARTUP_GO_ON ||
        !(options.replay[0] || (options.view_only && options.input[0])))
        return 2;
    Error error;
    Runner *runner = runner_start(&options, clock_now_ms(), &error);
    if (!runner) {
        fprintf(stderr, "onlooker: %s\n", error.text);
        return 1;
    }
    while (options.replay[0] ? !session_halted(runner->session) : runner->link.input != NULL) {
        if (!options.replay[0])
            clock_sleep_us(TICK_MS * 1000);
        runner_step(runner, options.replay[0] ? runner->now_ms + REPLAY_STEP_MS : clock_now_ms(),
                    (TankCommand){0});
        for (Event unread; runner_next_event(runner, &unread);)
            continue;
    }
    runner_stop(runner);
    return 0;
}
