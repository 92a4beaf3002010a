#include "support/studio.h"

#include "session/visit.h"
#include "support/stock.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

Studio studio_open(int width_px, int height_px) {
    Error error;
    Studio studio = {.offscreen = offscreen_create(width_px, height_px, &error),
                     .camera = {.width_px = width_px, .height_px = height_px}};
    studio.renderer = studio.offscreen ? renderer_create(&error) : NULL;
    if (!studio.renderer) {
        fprintf(stderr, "%s\n", error.text);
        exit(1);
    }
    renderer_multisample(studio.renderer, false);
    studio.stage = stage_create();
    studio.snapshot = allocate(1, sizeof *studio.snapshot);
    studio_clear(&studio);
    return studio;
}

void studio_close(Studio *studio) {
    free(studio->snapshot);
    stage_destroy(studio->stage);
    renderer_destroy(studio->renderer);
    offscreen_destroy(studio->offscreen);
}

void studio_clear(Studio *studio) {
    Snapshot *snapshot = studio->snapshot;
    memset(snapshot, 0, sizeof *snapshot);
    snapshot->rules = stock_rules("classic");
    arena_init(&snapshot->game.arena, 480);
    snapshot->serial = 1;
    snapshot->traits = visit_lan.traits;
    snapshot->world.rules = &snapshot->rules;
    snapshot->world.arena = &snapshot->game.arena;
    studio->camera = (Camera){.height_m = CAMERA_COCKPIT_HEIGHT_M,
                              .fov_rad = RADIANS(50),
                              .width_px = studio->camera.width_px,
                              .height_px = studio->camera.height_px};
    studio->options = (StageOptions){.logos = true, .show_man = true, .textures = true};
    studio->time_s = 0;
    stage_note(studio->stage, &(Event){.kind = EVENT_RESET});
    studio_build(studio);
}

Player *studio_tank(Studio *studio, TankKind kind, Team team, Pose pose) {
    World *world = &studio->snapshot->world;
    Player *player = &world->players[world->player_count++];
    *player = (Player){.id = (PlayerId)world->player_count,
                       .team = team,
                       .alive = true,
                       .tank = {.kind = kind, .pose = pose},
                       .before = pose};
    return player;
}

Missile *studio_missile(Studio *studio, const Player *owner, float flown_m) {
    World *world = &studio->snapshot->world;
    Missile *missile = &world->missiles[world->missile_count++];
    Pose pose = owner->tank.pose;
    pose.at = vec_along(pose.at, vec_from_angle(pose.heading_rad), flown_m);
    *missile = (Missile){.owner = owner->id,
                         .team = owner->team,
                         .tank = owner->tank.kind,
                         .pose = pose,
                         .before = pose,
                         .origin = owner->tank.pose.at,
                         .left_m = rules_range_m(world->rules) - flown_m};
    return missile;
}

void studio_logo(Studio *studio, Player *player, const Emblem *emblem) {
    emblems_add(&studio->snapshot->emblems, emblem);
    player->logo = emblem->hash;
}

Event studio_event(EventKind kind, const Player *player) {
    return (Event){.kind = kind,
                   .player = event_who(player),
                   .pose = player->tank.pose,
                   .tank = player->tank.kind};
}

void studio_wait(Studio *studio, float duration_s) {
    World *world = &studio->snapshot->world;
    for (long tick = lroundf(duration_s / TICK_S); tick > 0; tick--) {
        for (int i = 0; i < world->player_count; i++) {
            Tank *tank = &world->players[i].tank;
            const TankCommand same = {(tank->left + tank->right) / 2,
                                      (tank->left - tank->right) / 2};
            if (world->players[i].alive)
                tank_drive(tank, same, world->rules, world->arena);
            world->players[i].before = tank->pose;
        }
        studio->time_s += TICK_S;
        if (tick % 5 == 1)
            studio_build(studio);
    }
}

const Scene *studio_build(Studio *studio) {
    return stage_build(studio->stage, studio->snapshot, &studio->camera, studio->time_s,
                       studio->options);
}

Image studio_read(Studio *studio) {
    return (Image){studio->camera.width_px, studio->camera.height_px,
                   (uint8_t *)offscreen_read(studio->offscreen)};
}

Image studio_shoot(Studio *studio) {
    renderer_draw(studio->renderer, studio_build(studio));
    return studio_read(studio);
}
