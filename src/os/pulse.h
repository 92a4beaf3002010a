// os/pulse.h: work that is done again and again, beside whatever else the program does.
#ifndef BZ_OS_PULSE_H
#define BZ_OS_PULSE_H
#include <stdbool.h>

typedef struct {
    bool (*step)(void *context); // false once it is not to be called again
    void (*wait)(void *context); // until the next is due; a platform with a timer may use that
    void *context;
} PulseWork;

typedef struct Pulse Pulse;

// NULL on failure.
Pulse *pulse_start(PulseWork work);
// Returns once a step has given false.
void pulse_await_end(Pulse *pulse);
#endif
