// actor_pictures FOLDER WIDTH HEIGHT THEME SHOT...: photographs what `party` and the other modes
// put on the field, as FOLDER/SHOT.png, and prints the processor time that each picture takes to
// draw.
#include "os/files.h"
#include "rules/mode.h"
#include "store/image.h"
#include "support/stock.h"
#include "support/studio.h"

#include <epoxy/gl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

// The camera starts at the origin, and looks east.
static Player *cast(Studio *studio, float x_m, float y_m, float heading_deg, PickupKind pickup) {
    const TankKind kind = (TankKind)(studio->snapshot->world.player_count % TANK_KINDS);
    Player *player =
        studio_tank(studio, kind, TEAM_GREEN, (Pose){{x_m, y_m}, RADIANS(heading_deg)});
    player->origin = player->id;
    player->tank.pickup = pickup;
    return player;
}

static void lift(Player *player, float z_m, float climb_mps) {
    player->tank.z_m = player->before_z_m = z_m;
    player->tank.climb_mps = climb_mps;
}

static Missile *fire(Studio *studio, const Player *owner, float flown_m) {
    Missile *missile = studio_missile(studio, owner, flown_m);
    missile->pickup = owner->tank.pickup;
    missile->left_m = missile_range_m(missile, &studio->snapshot->rules) - flown_m;
    missile->z_m = owner->tank.z_m;
    return missile;
}

static void happen(Studio *studio, EventKind kind, const Player *player) {
    Event event = studio_event(kind, player);
    event.z_m = player->tank.z_m;
    event.pickup = player->tank.pickup;
    event.player.origin = player->origin;
    event.from = vec_add(player->tank.pose.at, (Vec2){30, 10});
    stage_note(studio->stage, &event);
}

static void look_down(Studio *studio, float height_m, float pitch_deg) {
    studio->camera.height_m = height_m;
    studio->camera.pitch_rad = RADIANS(-pitch_deg);
}

static void crates(Studio *studio) {
    Crate *crate = studio->snapshot->world.crates;
    studio->snapshot->rules.crates = 2 * PICKUP_KINDS;
    for (int i = 1; i < PICKUP_KINDS; i++) {
        const float aside = (float)(7 - i);
        *crate++ = (Crate){(PickupKind)i, {i % 2 ? 44 : 32, aside * (i % 2 ? 5.2f : 3.8f)}};
        *crate++ = (Crate){(PickupKind)i, {170, aside * 19}};
    }
    look_down(studio, 11, 8);
}

static void parade(Studio *studio, PickupKind first) {
    for (int i = 0; i < 7; i++) {
        const int kind = ((int)first + i) % PICKUP_KINDS;
        const float aside = (float)(3 - i);
        Player *player =
            cast(studio, i % 2 ? 25 : 38, aside * (i % 2 ? 7 : 8.5f), 130, (PickupKind)kind);
        player->guarded = kind == PICKUP_NONE;
    }
    look_down(studio, 11, 14);
}

static void gear(Studio *studio) {
    parade(studio, PICKUP_RAPID);
}

static void more_gear(Studio *studio) {
    parade(studio, PICKUP_SPREAD);
}

static void shots(Studio *studio) {
    static const PickupKind kinds[] = {PICKUP_RAPID,  PICKUP_PIERCE, PICKUP_HOMING,
                                       PICKUP_BOUNCE, PICKUP_LASER,  PICKUP_NONE};
    for (int i = 0; i < COUNT(kinds); i++)
        fire(studio, cast(studio, 30 + 9 * (float)i, 30, -90, kinds[i]), 46)->turn = i == 2 ? 1 : 0;
    fire(studio, cast(studio, 120, -45, 180, PICKUP_SHOCK), 0)->left_m -= 30;
    look_down(studio, 18, 15);
}

static void roofs(Studio *studio) {
    arena_add(&studio->snapshot->game.arena,
              (Obstacle){OBSTACLE_BLOCK, {50, 14}, .length_m = 24, .width_m = 30, .height_m = 6});
    lift(cast(studio, 41, 5, 200, PICKUP_NONE), 6, 0);
    lift(cast(studio, 38, -12, 100, PICKUP_WINGS), 7, 12);
    Player *victim = cast(studio, 52, 22, 0, PICKUP_NONE);
    lift(victim, 6, 0);
    victim->alive = false;
    happen(studio, EVENT_KILL, victim);
    studio->time_s += 3.5;
    studio_build(studio);
    happen(studio, EVENT_LAND, cast(studio, 48, -26, 150, PICKUP_NONE));
    studio->time_s += 0.2;
    look_down(studio, 16, 12);
}

static void flashes(Studio *studio) {
    happen(studio, EVENT_PARRY, cast(studio, 40, 20, 150, PICKUP_NONE));
    happen(studio, EVENT_PICKUP, cast(studio, 40, -22, 150, PICKUP_HOMING));
    happen(studio, EVENT_TELEPORT, cast(studio, 45, -3, 150, PICKUP_NONE));
    studio->time_s += 0.14;
    look_down(studio, 8, 6);
}

// Eight tanks in town, seen from one of them.
static void town(Studio *studio) {
    stock_arena(&studio->snapshot->game.arena, "classic");
    studio->camera.inside = cast(studio, 80, -66, 162, PICKUP_NONE)->id;
    studio->camera.pose = world_self(&studio->snapshot->world)->tank.pose;
    for (int i = 1; i < 8; i++) {
        const Player *player =
            cast(studio, 65 - 15 * (float)i, -66 + (float)((i + 1) * (i * i * 3 % 11)),
                 (float)(50 * i), PICKUP_NONE);
        if (i % 2)
            fire(studio, player, 25);
    }
}

// The same with all that a party adds, to compare the cost.
static void party(Studio *studio) {
    town(studio);
    World *world = &studio->snapshot->world;
    for (int i = 0; i < world->player_count; i++)
        world->players[i].tank.pickup = (PickupKind)(2 * i % PICKUP_KINDS + i / 7);
    for (int i = 0; i < studio->snapshot->rules.crates; i++)
        world->crates[i] =
            (Crate){(PickupKind)(1 + i % (PICKUP_KINDS - 1)),
                    vec_scale(vec_from_angle(2.4f * (float)i - 0.6f), 50 + 12 * (float)i)};
}

static void hill(Studio *studio) {
    town(studio);
    studio->snapshot->world.zone = (Zone){ZONE_HILL, {10, -20}, 30, {-100, -70}, 4};
}

static void wall(Studio *studio) {
    town(studio);
    studio->snapshot->world.zone = (Zone){.kind = ZONE_SAFE, .at = {60, -20}, .radius_m = 110};
}

static void outside(Studio *studio) {
    town(studio);
    studio->snapshot->world.zone = (Zone){.kind = ZONE_SAFE, .at = {-20, 10}, .radius_m = 90};
}

static void rabbit(Studio *studio) {
    studio->snapshot->rules.mode = &mode_rabbit;
    town(studio);
    studio->snapshot->world.rabbit = studio->snapshot->world.players[2].id;
}

static const struct {
    const char *name;
    void (*stage)(Studio *studio);
} scenes[] = {{"crates", crates}, {"gear", gear},       {"more-gear", more_gear},
              {"shots", shots},   {"roofs", roofs},     {"flashes", flashes},
              {"town", town},     {"party", party},     {"hill", hill},
              {"wall", wall},     {"outside", outside}, {"rabbit", rabbit}};

// The least of many, since anything else that runs can only add to it.
static double cost_ms(Studio *studio) {
    double least_ms = INFINITY;
    for (int i = 0; i < 30; i++) {
        const clock_t start = clock();
        renderer_draw(studio->renderer, studio_build(studio));
        glFinish();
        least_ms = fmin(least_ms, 1000.0 * (double)(clock() - start) / CLOCKS_PER_SEC);
    }
    return least_ms;
}

static bool shoot(Studio *studio, const char *folder, const char *name, const char *theme,
                  Error *error) {
    for (int i = 0; i < COUNT(scenes); i++) {
        if (strcmp(scenes[i].name, name) != 0)
            continue;
        studio_clear(studio);
        studio->snapshot->rules = stock_rules("party");
        scenes[i].stage(studio);
        snprintf(studio->snapshot->game.arena.theme, ARENA_THEME_BYTES, "%s", theme);
        printf("%-10s %.2f ms\n", name, cost_ms(studio));
        const Image image = studio_read(studio);
        return image_write_png(path_format("%s/%s.png", folder, name).text, &image, error);
    }
    return FAIL(error, "there is no shot called %s", name);
}

int main(int argc, char **argv) {
    const int width_px = argc > 5 ? (int)strtol(argv[2], NULL, 10) : 0;
    const int height_px = argc > 5 ? (int)strtol(argv[3], NULL, 10) : 0;
    if (width_px <= 0 || height_px <= 0) {
        fprintf(stderr, "usage: actor_pictures FOLDER WIDTH HEIGHT THEME SHOT...\n");
        return 2;
    }
    Studio studio = studio_open(width_px, height_px);
    Error error;
    bool done = true;
    for (int i = 5; i < argc && done; i++)
        done = shoot(&studio, argv[1], argv[i], argv[4], &error);
    if (!done)
        fprintf(stderr, "actor_pictures: %s\n", error.text);
    studio_close(&studio);
    return !done;
}
