// theme_pictures FOLDER WIDTH HEIGHT VIEW...: draws each view in every theme, so large, and writes
// them side by side as FOLDER/VIEW.png. Among the views, -smooth turns multisampling on for those
// that follow, and -time prints a row of a table instead: the CPU time of a frame in each theme.
#include "base/random.h"
#include "os/files.h"
#include "store/image.h"
#include "support/stock.h"
#include "support/studio.h"
#include "view/stage/theme.h"

#include <epoxy/gl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

typedef struct {
    const char *name, *arena;
    Vec2 at;
    float heading_deg, height_m, pitch_deg;
    bool furnished; // with patches and teleporters, in a game where tanks jump
    bool riding;
    int crowd; // more tanks, all over the field
} View;

static const View views[] = {
    {"themes", "classic", {92, -42}, 174, 6, 3, .furnished = false},
    {"open", "classic", {80, -66}, 162, 3.4f, 0, .furnished = false},
    {"base", "classic", {-190, -190}, 45, 3.4f, 0, .furnished = false},
    {"street", "city", {-60, -150}, 80, 3.4f, 0, .furnished = false},
    {"crowd", "vast", {-600, 0}, 0, 3.4f, 0, .crowd = 250},
    {"patches", "classic", {96, -74}, 166, 3.4f, 0, .furnished = true},
    {"roofs", "city", {-130, -70}, 20, 30, -14, .furnished = true},
    {"plan", "city", {-130, -70}, 60, 330, -90, .furnished = true},
    {"guided", "classic", {96, -74}, 166, 2.2f, 0, .furnished = true, .riding = true},
};

// A place as the camera sees it: so far ahead, so far to the left, and turned so far.
static Pose from_eye(const Studio *studio, float ahead_m, float left_m, float turn_deg) {
    const Pose eye = studio->camera.pose;
    const Vec2 ahead = vec_from_angle(eye.heading_rad);
    return (Pose){vec_along(vec_along(eye.at, ahead, ahead_m), vec_left(ahead), left_m),
                  angle_wrap(eye.heading_rad + RADIANS(turn_deg))};
}

static void furnish(Studio *studio, float heading_deg) {
    // Each is placed as from_eye places it.
    static const Patch patches[] = {
        {GROUND_WATER, {34, -28}, 56, 40, 0}, {GROUND_PLAIN, {44, -26}, 12, 9, 30},
        {GROUND_MUD, {19, 14}, 22, 16, 0},    {GROUND_ICE, {52, 26}, 38, 40, 0},
        {GROUND_ROAD, {80, 0}, 190, 10, 0},   {GROUND_ROAD, {80, 0}, 10, 150, 0}};
    static const Teleporter teleporters[] = {{{56, -16}, 12, 80, {2, 3}},
                                             {{120, 50}, 12, 90, {0, 1}},
                                             {{48, 22}, 10, 100, {6, 7}},
                                             {{64, -40}, 10, 70, {FACE_NONE, FACE_NONE}}};
    Arena *arena = &studio->snapshot->game.arena;
    arena->patch_count = COUNT(patches);
    for (int i = 0; i < COUNT(patches); i++) {
        arena->patches[i] = patches[i];
        arena->patches[i].at = from_eye(studio, patches[i].at.x, patches[i].at.y, 0).at;
        arena->patches[i].turn_deg += heading_deg;
    }
    arena->teleporter_count = COUNT(teleporters);
    for (int i = 0; i < COUNT(teleporters); i++) {
        arena->teleporters[i] = teleporters[i];
        arena->teleporters[i].at = from_eye(studio, teleporters[i].at.x, teleporters[i].at.y, 0).at;
        arena->teleporters[i].turn_deg += heading_deg;
    }
    studio->snapshot->rules = stock_rules("party");
}

static void stage(Studio *studio, const View *view) {
    studio_clear(studio);
    stock_arena(&studio->snapshot->game.arena, view->arena);
    studio->camera.pose = (Pose){view->at, RADIANS(view->heading_deg)};
    studio->camera.height_m = view->height_m;
    studio->camera.pitch_rad = RADIANS(view->pitch_deg);
    studio->camera.riding = view->riding;
    if (view->furnished)
        furnish(studio, view->heading_deg);
    const Player *red = studio_tank(studio, TANK_SUPER, TEAM_RED, from_eye(studio, 24, 1, -130));
    studio_tank(studio, TANK_RUNNER, TEAM_BLUE, from_eye(studio, 50, -8, 110));
    const Player *green =
        studio_tank(studio, TANK_REGULAR, TEAM_GREEN, from_eye(studio, 75, 15, -110));
    studio_missile(studio, red, 14);
    studio_missile(studio, green, 18);
    Random random = {1};
    const float half_m = studio->snapshot->game.arena.size_m / 2;
    for (int i = 0; i < view->crowd; i++) {
        Pose pose = {.heading_rad = (float)i};
        pose.at.x = random_between(&random, -half_m, half_m);
        pose.at.y = random_between(&random, -half_m, half_m);
        studio_tank(studio, (TankKind)(i % TANK_KINDS), (Team)(i % TEAMS), pose);
    }
    studio->time_s = 1;
}

static void dress(Studio *studio, int theme) {
    Arena *arena = &studio->snapshot->game.arena;
    snprintf(arena->theme, sizeof arena->theme, "%s", themes[theme].name);
}

static bool write_sheet(Studio *studio, const char *path, Error *error) {
    const int width_px = studio->camera.width_px, height_px = studio->camera.height_px;
    Image sheet = image_new(width_px * theme_count, height_px);
    for (int theme = 0; theme < theme_count; theme++) {
        dress(studio, theme);
        const Image image = studio_shoot(studio);
        for (int y = 0; y < height_px; y++)
            memcpy(image_pixel(&sheet, theme * width_px, y), image_pixel(&image, 0, y),
                   4 * (size_t)width_px);
    }
    const bool written = image_write_png(path, &sheet, error);
    image_free(&sheet);
    return written;
}

// In all of the program's threads, which llvmpipe's are among.
static double frame_cpu_ms(Studio *studio) {
    const clock_t start = clock();
    renderer_draw(studio->renderer, studio_build(studio));
    glFinish();
    return (double)(clock() - start) * 1000 / CLOCKS_PER_SEC;
}

static void print_heading(void) {
    printf("| CPU time a frame |");
    for (int theme = 0; theme < theme_count; theme++)
        printf(" %s |", themes[theme].name);
    printf("\n| --- |");
    for (int theme = 0; theme < theme_count; theme++)
        printf(" --- |");
    printf("\n");
}

// The quickest of many, in turns, since anything else that runs can only slow a frame down.
static void print_costs(Studio *studio, const char *name) {
    enum { TURNS = 6, FRAMES = 8 };
    double *least_ms = allocate((size_t)theme_count, sizeof *least_ms);
    for (int turn = 0; turn < TURNS * theme_count; turn++) {
        const int theme = turn % theme_count;
        dress(studio, theme);
        for (int frame = 0; frame < FRAMES; frame++) {
            const double ms = frame_cpu_ms(studio);
            least_ms[theme] = least_ms[theme] > 0 ? fmin(least_ms[theme], ms) : ms;
        }
    }
    printf("| %s | %.1f ms |", name, least_ms[0]);
    for (int theme = 1; theme < theme_count; theme++)
        printf(" %+.0f%% |", 100 * (least_ms[theme] / least_ms[0] - 1));
    printf("\n");
    free(least_ms);
}

static bool show(Studio *studio, const char *folder, const char *name, bool timed, Error *error) {
    for (int i = 0; i < COUNT(views); i++) {
        if (strcmp(views[i].name, name) != 0)
            continue;
        stage(studio, &views[i]);
        if (timed)
            print_costs(studio, name);
        return timed || write_sheet(studio, path_format("%s/%s.png", folder, name).text, error);
    }
    return FAIL(error, "there is no view called %s", name);
}

int main(int argc, char **argv) {
    const int width_px = argc > 4 ? (int)strtol(argv[2], NULL, 10) : 0;
    const int height_px = argc > 4 ? (int)strtol(argv[3], NULL, 10) : 0;
    if (width_px <= 0 || height_px <= 0) {
        fprintf(stderr, "usage: theme_pictures FOLDER WIDTH HEIGHT [-smooth] [-time] VIEW...\n");
        return 2;
    }
    Studio studio = studio_open(width_px, height_px);
    Error error;
    bool timed = false, shown = true;
    for (int i = 4; i < argc && shown; i++) {
        if (strcmp(argv[i], "-smooth") == 0) {
            renderer_multisample(studio.renderer, true);
        } else if (strcmp(argv[i], "-time") == 0) {
            timed = true;
            print_heading();
        } else {
            shown = show(&studio, argv[1], argv[i], timed, &error);
        }
    }
    if (!shown)
        fprintf(stderr, "theme_pictures: %s\n", error.text);
    studio_close(&studio);
    return !shown;
}
