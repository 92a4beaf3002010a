// crowd_bench [TANKS [WORD [FOLDER]]]: what a frame at 1280x720 costs in a game of so many tanks
// (1,000), in each scene whose name holds the word. With a folder it leaves a picture of each.
// It draws with llvmpipe and with no window, and leaves out the game's own thread.
#include "base/text.h"
#include "gfx/overlay.h"
#include "os/clock.h"
#include "os/files.h"
#include "rules/spawn.h"
#include "store/game_file.h"
#include "store/image.h"
#include "support/screens.h"
#include "support/studio.h"
#include "support/throng.h"
#include "view/cockpit/sound.h"

#include <epoxy/gl.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { WIDTH_PX = 1280, HEIGHT_PX = 720 };
enum { UNSEEN_TICKS = 480, COLD_FRAMES = 3, TIMED_FRAMES = 25 };

typedef enum { VIEW_TANK, VIEW_SCORES, VIEW_MAP, VIEW_PROJECTOR, VIEWS } View;
static const char *const view_names[VIEWS] = {"tank", "scores", "map", "projector"};

static const struct {
    const char *rules, *arena;
} games[] = {{"classic", "vast"}, {"classic", "city"}, {"party", "vast"}, {"party", "city"}};

typedef struct {
    Studio studio;
    Overlay *overlay;
    Pilot *pilot;
    Throng *throng;
    Soundscape soundscape;
    int shots, kills;
} Bench;

// In all threads, which llvmpipe's are among.
static double cpu_ms(void) {
    return (double)clock() * 1000 / CLOCKS_PER_SEC;
}

// Near a corner of the field and facing its middle, so that nearly all of the game is in view.
static void take_stand(Pilot *pilot) {
    const float out_m = -0.3f * spawn_field_m(pilot->world);
    Pose pose = {spawn_near(pilot->world->arena, (Vec2){out_m, out_m}), PI / 4};
    float longest_m = 0;
    for (int degrees = 0; degrees <= 90; degrees += 5) {
        const Vec2 far = vec_along(pose.at, vec_from_angle(RADIANS((float)degrees)), 300);
        const float clear_m =
            vec_distance(pose.at, arena_cast(pilot->world->arena, pose.at, far).at);
        if (clear_m > longest_m)
            pose.heading_rad = RADIANS((float)degrees);
        longest_m = fmaxf(longest_m, clear_m);
    }
    pilot->me->before = pilot->me->tank.pose = pose;
}

static void begin(Bench *bench, const char *rules, const char *arena, View view, int tanks) {
    Pilot *pilot = bench->pilot = pilot_create(view >= VIEW_MAP ? &visit_watch : &visit_lan);
    screen_use_rules(pilot, rules);
    if (!game_load_arena(&pilot->snapshot.game, arena, &(Error){0}))
        abort();
    pilot->snapshot.projects = view == VIEW_PROJECTOR;
    pilot->world->round = (Round){.number = 1, .left_s = 100};
    throng_gather(pilot, tanks);
    take_stand(pilot);
    bench->throng = throng_create(pilot->world);
    pilot->cockpit.rig.map = view == VIEW_MAP;
    if (view == VIEW_SCORES)
        cockpit_open(&pilot->cockpit, PANEL_SCORES, &pilot->snapshot);
    studio_clear(&bench->studio);
    bench->studio.snapshot->serial = 0; // so that it takes the arena
}

// All that app/frontend.c does for a frame before it calls OpenGL.
static const Scene *prepare(Bench *bench) {
    Cockpit *cockpit = &bench->pilot->cockpit;
    const Snapshot *snapshot = &bench->pilot->snapshot;
    Studio *studio = &bench->studio;
    snapshot_copy(studio->snapshot, snapshot);
    for (Event event; event_next(&bench->throng->events, &event);) {
        bench->shots += event.kind == EVENT_FIRE;
        bench->kills += event.kind == EVENT_KILL;
        cockpit_note(cockpit, &event, snapshot);
        sound_hear(&bench->soundscape, &event, snapshot);
        stage_note(studio->stage, &event);
    }
    studio->time_s = (double)snapshot->world.time_ms / 1000;
    cockpit_advance(cockpit, snapshot, snapshot->world.time_ms + 1000);
    studio->camera = cockpit_camera(cockpit, snapshot);
    sound_listen(&bench->soundscape, snapshot, &studio->camera);
    overlay_compose(bench->overlay, cockpit, snapshot, &studio->camera);
    return studio_build(studio);
}

static void measure(Bench *bench, const char *name) {
    for (int tick = 1; tick <= UNSEEN_TICKS; tick++) {
        throng_tick(bench->throng);
        if (tick % 20 == 0)
            prepare(bench);
    }
    double own_ms = 0, busy_ms = 0, whole_ms = 0, slowest_ms = 0;
    for (int frame = -COLD_FRAMES; frame < TIMED_FRAMES; frame++) {
        throng_tick(bench->throng);
        const int64_t began_us = clock_now_us();
        const double began_ms = cpu_ms();
        const Scene *scene = prepare(bench);
        const double prepared_ms = cpu_ms();
        renderer_draw(bench->studio.renderer, scene);
        overlay_draw(bench->overlay);
        glFinish();
        if (frame < 0)
            continue;
        own_ms += prepared_ms - began_ms;
        busy_ms += cpu_ms() - began_ms;
        const double took_ms = (double)(clock_now_us() - began_us) / 1000;
        whole_ms += took_ms;
        slowest_ms = fmax(slowest_ms, took_ms);
    }
    const double played_s = bench->studio.time_s;
    printf("| %s | %.0f | %.0f | %.1f | %.1f | %.1f | %.1f |\n", name, bench->shots / played_s,
           bench->kills / played_s, own_ms / TIMED_FRAMES, busy_ms / TIMED_FRAMES,
           whole_ms / TIMED_FRAMES, slowest_ms);
    bench->shots = bench->kills = 0;
}

static bool photograph(Bench *bench, const char *folder, const char *name, Error *error) {
    const Image image = studio_read(&bench->studio);
    return image_write_png(path_format("%s/%s.png", folder, name).text, &image, error);
}

int main(int argc, char **argv) {
    const long tanks = argc > 1 ? strtol(argv[1], NULL, 10) : THRONG_TANKS;
    if (argc > 4 || tanks < 1 || tanks > WORLD_MAX_PLAYERS) {
        fprintf(stderr, "usage: crowd_bench [TANKS [WORD [FOLDER]]]\n");
        return 2;
    }
    setenv("LIBGL_ALWAYS_SOFTWARE", "1", true);
    Error error;
    Bench bench = {.studio = studio_open(WIDTH_PX, HEIGHT_PX)};
    bench.overlay = overlay_create(&error);
    bool done = bench.overlay;
    printf("| %ld tanks | Shots a second | Kills a second | CPU before OpenGL, ms | CPU, ms | "
           "Mean frame, ms | Slowest, ms |\n| --- | --- | --- | --- | --- | --- | --- |\n",
           tanks);
    for (int i = 0; i < COUNT(games) * VIEWS && done; i++) {
        const char *rules = games[i / VIEWS].rules, *arena = games[i / VIEWS].arena;
        char name[64];
        text_format(name, sizeof name, "%s-%s-%s", rules, arena, view_names[i % VIEWS]);
        if (argc > 2 && !strstr(name, argv[2]))
            continue;
        begin(&bench, rules, arena, (View)(i % VIEWS), (int)tanks);
        measure(&bench, name);
        done = argc < 4 || photograph(&bench, argv[3], name, &error);
        throng_destroy(bench.throng);
        pilot_destroy(bench.pilot);
    }
    if (!done)
        fprintf(stderr, "crowd_bench: %s\n", error.text);
    overlay_destroy(bench.overlay);
    studio_close(&bench.studio);
    return done ? EXIT_SUCCESS : EXIT_FAILURE;
}
