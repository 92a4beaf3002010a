#include "peer/inner/flight.h"

#include "peer/inner/combat.h"
#include "peer/inner/hearing.h"
#include "peer/inner/roster.h"
#include "peer/inner/weapons.h"
#include "rules/aim.h"

enum {
    SHOWN_WHOLE_MS = 500, // a shot heard of no later than this is shown from the muzzle
    MOST_STEER_TICKS = 25,
};

static void launch(Peer *peer, int slot, Missile missile, int age_ms) {
    World *world = &peer->world;
    // The part of its flight that was never shown here can hit nothing here.
    for (int late_ms = age_ms; late_ms > SHOWN_WHOLE_MS && missile.left_m > 0; late_ms -= TICK_MS)
        missile_fly(&missile, &peer->rules, world->arena);
    missile.before = missile.pose;
    const bool spent = slot != SLOT_SELF && peer->members[slot].spent_shot == missile.shot;
    if (missile.left_m > 0 && !spent && world->missile_count < WORLD_MAX_MISSILES)
        world->missiles[world->missile_count++] = missile;
}

void flight_take_shot(Peer *peer, int slot, const ShotRecord *shot, int age_ms) {
    static const float fan[] = {0, 1, -1};
    const Rules *rules = &peer->rules;
    const Player *owner = &peer->world.players[slot];
    Missile missile = {.owner = owner->id,
                       .shot = shot->shot,
                       .team = shot->team,
                       .tank = shot->tank,
                       .guided = shot->guided,
                       .pose = shot->pose,
                       .origin = shot->pose.at,
                       .of_rabbit = owner->id == peer->world.rabbit,
                       .pickup = shot->guided ? PICKUP_NONE : rules_allowed(rules, shot->pickup),
                       .z_m = rules->jump_height_m > 0 ? shot->z_m : 0,
                       .slope = rules->jump_height_m > 0 ? shot->slope : 0};
    missile.left_m = missile_range_m(&missile, rules);

    Event *event = event_add(&peer->events, EVENT_FIRE, owner);
    event->pose = shot->pose;
    event->z_m = missile.z_m;
    event->weapon = shot->guided ? WEAPON_GUIDED : WEAPON_MISSILE;
    event->pickup = missile.pickup;

    const float apart_rad = RADIANS(rules->pickups[PICKUP_SPREAD].power);
    for (int i = 0; i < (missile.pickup == PICKUP_SPREAD ? SPREAD_MISSILES : 1); i++) {
        missile.pose.heading_rad = shot->pose.heading_rad + fan[i] * apart_rad;
        launch(peer, slot, missile, age_ms);
        missile.shot = counter_next(missile.shot);
    }
}

void flight_take_guided(Peer *peer, int slot, const GuidedRecord *record, int64_t sent_ms) {
    World *world = &peer->world;
    Player *owner = &world->players[slot];
    Member *member = &peer->members[slot];
    owner->guiding = record && record->steered;
    // When the owner's own has ended, ours is left to fly straight into whatever that struck.
    for (int i = 0; member->steering && !record && i < world->missile_count; i++)
        if (world->missiles[i].owner == owner->id)
            world->missiles[i].turn = 0;
    member->steering = record != NULL;

    Missile *missile = record ? weapons_missile(peer, owner->id, record->shot) : NULL;
    if (!missile || !missile->guided)
        return;
    Missile now = *missile;
    now.pose = record->pose;
    now.turn = record->turn;
    now.drift_m = (Vec2){0};
    for (int i = 0; i < peer_since_ms(peer, sent_ms) / TICK_MS && i < MOST_STEER_TICKS; i++)
        missile_fly(&now, &peer->rules, world->arena);
    missile->drift_m = vec_sub(now.pose.at, missile->pose.at);
    missile->pose.heading_rad = now.pose.heading_rad;
    missile->turn = now.turn;
}

static bool washes_over(const Peer *peer, const Missile *wave) {
    const Tank *tank = &world_self(&peer->world)->tank;
    const float range_m = hypotf(vec_distance(wave->origin, tank->pose.at), wave->z_m - tank->z_m);
    const float front_m = missile_wave_m(wave, &peer->rules);
    const float step_m = missile_speed_mps(wave, &peer->rules) * TICK_S;
    return range_m <= front_m && range_m > front_m - step_m - TANK_LENGTH_M;
}

static bool strikes(const Peer *peer, const Missile *missile) {
    const Player *me = world_self(&peer->world);
    // The path as the tank saw it, for the tank moved during this tick too.
    const Vec2 from = vec_add(missile->before.at, vec_sub(me->tank.pose.at, me->before.at));
    if (!tank_struck(&me->tank, &peer->rules, from, missile->pose.at,
                     missile_z_at(missile, me->tank.pose.at)))
        return false;
    // A hull's corner can reach into a wall, but never a missile round to it.
    const float z_m = fmaxf(missile->before_z_m, me->tank.z_m) + MISSILE_HEIGHT_M;
    const Vec2 ends[] = {missile->before.at, vec_mix(missile->before.at, missile->pose.at, 0.99f)};
    for (int i = 0; i < COUNT(ends); i++)
        if (arena_cast_at(peer->world.arena, ends[i], me->tank.pose.at, z_m).surface ==
            SURFACE_NONE)
            return true;
    return missile->pickup == PICKUP_PIERCE;
}

static bool hits_me(const Peer *peer, const Missile *missile) {
    if (missile->owner == peer->config.id ||
        !(missile->pickup == PICKUP_SHOCK ? washes_over : strikes)(peer, missile))
        return false;
    const int owner = roster_find(peer, missile->owner);
    return owner != SLOT_NONE && hearing_hears_me(peer, owner);
}

void flight_tick(Peer *peer) {
    World *world = &peer->world;
    if (world->paused) {
        for (int i = 0; i < world->missile_count; i++)
            world->missiles[i].before = world->missiles[i].pose;
        return;
    }
    DeathRecord death = {0};
    for (int i = world->missile_count - 1; i >= 0; i--) {
        Missile *missile = &world->missiles[i];
        if (missile->pickup == PICKUP_HOMING)
            aim_home(world, missile);
        const Contact contact = missile_fly(missile, &peer->rules, world->arena);
        if (!death.killer && combat_vulnerable(peer) && hits_me(peer, missile)) {
            death = (DeathRecord){.killer = missile->owner,
                                  .weapon = missile->guided ? WEAPON_GUIDED : WEAPON_MISSILE,
                                  .shot = missile->shot,
                                  .from = missile->origin,
                                  .friendly = !missile->of_rabbit &&
                                              !mode_is_foe(world, missile_side(missile)),
                                  .pickup = missile->pickup};
            continue;
        }
        if (contact.surface != SURFACE_NONE) {
            const Player *owner = roster_player(peer, missile->owner);
            Event *event = event_add(&peer->events, EVENT_IMPACT, owner);
            event->pose =
                missile->in_transit ? missile->exit : (Pose){contact.at, vec_angle(contact.normal)};
            event->from = contact.at;
            event->z_m = missile->z_m;
            event->surface = contact.surface;
            event->pickup = missile->pickup;
        }
        if (missile->left_m <= 0)
            weapons_remove_missile(world, missile);
    }
    if (death.killer)
        combat_hit(peer, death);
}
