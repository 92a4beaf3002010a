#include "cmd/session.h"

#include "audio/audio.h"
#include "base/text.h"
#include "gfx/overlay.h"
#include "gfx/renderer.h"
#include "gfx/window.h"
#include "sys/clock.h"
#include "sys/engine.h"
#include "sys/files.h"
#include "sys/image.h"
#include "view/stage/stage.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { IDLE_WAIT_MS = 100, BRISK_MS = 300 };

struct Session {
    Profile *profile;
    Audio *audio;
    GameWindow *window;
    Renderer *renderer;
    Overlay *overlay;
    Stage *stage;
    Engine *engine;
    Snapshot *snapshot;
    Cockpit cockpit;
    Soundscape soundscape;

    int64_t frame_us;      // when the last one began
    double stage_s;        // the clock of the effects, which follows the game's pace
    bool idle;             // the last frame drew nothing
    int64_t stirred_ms;    // the last input
    uint32_t still_sketch; // what was last drawn while paused
    Camera still_camera;
    int first_volume;
    char first_name[NAME_BYTES];
};

static void tell(Session *session, const char *text, size_t size) {
    Event notice = {.kind = EVENT_NOTICE};
    text_clean(notice.text, sizeof notice.text, text, size);
    cockpit_note(&session->cockpit, &notice, session->snapshot);
}

// Puts each line among the messages and, unless it is there already, on the terminal.
static void tell_lines(Session *session, const char *lines, bool print) {
    for (size_t size = 0; *lines; lines += size + (lines[size] == '\n')) {
        size = strcspn(lines, "\n");
        tell(session, lines, size);
        if (print)
            fprintf(stderr, "bz: %.*s\n", (int)size, lines);
    }
}

static void board(Session *session) {
    const Profile *profile = session->profile;
    Buffer faults = {0};
    engine_look(session->engine, session->snapshot);
    cockpit_init(&session->cockpit, &profile->resources, &faults);
    session->cockpit.hints.used = profile->settings.hints_used;
    session->frame_us = clock_now_us();
    cockpit_advance(&session->cockpit, session->snapshot, session->frame_us / 1000);
    tell_lines(session, buffer_text(&profile->notices), false);
    tell_lines(session, buffer_text(&faults), true);
    buffer_free(&faults);
    session->first_volume = session->cockpit.volume;
    memcpy(session->first_name, session->snapshot->world.players[0].name, NAME_BYTES);
}

static bool open_parts(Session *session, Error *error) {
    const Profile *profile = session->profile;
    session->audio = audio_open(path_shipped("sounds").text); // before any thread starts
    session->stage = stage_create();
    session->snapshot = allocate(1, sizeof *session->snapshot);
    session->window = window_open(&profile->options, &profile->resources, error);
    session->renderer = session->window ? renderer_create(error) : NULL;
    session->overlay = session->renderer ? overlay_create(error) : NULL;
    session->engine = session->overlay ? engine_start(&profile->options, error) : NULL;
    return session->engine != NULL;
}

Session *session_open(Profile *profile, Error *error) {
    Session *session = allocate(1, sizeof *session);
    session->profile = profile;
    if (!open_parts(session, error)) {
        session_close(session);
        return NULL;
    }
    window_show(session->window);
    board(session);
    return session;
}

// Only what the player changed: a resource or a default is not theirs to remember.
static void remember(const Session *session) {
    Settings *settings = &session->profile->settings;
    const char *name = session->snapshot->world.players[0].name;
    if (session->cockpit.volume != session->first_volume)
        settings->volume = session->cockpit.volume;
    if (session->snapshot->mode != MODE_REPLAY && strcmp(name, session->first_name) != 0)
        memcpy(settings->name, name, sizeof settings->name);
    settings->window = window_usual_size(session->window);
    settings->hints_used = session->cockpit.hints.used;
}

void session_close(Session *session) {
    if (session->engine) {
        engine_stop(session->engine);
        remember(session);
    }
    audio_close(session->audio);
    overlay_destroy(session->overlay);
    if (session->renderer)
        renderer_destroy(session->renderer);
    window_close(session->window);
    stage_destroy(session->stage);
    free(session->snapshot);
    free(session);
}

static void take_input(Session *session) {
    // After a key, the engine's answer is worth looking for sooner.
    const bool brisk = clock_now_ms() - session->stirred_ms < BRISK_MS;
    window_poll(session->window, !session->idle ? 0 : brisk ? TICK_MS : IDLE_WAIT_MS);
    const WindowSize picture = window_picture(session->window);
    cockpit_resize(&session->cockpit, picture.width, picture.height);
    for (Input input; window_next_input(session->window, &input);) {
        cockpit_input(&session->cockpit, &input, session->snapshot);
        session->stirred_ms = session->cockpit.now_ms;
    }
}

static void take_events(Session *session) {
    Event event;
    while (engine_next_event(session->engine, &event)) {
        cockpit_note(&session->cockpit, &event, session->snapshot);
        sound_hear(&session->soundscape, &event, session->snapshot);
        stage_note(session->stage, &event);
    }
    while (audio_next_notice(session->audio, &event))
        tell_lines(session, event.text, true);
}

static void advance(Session *session) {
    const Snapshot *snapshot = session->snapshot;
    const int64_t now_us = clock_now_us();
    const double pace = snapshot->mode == MODE_REPLAY ? snapshot->replay.speed : 1;
    if (!snapshot_paused(snapshot))
        session->stage_s += pace * (double)(now_us - session->frame_us) / 1e6;
    session->frame_us = now_us;
    cockpit_advance(&session->cockpit, snapshot, now_us / 1000);
}

static void obey(Session *session) {
    Cockpit *cockpit = &session->cockpit;
    engine_steer(session->engine, cockpit->drive);
    for (int i = 0; i < cockpit->order_count; i++)
        engine_order(session->engine, &cockpit->orders[i]);
    cockpit->order_count = 0;
    if (cockpit->wishes & WISH_FULLSCREEN)
        window_toggle_fullscreen(session->window);
    window_hold_pointer(session->window, cockpit->holds_pointer);
    if (cockpit->wishes & WISH_CENTRE_POINTER)
        window_move_pointer(session->window,
                            vec_scale(cockpit->layout.sight, cockpit->layout.scale));
}

static void save_screenshot(Session *session) {
    const time_t now = time(NULL);
    struct tm local = {0};
    char stamp[32];
    localtime_r(&now, &local);
    strftime(stamp, sizeof stamp, "%Y%m%d-%H%M%S", &local);
    Path path = path_state(path_format("screenshots/bz-%s.png", stamp).text);
    for (int copy = 2; file_exists(path.text); copy++)
        path = path_state(path_format("screenshots/bz-%s-%d.png", stamp, copy).text);
    Image image = window_read(session->window);
    Error error;
    const bool saved = image_write_png(path.text, &image, &error);
    tell_lines(session, saved ? path_format("Saved %s", path.text).text : error.text, !saved);
    image_free(&image);
}

static bool same_view(const Camera *a, const Camera *b) {
    return vec_distance(a->pose.at, b->pose.at) == 0 &&
           a->pose.heading_rad == b->pose.heading_rad && a->height_m == b->height_m &&
           a->fov_rad == b->fov_rad;
}

// A paused game is drawn again only when something in its picture has changed.
static bool looks_the_same(Session *session, const Sketch *sketch, const Camera *camera) {
    const bool damaged = window_take_damage(session->window);
    const uint32_t hash = snapshot_paused(session->snapshot) ? sketch_hash(sketch) : 0;
    const bool same =
        hash && hash == session->still_sketch && same_view(camera, &session->still_camera);
    session->still_sketch = hash;
    session->still_camera = *camera;
    return same && !damaged && !session->cockpit.wishes;
}

// Returns false if there was no need.
static bool draw(Session *session, const Camera *camera) {
    const Resources *resources = &session->profile->resources;
    const Sketch *sketch =
        overlay_compose(session->overlay, &session->cockpit, session->snapshot, camera);
    if (looks_the_same(session, sketch, camera))
        return false;
    const StageOptions options = {.logos = session->cockpit.logos,
                                  .show_man = resources->show_man,
                                  .textures = resources->use_textures,
                                  .indexed = !resources->rgb_mode};
    renderer_draw(session->renderer, stage_build(session->stage, session->snapshot, camera,
                                                 session->stage_s, options));
    overlay_draw(session->overlay);
    if (session->cockpit.wishes & WISH_SCREENSHOT)
        save_screenshot(session);
    window_present(session->window);
    return true;
}

bool session_frame(Session *session) {
    Cockpit *cockpit = &session->cockpit;
    take_input(session);
    engine_look(session->engine, session->snapshot);
    take_events(session);
    advance(session);
    obey(session);
    if (cockpit->wishes & WISH_EXIT || window_closing(session->window))
        return false;

    const bool visible = window_picture(session->window).width > 0;
    const Camera camera = cockpit_camera(cockpit, session->snapshot);
    sound_listen(&session->soundscape, session->snapshot, visible ? &camera : NULL);
    audio_play(session->audio, &session->soundscape, cockpit->sound ? cockpit->volume : 0);
    session->idle = !visible || !draw(session, &camera);
    cockpit->wishes = 0;
    return true;
}
