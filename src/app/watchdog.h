// app/watchdog.h: ends bz in good order when the frame loop cannot: the display has gone, or a
// signal has come while a call of the window or of OpenGL does not return.
#ifndef BZ_APP_WATCHDOG_H
#define BZ_APP_WATCHDOG_H
#include "base/error.h"

#include <pthread.h>
#include <stdatomic.h>

// Fill in the first two, and start it. It must not move.
typedef struct {
    // Says goodbye and saves what must be kept, without touching the window. It is called once.
    void (*wind_up)(void *context);
    void *context;

    pthread_t thread;
    pthread_mutex_t lock;
    bool wound_up;
    atomic_bool dismissed;
} Watchdog;

bool watchdog_start(Watchdog *watchdog, Error *error);
void watchdog_dismiss(Watchdog *watchdog);

// Whatever `wind_up` uses may be touched only between these two, and the window may not.
void watchdog_hold(Watchdog *watchdog);
void watchdog_release(Watchdog *watchdog);

// The usual end. A signal can still cut short the closing of the window, until it is dismissed.
void watchdog_wind_up(Watchdog *watchdog);
// Winds up, tells the cause and exits with status 1. It fits WindowLoss.
_Noreturn void watchdog_abandon(void *watchdog, const char *cause);
#endif
