#include "app/frontend.h"

#include "app/desk.h"
#include "app/game_thread.h"
#include "audio/audio.h"
#include "base/language.h"
#include "base/text.h"
#include "os/clock.h"
#include "os/date.h"
#include "os/files.h"
#include "os/locale.h"
#include "store/image.h"

#include <stdio.h>
#include <stdlib.h>

enum { IDLE_WAIT_MS = 100, BRISK_MS = 300, UNATTENDED_FRAME_MS = 200 };

struct Frontend {
    Profile *profile;
    Tenant tenant;
    Watchdog watchdog; // guards the game, the snapshot, and all that is remembered
    Audio *audio;
    GameWindow *window;
    Renderer *renderer;
    Overlay *overlay;
    Stage *stage;
    GameThread *game;
    Snapshot *snapshot;
    Cockpit cockpit;
    Soundscape soundscape;
    WindowSize usual_size;
    bool fullscreen;
    Desk desk;
    const Language *language; // as last asked for, though it may have no font

    int64_t frame_us; // when the last one began
    int64_t drawn_ms;
    double stage_s;      // the clock of the effects, which follows the game's pace
    bool idle;           // the last frame drew nothing
    int64_t stirred_ms;  // the last input
    uint32_t still_hash; // what was last drawn while paused
    Camera still_camera;
};

static void tell(Frontend *frontend, const char *text, size_t size) {
    Event notice = {.kind = EVENT_NOTICE};
    text_clean(notice.text, sizeof notice.text, text, size);
    cockpit_note(&frontend->cockpit, &notice, frontend->snapshot);
}

// Puts each line among the messages and, unless it is there already, on the terminal.
static void tell_lines(Frontend *frontend, const char *lines, bool print) {
    for (size_t size = 0; *lines; lines += size + (lines[size] == '\n')) {
        size = strcspn(lines, "\n");
        tell(frontend, lines, size);
        if (print)
            fprintf(stderr, "bz: %.*s\n", (int)size, lines);
    }
}

// With no font for the language, it says so once, and English takes its place.
static bool follow_language(Frontend *frontend, const Preferences *preferences, Error *error) {
    const Language *wanted = locale_language(preferences->language);
    if (wanted == frontend->language)
        return true;
    frontend->language = wanted;
    const bool written = wanted == ENGLISH || overlay_can_write(frontend->overlay, wanted);
    language_use(written ? wanted : ENGLISH);
    return written || FAIL(error, "There is no font for %s, so bz speaks English. Install %s.",
                           wanted->english_name, wanted->font_package);
}

static void board(Frontend *frontend) {
    const Profile *profile = frontend->profile;
    game_thread_look(frontend->game, frontend->snapshot);
    cockpit_init(&frontend->cockpit, &profile->config.preferences);
    desk_open(&frontend->desk, &profile->config.preferences);
    frontend->frame_us = clock_now_us();
    cockpit_advance(&frontend->cockpit, frontend->snapshot, frontend->frame_us / 1000);
    tell_lines(frontend, buffer_text(&profile->notices), false);
}

static void remember(const Frontend *frontend) {
    Profile *profile = frontend->profile;
    const Cockpit *cockpit = &frontend->cockpit;
    const WindowSize size = frontend->usual_size;
    profile_remember(profile, PREFERENCE_WINDOW, "%dx%d", size.width, size.height);
    profile_remember(profile, PREFERENCE_HINTS, "%u", cockpit->hints.used);
}

static void wind_up(void *context) {
    Frontend *frontend = context;
    if (frontend->tenant.wind_up)
        frontend->tenant.wind_up(frontend->tenant.context);
    if (frontend->game) {
        game_thread_stop(frontend->game);
        remember(frontend);
    }
    profile_save(frontend->profile);
}

static bool start_game(Frontend *frontend, LoopConfig how, Error *error) {
    watchdog_hold(&frontend->watchdog);
    GameLoop *loop = game_loop_start(&frontend->profile->config, how, error);
    frontend->game = loop ? game_thread_start(loop, error) : NULL;
    if (frontend->game)
        board(frontend);
    watchdog_release(&frontend->watchdog);
    return frontend->game != NULL;
}

static bool open_window(Frontend *frontend, Error *error) {
    const WindowLoss on_loss = {watchdog_abandon, &frontend->watchdog};
    frontend->window = window_open(&frontend->profile->config.preferences, on_loss, error);
    frontend->renderer = frontend->window ? renderer_create(error) : NULL;
    frontend->overlay = frontend->renderer ? overlay_create(error) : NULL;
    return frontend->overlay != NULL;
}

Frontend *frontend_open_for(Tenant tenant, Profile *profile, Error *error) {
    Frontend *frontend = allocate(1, sizeof *frontend);
    frontend->profile = profile;
    frontend->tenant = tenant;
    frontend->fullscreen = profile->config.preferences.fullscreen;
    frontend->audio = audio_open(path_shipped("sounds").text); // before any thread starts
    frontend->watchdog = (Watchdog){.wind_up = wind_up, .context = frontend};
    if (!watchdog_start(&frontend->watchdog, error)) {
        audio_close(frontend->audio);
        free(frontend);
        return NULL;
    }
    frontend->stage = stage_create();
    frontend->snapshot = allocate(1, sizeof *frontend->snapshot);
    const bool opened = open_window(frontend, error);
    if (opened && !follow_language(frontend, &profile->config.preferences, error)) {
        fprintf(stderr, "bz: %s\n", error->text);
        buffer_printf(&profile->notices, "%s\n", error->text);
    }
    if (!opened || (!tenant.context && !start_game(frontend, (LoopConfig){0}, error))) {
        frontend_close(frontend);
        return NULL;
    }
    window_show(frontend->window);
    return frontend;
}

void frontend_close(Frontend *frontend) {
    watchdog_wind_up(&frontend->watchdog);
    audio_close(frontend->audio);
    overlay_destroy(frontend->overlay);
    if (frontend->renderer)
        renderer_destroy(frontend->renderer);
    window_close(frontend->window);
    profile_leave_display(frontend->profile);
    watchdog_dismiss(&frontend->watchdog);
    stage_destroy(frontend->stage);
    desk_close(&frontend->desk);
    free(frontend->snapshot);
    free(frontend);
}

Frontend *frontend_open(Profile *profile, Error *error) {
    return frontend_open_for((Tenant){0}, profile, error);
}

Fittings frontend_fittings(Frontend *frontend) {
    return (Fittings){&frontend->watchdog, frontend->window, frontend->renderer, frontend->overlay,
                      frontend->stage};
}

void frontend_toggle_fullscreen(Frontend *frontend) {
    window_toggle_fullscreen(frontend->window);
    frontend->profile->config.preferences.fullscreen = frontend->fullscreen = !frontend->fullscreen;
}

bool frontend_begin_trial(Frontend *frontend, const Game *game, Error *error) {
    if (!start_game(frontend, (LoopConfig){.trial = game}, error))
        return false;
    frontend->cockpit.wants_spawn = true;
    frontend->idle = false;
    return true;
}

void frontend_end_trial(Frontend *frontend) {
    watchdog_hold(&frontend->watchdog);
    game_thread_stop(frontend->game);
    frontend->game = NULL;
    remember(frontend);
    frontend->profile->config.preferences = frontend->cockpit.preferences;
    memset(frontend->snapshot, 0, sizeof *frontend->snapshot);
    watchdog_release(&frontend->watchdog);
    desk_close(&frontend->desk);
    frontend->soundscape = (Soundscape){0};
    audio_play(frontend->audio, &frontend->soundscape, 0);
    stage_note(frontend->stage, &(Event){.kind = EVENT_RESET});
    window_hold_pointer(frontend->window, false);
}

static void await_input(Frontend *frontend) {
    // After a key, the game's answer is worth looking for sooner.
    const bool brisk = clock_now_ms() - frontend->stirred_ms < BRISK_MS;
    window_poll(frontend->window, !frontend->idle ? 0 : brisk ? TICK_MS : IDLE_WAIT_MS);
}

// A large picture takes a while, so the watchdog must not be held.
static void take_drop(Frontend *frontend) {
    Path path;
    if (window_take_drop(frontend->window, &path))
        desk_take_drop(&frontend->desk, &frontend->cockpit, path.text);
}

// Whatever the set of keys, once there is nothing else for Escape to close.
static bool ends_trial(const Frontend *frontend, const Input *input) {
    return frontend->tenant.context && input->kind == INPUT_PRESS && input->key == KEY_ESCAPE &&
           frontend->cockpit.opened == PANEL_NONE && frontend->cockpit.line.purpose == LINE_CLOSED;
}

static void take_input(Frontend *frontend) {
    const WindowSize picture = window_picture(frontend->window);
    frontend->usual_size = window_usual_size(frontend->window);
    frontend->cockpit.glass = window_glass(frontend->window);
    cockpit_resize(&frontend->cockpit, picture.width, picture.height);
    const Panel before = cockpit_panel(&frontend->cockpit, frontend->snapshot);
    for (Input input; window_next_input(frontend->window, &input);) {
        if (ends_trial(frontend, &input)) {
            frontend->cockpit.requests |= REQUEST_EXIT;
            return;
        }
        cockpit_input(&frontend->cockpit, &input, frontend->snapshot);
        frontend->stirred_ms = frontend->cockpit.now_ms;
        if (cockpit_panel(&frontend->cockpit, frontend->snapshot) != before)
            return; // the rest must wait for its buttons, which are yet to be drawn
    }
}

static void take_events(Frontend *frontend) {
    Event event;
    while (game_thread_next_event(frontend->game, &event)) {
        cockpit_note(&frontend->cockpit, &event, frontend->snapshot);
        sound_hear(&frontend->soundscape, &event, frontend->snapshot);
        stage_note(frontend->stage, &event);
    }
    while (audio_next_notice(frontend->audio, &event))
        tell_lines(frontend, event.text, true);
}

static void advance(Frontend *frontend) {
    const Snapshot *snapshot = frontend->snapshot;
    const int64_t now_us = clock_now_us();
    const double pace = snapshot->pace;
    if (!snapshot_paused(snapshot))
        frontend->stage_s += pace * (double)(now_us - frontend->frame_us) / 1e6;
    frontend->frame_us = now_us;
    cockpit_advance(&frontend->cockpit, snapshot, now_us / 1000);
}

static void keep_settings(Frontend *frontend) {
    Error error;
    if (!follow_language(frontend, &frontend->cockpit.preferences, &error)) {
        tell_lines(frontend, error.text, true);
        cockpit_toast(&frontend->cockpit, "%s", error.text);
    }
    desk_follow_name(&frontend->desk, &frontend->cockpit, frontend->snapshot);
    desk_follow_logo(&frontend->desk, &frontend->cockpit, frontend->game);
    desk_show_gallery(&frontend->desk, &frontend->cockpit);
    if (!desk_save(&frontend->desk, &frontend->cockpit, frontend->profile, &error))
        tell_lines(frontend, error.text, true);
}

static void order_game(Frontend *frontend) {
    Cockpit *cockpit = &frontend->cockpit;
    game_thread_steer(frontend->game, cockpit->drive);
    for (int i = 0; i < cockpit->order_count; i++)
        game_thread_order(frontend->game, &cockpit->orders[i]);
    cockpit->order_count = 0;
}

static void order_window(Frontend *frontend) {
    const Cockpit *cockpit = &frontend->cockpit;
    if (cockpit->preferences.fullscreen != frontend->fullscreen)
        window_toggle_fullscreen(frontend->window);
    frontend->fullscreen = cockpit->preferences.fullscreen;
    window_keep_awake(frontend->window, frontend->snapshot->projects);
    window_hold_pointer(frontend->window, cockpit->holds_pointer);
    window_offer_keyboard(frontend->window,
                          cockpit->line.purpose == LINE_CLOSED ? NULL : cockpit->line.text,
                          cockpit->line.purpose == LINE_PRIVATE_KEY);
    if (cockpit->requests & REQUEST_COPY_LINK)
        window_copy(frontend->window, frontend->snapshot->invite.link.text);
    if (cockpit->requests & REQUEST_CENTRE_POINTER)
        window_move_pointer(frontend->window,
                            vec_scale(cockpit->layout.sight, cockpit->layout.scale));
}

static void save_screenshot(Frontend *frontend) {
    char stamp[32];
    date_write(stamp, sizeof stamp, "%Y%m%d-%H%M%S", date_now_s());
    Path path = path_state(path_format("screenshots/bz-%s.png", stamp).text);
    for (int copy = 2; !file_reserve(path.text); copy++)
        path = path_state(path_format("screenshots/bz-%s-%d.png", stamp, copy).text);
    Image image = window_read(frontend->window);
    Error error;
    const bool saved = image_write_png(path.text, &image, &error);
    if (!saved)
        remove(path.text);
    tell_lines(frontend, saved ? path_format(tr("Saved %s"), path.text).text : error.text, !saved);
    image_free(&image);
}

static bool same_view(const Camera *a, const Camera *b) {
    return vec_distance(a->pose.at, b->pose.at) == 0 &&
           a->pose.heading_rad == b->pose.heading_rad && a->height_m == b->height_m &&
           a->fov_rad == b->fov_rad;
}

// A paused game is drawn again only when something in its picture has changed.
static bool looks_the_same(Frontend *frontend, const DrawList *list, const Camera *camera) {
    const bool damaged = window_take_damage(frontend->window);
    const uint32_t hash = snapshot_paused(frontend->snapshot) ? draw_list_hash(list) : 0;
    const bool same =
        hash && hash == frontend->still_hash && same_view(camera, &frontend->still_camera);
    frontend->still_hash = hash;
    frontend->still_camera = *camera;
    return same && !damaged && !frontend->cockpit.requests;
}

// Many desktops do not say that a window is covered. One that has lost the focus may well be, and
// unless it is there to be watched, a few frames will do.
static bool can_wait(const Frontend *frontend) {
    const Snapshot *snapshot = frontend->snapshot;
    const Cockpit *cockpit = &frontend->cockpit;
    const bool watched = snapshot->traits.watching || snapshot->autopilot;
    return cockpit->blurred && (!watched || snapshot->traits.front) && !cockpit->requests &&
           cockpit->now_ms - frontend->drawn_ms < UNATTENDED_FRAME_MS;
}

// Returns false if there was no need.
static bool draw(Frontend *frontend, const Camera *camera) {
    const Preferences *preferences = &frontend->profile->config.preferences;
    const DrawList *list =
        overlay_compose(frontend->overlay, &frontend->cockpit, frontend->snapshot, camera);
    if (frontend->tenant.adorn && frontend->cockpit.opened == PANEL_NONE)
        frontend->tenant.adorn(&frontend->cockpit.layout, overlay_list(frontend->overlay));
    if (looks_the_same(frontend, list, camera))
        return false;
    const StageOptions options = {.logos = frontend->cockpit.logos,
                                  .show_man = preferences->show_man,
                                  .textures = preferences->use_textures,
                                  .indexed = !preferences->rgb_mode};
    overlay_begin(frontend->overlay, camera);
    renderer_draw_sky(frontend->renderer, stage_build_sky(frontend->stage, frontend->snapshot,
                                                          camera, frontend->stage_s, options));
    renderer_draw_rest(frontend->renderer, stage_build_rest(frontend->stage, frontend->snapshot));
    overlay_draw(frontend->overlay);
    if (frontend->cockpit.requests & REQUEST_SCREENSHOT)
        save_screenshot(frontend);
    frontend->drawn_ms = frontend->cockpit.now_ms;
    window_present(frontend->window);
    return true;
}

bool frontend_frame(Frontend *frontend) {
    Cockpit *cockpit = &frontend->cockpit;
    await_input(frontend);
    take_drop(frontend);
    watchdog_hold(&frontend->watchdog);
    take_input(frontend);
    game_thread_look(frontend->game, frontend->snapshot);
    take_events(frontend);
    advance(frontend);
    keep_settings(frontend);
    order_game(frontend);
    watchdog_release(&frontend->watchdog);
    order_window(frontend);
    if (cockpit->requests & REQUEST_EXIT || window_closing(frontend->window))
        return false;

    const bool visible = window_picture(frontend->window).width > 0;
    const Camera camera = cockpit_camera(cockpit, frontend->snapshot);
    sound_listen(&frontend->soundscape, frontend->snapshot, visible ? &camera : NULL);
    audio_play(frontend->audio, &frontend->soundscape,
               cockpit->preferences.audio ? cockpit->preferences.volume : 0);
    frontend->idle = !visible || can_wait(frontend) || !draw(frontend, &camera);
    cockpit->requests = 0;
    return true;
}
