#include "app/watchdog.h"

#include "base/language.h"
#include "os/clock.h"
#include "os/signals.h"

#include <stdio.h>
#include <stdlib.h>

enum { LOOK_EVERY_MS = 100, PATIENCE_MS = 1500 };

void watchdog_hold(Watchdog *watchdog) {
    pthread_mutex_lock(&watchdog->lock);
}

void watchdog_release(Watchdog *watchdog) {
    pthread_mutex_unlock(&watchdog->lock);
}

static void wind_up_once(Watchdog *watchdog) {
    if (!watchdog->wound_up)
        watchdog->wind_up(watchdog->context);
    watchdog->wound_up = true;
}

void watchdog_wind_up(Watchdog *watchdog) {
    watchdog_hold(watchdog);
    wind_up_once(watchdog);
    watchdog_release(watchdog);
}

// The lock is kept, which stops the frame loop if it wakes. The libraries' exit handlers are passed
// over, since they would use the display.
static _Noreturn void end(Watchdog *watchdog, int status, const char *cause) {
    watchdog_hold(watchdog);
    if (cause)
        fprintf(stderr, "bz: %s\n", cause);
    wind_up_once(watchdog);
    fflush(stdout);
    _Exit(status);
}

void watchdog_abandon(void *watchdog, const char *cause) {
    end(watchdog, EXIT_FAILURE, cause);
}

static void *watch(void *argument) {
    Watchdog *watchdog = argument;
    for (int waited_ms = 0; !watchdog->dismissed; clock_sleep_us(LOOK_EVERY_MS * 1000L)) {
        if (waited_ms >= PATIENCE_MS)
            end(watchdog, EXIT_SUCCESS, NULL);
        // Time that the frame loop spends on the goodbye is not the window's doing.
        watchdog_hold(watchdog);
        watchdog_release(watchdog);
        waited_ms += signals_want_exit() ? LOOK_EVERY_MS : 0;
    }
    return NULL;
}

bool watchdog_start(Watchdog *watchdog, Error *error) {
    pthread_mutex_init(&watchdog->lock, NULL);
    if (pthread_create(&watchdog->thread, NULL, watch, watchdog) == 0)
        return true;
    pthread_mutex_destroy(&watchdog->lock);
    return FAIL(error, tr("cannot start a thread"));
}

void watchdog_dismiss(Watchdog *watchdog) {
    watchdog->dismissed = true;
    pthread_join(watchdog->thread, NULL);
    pthread_mutex_destroy(&watchdog->lock);
}
