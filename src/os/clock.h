// os/clock.h: time that only goes forward, and goes on while the machine sleeps.
#ifndef BZ_OS_CLOCK_H
#define BZ_OS_CLOCK_H
#include <stdint.h>

int64_t clock_now_us(void);
// Returns early if a signal arrives.
void clock_sleep_us(int64_t duration_us);

static inline int64_t clock_now_ms(void) {
    return clock_now_us() / 1000;
}
#endif
