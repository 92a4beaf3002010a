#include "os/clock.h"

#include <time.h>

int64_t clock_now_us(void) {
    struct timespec now;
    clock_gettime(CLOCK_BOOTTIME, &now);
    return (int64_t)now.tv_sec * 1000000 + now.tv_nsec / 1000;
}

void clock_sleep_us(int64_t duration_us) {
    const struct timespec duration = {duration_us / 1000000, duration_us % 1000000 * 1000};
    if (duration_us > 0)
        nanosleep(&duration, NULL);
}
