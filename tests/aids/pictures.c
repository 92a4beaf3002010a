// pictures FOLDER WIDTH HEIGHT SHOT...: stages scenes in the classic arena and writes each as
// FOLDER/SHOT.png. Among the shots, -smooth turns multisampling on for those that follow, as a
// graphics card has it, and -time prints what each costs to draw.
#include "base/random.h"
#include "gfx/overlay.h"
#include "os/clock.h"
#include "os/files.h"
#include "store/image.h"
#include "store/logo_file.h"
#include "support/stock.h"
#include "support/studio.h"

#include <epoxy/gl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    Studio studio;
    Overlay *overlay;
    Cockpit cockpit;
    bool outside; // the shot has placed the camera itself, and there is no cockpit
    Error error;
} Set;

static void insist(const Set *set, bool done) {
    if (!done) {
        fprintf(stderr, "pictures: %s\n", set->error.text);
        exit(1);
    }
}

static void load_arena(Set *set, const char *name) {
    stock_arena(&set->studio.snapshot->game.arena, name);
    World *world = &set->studio.snapshot->world;
    world->flags_out = true;
    for (int team = 0; team < FLAG_TEAMS; team++)
        world->flags[team].at = world->arena->bases[team];
}

// A place as the player sees it: so far ahead, so far to the left, and turned so far.
static Pose from_me(const Set *set, float ahead_m, float left_m, float turn_deg) {
    const Pose me = set->studio.snapshot->world.players[SLOT_SELF].tank.pose;
    const Vec2 ahead = vec_from_angle(me.heading_rad);
    return (Pose){vec_along(vec_along(me.at, ahead, ahead_m), vec_left(ahead), left_m),
                  angle_wrap(me.heading_rad + RADIANS(turn_deg))};
}

// Each tank is named after its logo.
static Player *cast(Set *set, const char *name, TankKind kind, Team team, Pose pose) {
    Player *player = studio_tank(&set->studio, kind, team, pose);
    snprintf(player->name, sizeof player->name, "%s", name);
    snprintf(player->label, sizeof player->label, "%s", name);
    player->score = 25 * (int32_t)(11 - player->id * 7 % 9);
    Emblem emblem;
    insist(set, logo_file_load(name, &emblem, &set->error));
    studio_logo(&set->studio, player, &emblem);
    return player;
}

static Player *cast_me(Set *set, float x_m, float y_m, float heading_deg) {
    const Pose pose = {{x_m, y_m}, RADIANS(heading_deg)};
    set->studio.camera.pose = pose;
    return cast(set, "comet", TANK_REGULAR, TEAM_BLUE, pose);
}

// Sets a tank back along its way, so that after `duration_s` it is where it stands now.
static void arrive(Set *set, Player *player, float left, float right, float duration_s) {
    const World *world = &set->studio.snapshot->world;
    Tank *tank = &player->tank;
    tank->left = -left;
    tank->right = -right;
    for (long tick = lroundf(duration_s / TICK_S); tick > 0; tick--)
        tank_drive(tank, (TankCommand){-(left + right) / 2, (right - left) / 2}, world->rules,
                   world->arena);
    tank->left = left;
    tank->right = right;
    player->before = tank->pose;
}

static void happen(Set *set, Event event) {
    stage_note(set->studio.stage, &event);
    cockpit_advance(&set->cockpit, set->studio.snapshot, 0);
    cockpit_note(&set->cockpit, &event, set->studio.snapshot);
}

static void destroy(Set *set, Player *victim, const Player *killer) {
    Event event = studio_event(EVENT_KILL, victim);
    event.killer = event_who(killer);
    event.from = killer->tank.pose.at;
    event.points = set->studio.snapshot->rules.tanks[victim->tank.kind].points;
    victim->alive = false;
    happen(set, event);
}

static void say(Set *set, const Player *player, const char *text) {
    Event event = studio_event(EVENT_CHAT, player);
    snprintf(event.text, sizeof event.text, "%s", text);
    happen(set, event);
}

static void look_from(Set *set, Pose pose, float height_m, float pitch_deg) {
    set->outside = true;
    set->studio.camera.pose = pose;
    set->studio.camera.height_m = height_m;
    set->studio.camera.pitch_rad = RADIANS(pitch_deg);
}

static void fight(Set *set) {
    Player *me = cast_me(set, 80, -66, 162);
    Player *fox = cast(set, "fox", TANK_SUPER, TEAM_RED, from_me(set, 21, 11, -122));
    Player *bolt = cast(set, "bolt", TANK_RUNNER, TEAM_BLUE, from_me(set, 21, -11.5f, 38));
    Player *skull = cast(set, "skull", TANK_REGULAR, TEAM_RED, from_me(set, 48, -1, 120));
    const Player *owl = cast(set, "owl", TANK_STEALTH, TEAM_GREEN, from_me(set, 58, -16, 150));
    arrive(set, me, 0.2f, 0.15f, 2);
    arrive(set, fox, 0.7f, 0.55f, 2);
    arrive(set, bolt, 0.3f, 0.45f, 2);
    studio_wait(&set->studio, 1.5f);
    destroy(set, skull, me);
    studio_wait(&set->studio, 0.42f);
    happen(set, studio_event(EVENT_FIRE, fox));
    studio_wait(&set->studio, 0.08f);
    set->studio.snapshot->world.reload_whole_s = 10;
    set->studio.snapshot->world.reload_left_s = 8.7f;
    studio_missile(&set->studio, owl, 36);
    say(set, bolt, "Fox is on your left!");
    say(set, fox, "You will pay for that.");
}

static void guided(Set *set) {
    Player *me = cast_me(set, -120, -10, 20);
    Missile *missile = studio_missile(&set->studio, me, 40);
    missile->guided = me->guiding = true;
    arrive(set, cast(set, "shark", TANK_SUPER, TEAM_RED, from_me(set, 64, -3, 65)), 0.9f, 1, 1);
    cast(set, "crown", TANK_REGULAR, TEAM_RED, from_me(set, 95, 24, 150));
    studio_wait(&set->studio, 1);
}

static void explosion(Set *set) {
    Player *me = cast_me(set, -70, 40, -150);
    destroy(set, cast(set, "skull", TANK_SUPER, TEAM_RED, from_me(set, 42, 0, 60)), me);
    studio_wait(&set->studio, 0.64f);
}

static void wreck(Set *set) {
    explosion(set);
    studio_wait(&set->studio, 2);
}

static void flag(Set *set) {
    Player *me = cast_me(set, -150, -178, 172);
    Player *carrier = cast(set, "phoenix", TANK_RUNNER, TEAM_BLUE, from_me(set, 25, -8, -115));
    Player *chaser = cast(set, "fox", TANK_REGULAR, TEAM_RED, from_me(set, 45, 22, -140));
    arrive(set, carrier, 0.9f, 0.7f, 1);
    arrive(set, chaser, 1, 0.9f, 1);
    arrive(set, me, 0.3f, 0.5f, 1);
    studio_wait(&set->studio, 1);
    set->studio.snapshot->world.flags[TEAM_RED] =
        (Flag){FLAG_CARRIED, carrier->id, carrier->tank.pose.at};
    Event grab = studio_event(EVENT_FLAG_GRAB, carrier);
    grab.flag = TEAM_RED;
    happen(set, grab);
    studio_missile(&set->studio, chaser, 33);
}

static void binoculars(Set *set) {
    cast_me(set, -110, 44, -2);
    cast(set, "phoenix", TANK_SUPER, TEAM_RED, from_me(set, 105, 0, 108));
    set->cockpit.rig = (CameraRig){.binoculars = true, .magnified = 1};
}

static void parade(Set *set) {
    static const char *const names[] = {"star", "shark", "owl", "bolt"};
    cast_me(set, 40, -60, -20)->alive = false;
    for (int i = 0; i < COUNT(names); i++)
        cast(set, names[i], (TankKind)i, (Team)(i % TEAMS),
             from_me(set, 21, 13.5f - 9 * (float)i, 125));
    cast(set, "fox", TANK_SUPER, TEAM_RED, from_me(set, 38, 0, 90))->presence = PRESENCE_GHOST;
    look_from(set, from_me(set, -2, 0, 0), 6, -8);
}

static void field(Set *set) {
    Player *me = cast_me(set, 205, 150, 35);
    happen(set, (Event){.kind = EVENT_IMPACT, .pose = {{240, 168}, PI}, .surface = SURFACE_FIELD});
    happen(set, studio_event(EVENT_SPAWN,
                             cast(set, "owl", TANK_STEALTH, TEAM_GREEN, from_me(set, 30, 14, 0))));
    studio_wait(&set->studio, 0.2f);
    happen(set, studio_event(EVENT_FIRE, me));
    studio_wait(&set->studio, 0.06f);
}

static void mine(Set *set) {
    cast_me(set, 120, 120, 45)->alive = false;
    happen(set, (Event){.kind = EVENT_MINE_BLAST, .pose = {{190, 140}, 0}, .number = 22});
    studio_wait(&set->studio, 0.3f);
    look_from(set, (Pose){{225, 215}, RADIANS(-135)}, 22, -14);
}

static void map(Set *set) {
    fight(set);
    look_from(set, (Pose){.heading_rad = PI / 2}, 560, -90);
}

static void indexed(Set *set) {
    fight(set);
    set->studio.options.indexed = true;
    set->studio.options.textures = false;
}

static void crowd(Set *set) {
    load_arena(set, "vast");
    const Arena *arena = &set->studio.snapshot->game.arena;
    const Vec2 base = arena->bases[TEAM_RED];
    cast_me(set, base.x, base.y, 45);
    Random random = {1};
    for (int i = 1; i < 256; i++) {
        Pose pose = {.heading_rad = (float)i};
        pose.at.x = random_between(&random, -0.48f, 0.48f) * arena->size_m;
        pose.at.y = random_between(&random, -0.48f, 0.48f) * arena->size_m;
        const Player *player =
            studio_tank(&set->studio, (TankKind)(i % TANK_KINDS), (Team)(i % TEAMS), pose);
        if (i % 3 == 0)
            studio_missile(&set->studio, player, 50);
    }
}

static const struct {
    const char *name;
    void (*stage)(Set *set);
} shots[] = {{"fight", fight},   {"guided", guided},   {"explosion", explosion},
             {"wreck", wreck},   {"flag", flag},       {"binoculars", binoculars},
             {"parade", parade}, {"field", field},     {"mine", mine},
             {"map", map},       {"indexed", indexed}, {"crowd", crowd}};

static double lap_ms(int64_t *since_us) {
    glFinish();
    const int64_t start_us = *since_us;
    *since_us = clock_now_us();
    return (double)(*since_us - start_us) / 1000;
}

// The quickest of many, since anything else that runs can only slow a frame down.
static void print_cost(Set *set, const char *name) {
    double stage_ms = INFINITY, world_ms = INFINITY, cockpit_ms = INFINITY;
    const Scene *scene = NULL;
    int64_t since_us = clock_now_us();
    for (int i = 0; i < 60; i++) {
        scene = studio_build(&set->studio);
        stage_ms = fmin(stage_ms, lap_ms(&since_us));
        renderer_draw(set->studio.renderer, scene);
        world_ms = fmin(world_ms, lap_ms(&since_us));
        if (!set->outside)
            overlay_draw(set->overlay);
        cockpit_ms = fmin(cockpit_ms, lap_ms(&since_us));
    }
    printf("%-11s stage %.2f ms, world %.2f ms, cockpit %.2f ms; triangles by layer:", name,
           stage_ms, world_ms, cockpit_ms);
    for (int i = 0; i < LAYERS; i++)
        printf(" %d", scene->layers[i].count / 3);
    printf("\n");
}

static void prepare(Set *set) {
    const Preferences preferences = preferences_default();
    studio_clear(&set->studio);
    load_arena(set, "classic");
    cockpit_init(&set->cockpit, &preferences);
    cockpit_resize(&set->cockpit, set->studio.camera.width_px, set->studio.camera.height_px);
    set->cockpit.hints.used = ~0U;
    set->outside = false;
}

static void draw(Set *set) {
    Studio *studio = &set->studio;
    const CameraRig rig = set->cockpit.rig;
    for (int64_t now_ms = 0; now_ms <= 600; now_ms += 50)
        cockpit_advance(&set->cockpit, studio->snapshot, now_ms);
    set->cockpit.rig = rig;
    if (!set->outside)
        studio->camera = cockpit_camera(&set->cockpit, studio->snapshot);
    renderer_draw(studio->renderer, studio_build(studio));
    if (!set->outside) {
        overlay_compose(set->overlay, &set->cockpit, studio->snapshot, &studio->camera);
        overlay_draw(set->overlay);
    }
}

static bool shoot(Set *set, const char *folder, const char *name) {
    for (int i = 0; i < COUNT(shots); i++) {
        if (strcmp(shots[i].name, name) != 0)
            continue;
        prepare(set);
        shots[i].stage(set);
        draw(set);
        const Image image = studio_read(&set->studio);
        return image_write_png(path_format("%s/%s.png", folder, name).text, &image, &set->error);
    }
    return FAIL(&set->error, "there is no shot called %s", name);
}

int main(int argc, char **argv) {
    const int width_px = argc > 4 ? (int)strtol(argv[2], NULL, 10) : 0;
    const int height_px = argc > 4 ? (int)strtol(argv[3], NULL, 10) : 0;
    if (width_px <= 0 || height_px <= 0) {
        fprintf(stderr, "usage: pictures FOLDER WIDTH HEIGHT [-smooth] [-time] SHOT...\n");
        return 2;
    }
    Set *set = allocate(1, sizeof *set);
    set->studio = studio_open(width_px, height_px);
    set->overlay = overlay_create(&set->error);
    insist(set, set->overlay);
    bool timed = false;
    for (int i = 4; i < argc; i++) {
        if (strcmp(argv[i], "-smooth") == 0)
            renderer_multisample(set->studio.renderer, true);
        else if (strcmp(argv[i], "-time") == 0)
            timed = true;
        else
            insist(set, shoot(set, argv[1], argv[i]));
        if (timed && argv[i][0] != '-')
            print_cost(set, argv[i]);
    }
    overlay_destroy(set->overlay);
    studio_close(&set->studio);
    free(set);
    return 0;
}
