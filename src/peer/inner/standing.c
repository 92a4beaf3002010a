// peer/inner/standing.c: a player's own affairs, taken out of one peer and put into another.
#include "peer/inner/state.h"

Standing peer_standing(const Peer *peer) {
    const World *world = &peer->world;
    const Player *me = world_self(world);
    return (Standing){.alive = me->alive,
                      .tank = me->tank,
                      .score = me->score,
                      .kills = me->kills,
                      .deaths = me->deaths,
                      .reload_left_s = world->reload_left_s,
                      .reload_whole_s = world->reload_whole_s,
                      .spawn_wait_s = world->spawn_wait_s,
                      .pickup_left_s = world->pickup_left_s,
                      .mines = {world->mines[MINE_REGULAR], world->mines[MINE_PERMANENT]}};
}

void peer_restore(Peer *peer, const Standing *standing) {
    World *world = &peer->world;
    Player *me = peer_self(peer);
    const bool appears = standing->alive && !me->alive;
    me->alive = standing->alive;
    me->tank = standing->tank;
    me->tank.handicap = peer->config.handicap;
    me->tank.pickup = rules_allowed(&peer->rules, me->tank.pickup);
    me->before = me->tank.pose;
    me->before_z_m = me->tank.z_m;
    peer->local.hold = (HoldRecord){0};
    world->pickup_left_s = standing->pickup_left_s;
    me->score = standing->score;
    me->kills = standing->kills;
    me->deaths = standing->deaths;
    world->reload_left_s = standing->reload_left_s;
    world->reload_whole_s = standing->reload_whole_s;
    world->spawn_wait_s = standing->spawn_wait_s;
    memcpy(world->mines, standing->mines, sizeof world->mines);
    peer->sender.urgent = true;
    if (appears) {
        me->life++;
        event_add(&peer->events, EVENT_SPAWN, me);
    }
}

void peer_restore_missile(Peer *peer, const Missile *missile, bool steered) {
    World *world = &peer->world;
    Player *me = peer_self(peer);
    if (world->missile_count < WORLD_MAX_MISSILES &&
        missile->pickup == rules_allowed(&peer->rules, missile->pickup))
        world->missiles[world->missile_count++] = *missile;
    if (missile->owner != me->id)
        return;
    peer->local.shots = missile->shot;
    peer->local.has_fired = true;
    if (steered) {
        world->guided_shot = missile->shot;
        me->guiding = me->alive;
    }
}
