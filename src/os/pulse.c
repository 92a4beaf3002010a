#include "os/pulse.h"

#include "base/util.h"

#include <pthread.h>
#include <stdlib.h>

struct Pulse {
    PulseWork work;
    pthread_t thread;
};

static void *run(void *argument) {
    const PulseWork *work = argument;
    while (work->step(work->context))
        work->wait(work->context);
    return NULL;
}

Pulse *pulse_start(PulseWork work) {
    Pulse *pulse = allocate(1, sizeof *pulse);
    pulse->work = work;
    if (pthread_create(&pulse->thread, NULL, run, &pulse->work) == 0)
        return pulse;
    free(pulse);
    return NULL;
}

void pulse_await_end(Pulse *pulse) {
    pthread_join(pulse->thread, NULL);
    free(pulse);
}
