// web/clock.c: os/clock.h and os/pulse.h for a page, which has one thread and a timer.
#include "os/clock.h"

#include "os/pulse.h"
#include "web/page.h"

#include <stddef.h>

struct Pulse {
    PulseWork work;
};

static Pulse game;

int64_t clock_now_us(void) {
    return (int64_t)(page_now_ms() * 1000);
}

// A page cannot sleep. Only a goodbye waits, and not for long.
void clock_sleep_us(int64_t duration_us) {
    for (const int64_t end_us = clock_now_us() + duration_us; clock_now_us() < end_us;)
        continue;
}

Pulse *pulse_start(PulseWork work) {
    game.work = work;
    return &game;
}

void bz_tick(void) {
    if (game.work.step && !game.work.step(game.work.context))
        game.work.step = NULL;
}

void pulse_await_end(Pulse *pulse) {
    while (pulse->work.step)
        bz_tick();
}
