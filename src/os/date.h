// os/date.h: the wall clock, which may be set. Time in a game is os/clock.h's.
#ifndef BZ_OS_DATE_H
#define BZ_OS_DATE_H
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// Both count from 1970.
int64_t date_now_ms(void);

static inline int64_t date_now_s(void) {
    return date_now_ms() / 1000;
}

// In local time, by strftime's format. If that fails, the text is empty.
bool date_write(char *out, size_t capacity, const char *format, int64_t date_s);
#endif
