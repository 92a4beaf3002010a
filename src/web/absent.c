// web/absent.c: what a page does without, or what the browser does for it.
#include "app/doorman.h"
#include "app/scribe.h"
#include "app/watchdog.h"
#include "base/language.h"
#include "os/console.h"
#include "store/image.h"
#include "window/resources.h"
#include "window/window.h"

#include <stdlib.h>

// NOLINTBEGIN(misc-unused-parameters, readability-non-const-parameter)
#pragma GCC diagnostic ignored "-Wunused-parameter"

static bool refuse(Error *error) {
    return FAIL(error, tr("that cannot be done in a browser"));
}

// Logs and recordings. The native players of a game have those.
const Playback *scribe_read(Scribe *scribe, const char *path, const Game *game, const GameKey *key,
                            Error *error) {
    refuse(error);
    return NULL;
}
const Playback *scribe_read_listed(Scribe *scribe, uint64_t id, const Game *game, const char *key,
                                   Error *error) {
    refuse(error);
    return NULL;
}
void scribe_open(Scribe *scribe, const Options *options, bool patient, int64_t now_ms) {
}
void scribe_precede(Scribe *scribe, const Session *session, int64_t now_ms) {
}
void scribe_follow(Scribe *scribe, Session *session, int64_t now_ms) {
}
void scribe_add_packet(Scribe *scribe, const Datagram *datagram) {
}
void scribe_add_event(Scribe *scribe, const Event *event, const Session *session, int64_t now_ms) {
}
void scribe_flush(Scribe *scribe) {
}
void scribe_close(Scribe *scribe, const Session *session, int64_t now_ms) {
}

// A gate of its own.
bool doorman_open(Doorman *doorman, const GameSpec *spec, const GameKey *key, Error *error) {
    return refuse(error);
}
void doorman_follow(Doorman *doorman, Session *session) {
}
void doorman_close(Doorman *doorman) {
}

// A terminal that may stop reading.
void console_flush(void) {
}

// A second thread to watch the first.
bool watchdog_start(Watchdog *watchdog, Error *error) {
    return true;
}
void watchdog_dismiss(Watchdog *watchdog) {
}
void watchdog_hold(Watchdog *watchdog) {
}
void watchdog_release(Watchdog *watchdog) {
}
void watchdog_wind_up(Watchdog *watchdog) {
    watchdog->wind_up(watchdog->context);
}
void watchdog_abandon(void *watchdog, const char *cause) {
    abort();
}

// X resources. In their place: Escape leaves a browser's full screen, and must not leave bz too.
XServer *x_server_connect(void) {
    return NULL;
}
void x_server_disconnect(XServer *server) {
}
ResourceText x_server_resources(XServer *server) {
    return (ResourceText){0};
}
void resources_read(Preferences *preferences, const ResourceText *texts, int count, XServer *server,
                    Buffer *notices) {
    preferences_offer(preferences, PREFERENCE_KEYS, ORIGIN_DEFAULT, "modern", &(Error){0});
}

// Picture files.
bool image_read(const char *path, Image *out, Error *error) {
    return refuse(error);
}
bool image_write_png(const char *path, const Image *image, Error *error) {
    return refuse(error);
}
Image window_read(const GameWindow *window) {
    return (Image){0};
}
bool window_take_drop(GameWindow *window, Path *out) {
    return false;
}

// The window's life, size and pace, and the pointer's place.
void window_show(GameWindow *window) {
}
bool window_closing(const GameWindow *window) {
    return false;
}
WindowSize window_usual_size(const GameWindow *window) {
    return (WindowSize){0};
}
void window_present(GameWindow *window) {
}
void window_keep_awake(GameWindow *window, bool awake) {
}
void window_hold_pointer(GameWindow *window, bool hold) {
}
void window_move_pointer(GameWindow *window, Vec2 to_px) {
}
// NOLINTEND(misc-unused-parameters, readability-non-const-parameter)
