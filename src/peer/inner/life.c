#include "peer/inner/life.h"

#include "peer/inner/weapons.h"
#include "rules/spawn.h"

enum { SPAWN_TRIES = 8 };

void life_begin(Peer *peer) {
    Player *me = peer_self(peer);
    MineKind kind = MINE_REGULAR;
    int tries = 0;
    do
        me->tank.pose = spawn_choose(&peer->world, &peer->random);
    while (++tries < SPAWN_TRIES &&
           weapons_mine_on_path(peer, me->tank.pose.at, me->tank.pose.at, &kind) != SLOT_NONE);
    me->before = me->tank.pose;
    me->tank.left = me->tank.right = 0;
    me->alive = true;
    me->guiding = false;
    me->life++;
    peer->world.reload_left_s = 0;
    peer->sender.urgent = true;
    if (!peer->config.viewer)
        event_add(&peer->events, EVENT_SPAWN, me);
}

void life_end(Peer *peer) {
    World *world = &peer->world;
    Player *me = peer_self(peer);
    me->tank.left = me->tank.right = 0;
    world->spawn_wait_s = peer->rules.respawn_s;
    if (!world->picking)
        return;
    const int surplus = world_team_size(world, TEAM_RED) - world_team_size(world, TEAM_BLUE);
    const bool red = surplus == 0 ? random_chance(&peer->random, 0.5f) : surplus < 0;
    me->team = red ? TEAM_RED : TEAM_BLUE;
    world->picking = false;
    event_add(&peer->events, EVENT_TEAM_PICKED, me);
}
