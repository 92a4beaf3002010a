#include "support/throng.h"

#include "base/text.h"
#include "rules/mode.h"
#include "rules/spawn.h"

#include <stdlib.h>

enum { PLOTS = 384, KILL_POINTS = 100, MOST_KILLS = 120, CRATE_HOLDERS = 3 };
#define PLOT_M 5.0f // a missile hits the tank that is on the same plot

static Pose anywhere(const World *world, Random *random) {
    const Vec2 at = spawn_anywhere(world, random);
    return (Pose){at, random_between(random, -PI, PI)};
}

void throng_gather(Pilot *pilot, int count) {
    static const char *const names[] = {"Sprocket", "Ratchet", "Dynamo", "Gimbal", "Piston", "eve"};
    World *world = pilot->world;
    Random random = {1};
    pilot->me->origin = pilot->me->id;
    pilot->me->kills = MOST_KILLS / 2;
    pilot->me->score = KILL_POINTS * pilot->me->kills;
    while (world->player_count < count) {
        const int slot = world->player_count;
        char name[NAME_BYTES];
        text_format(name, sizeof name, "%s%d", names[slot % COUNT(names)], slot);
        Player *player = pilot_add_player(pilot, name, (Team)(slot % TEAMS), (Vec2){0});
        player->origin = player->id;
        player->robot = true;
        player->tank.kind = (TankKind)(slot % TANK_KINDS);
        player->before = player->tank.pose = anywhere(world, &random);
        player->kills = random_below(&random, MOST_KILLS);
        player->deaths = random_below(&random, MOST_KILLS);
        player->score = KILL_POINTS * player->kills;
    }
}

Throng *throng_create(World *world) {
    Throng *throng = allocate(1, sizeof *throng);
    throng->world = world;
    for (int slot = 0; slot < world->player_count; slot++)
        throng->extras[slot].ready_ms =
            random_below(&throng->random, (int)(1000 * world->rules->reload_s));
    return throng;
}

void throng_destroy(Throng *throng) {
    event_queue_free(&throng->events);
    free(throng);
}

static Event *tell(Throng *throng, EventKind kind, const Player *player) {
    Event *event = event_add(&throng->events, kind, player);
    event->pose = player->tank.pose;
    event->tank = player->tank.kind;
    event->pickup = player->tank.pickup;
    return event;
}

static void wait_for(const Throng *throng, Extra *extra, float wait_s) {
    extra->ready_ms = throng->world->time_ms + (int64_t)(1000 * wait_s);
}

static void spawn(Throng *throng, Player *player, Extra *extra) {
    const World *world = throng->world;
    Random *random = &throng->random;
    player->alive = true;
    player->life++;
    player->tank = (Tank){.kind = player->tank.kind, .pose = anywhere(world, random)};
    if (random_below(random, world->player_count) < CRATE_HOLDERS * world->rules->crates)
        player->tank.pickup =
            rules_allowed(world->rules, (PickupKind)random_below(random, PICKUP_KINDS));
    extra->born_ms = world->time_ms;
    wait_for(throng, extra, random_between(random, 0.5f, 3));
    tell(throng, EVENT_SPAWN, player);
}

static void fire(Throng *throng, Player *player, Extra *extra) {
    World *world = throng->world;
    Missile missile = {.owner = player->id,
                       .team = player->team,
                       .tank = player->tank.kind,
                       .pose = player->tank.pose,
                       .origin = player->tank.pose.at,
                       .pickup = player->tank.pickup};
    missile.left_m = missile_range_m(&missile, world->rules);
    if (world->missile_count < WORLD_MAX_MISSILES)
        world->missiles[world->missile_count++] = missile;
    extra->born_ms = INT32_MIN; // a shot ends its guard
    wait_for(throng, extra, world->rules->reload_s * random_between(&throng->random, 1, 1.5f));
    tell(throng, EVENT_FIRE, player);
}

static void play(Throng *throng, Player *player, Extra *extra) {
    const World *world = throng->world;
    if (world->time_ms >= extra->ready_ms)
        (player->alive ? fire : spawn)(throng, player, extra);
    if (random_chance(&throng->random, TICK_S))
        extra->drive = (TankCommand){1, random_between(&throng->random, -0.6f, 0.6f)};
    player->guarded = (float)(world->time_ms - extra->born_ms) < 1000 * world->rules->guard_s;
    player->before = player->tank.pose;
    if (player->alive)
        tank_drive(&player->tank, extra->drive, world->rules, world->arena);
}

static int plot_of(Vec2 at) {
    return clamp_int((int)(at.x / PLOT_M + PLOTS / 2.0f), 0, PLOTS - 1) * PLOTS +
           clamp_int((int)(at.y / PLOT_M + PLOTS / 2.0f), 0, PLOTS - 1);
}

static void strike(Throng *throng, Missile *missile, int slot) {
    World *world = throng->world;
    Player *victim = &world->players[slot], *killer = &world->players[missile->owner - PILOT_ID];
    if (victim == killer || !victim->alive || victim->guarded)
        return;
    missile->left_m = 0;
    victim->alive = false;
    victim->deaths++;
    killer->kills++;
    killer->score += KILL_POINTS;
    wait_for(throng, &throng->extras[slot], world->rules->respawn_s);
    Event *event = tell(throng, EVENT_KILL, victim);
    event->killer = event_who(killer);
    event->from = missile->origin;
    event->pickup = missile->pickup;
}

static void fly(Throng *throng, Missile *missile) {
    const World *world = throng->world;
    const Contact contact = missile_fly(missile, world->rules, world->arena);
    if (contact.surface == SURFACE_NONE)
        return;
    Event *event = tell(throng, EVENT_IMPACT, &world->players[missile->owner - PILOT_ID]);
    event->pose = (Pose){contact.at, vec_angle(contact.normal)};
    event->from = contact.at;
    event->surface = contact.surface;
    event->pickup = missile->pickup;
}

void throng_tick(Throng *throng) {
    World *world = throng->world;
    int16_t *slots = allocate((size_t)PLOTS * PLOTS, sizeof *slots);
    world->time_ms += TICK_MS;
    for (int slot = SLOT_OTHERS; slot < world->player_count; slot++) {
        play(throng, &world->players[slot], &throng->extras[slot]);
        if (world->players[slot].alive)
            slots[plot_of(world->players[slot].tank.pose.at)] = (int16_t)slot;
    }
    for (int i = world->missile_count - 1; i >= 0; i--) {
        Missile *missile = &world->missiles[i];
        fly(throng, missile);
        const int slot = slots[plot_of(missile->pose.at)];
        if (slot != SLOT_SELF)
            strike(throng, missile, slot);
        if (missile->left_m <= 0)
            *missile = world->missiles[--world->missile_count];
    }
    free(slots);
}
