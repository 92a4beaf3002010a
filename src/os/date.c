#include "os/date.h"

#include <time.h>

int64_t date_now_ms(void) {
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

bool date_write(char *out, size_t capacity, const char *format, int64_t date_s) {
    const time_t date = (time_t)date_s;
    struct tm local;
    const bool written = localtime_r(&date, &local) && strftime(out, capacity, format, &local) > 0;
    if (!written)
        *out = '\0';
    return written;
}
