#include "peer/inner/life.h"

#include "peer/inner/crates.h"
#include "peer/inner/weapons.h"
#include "rules/spawn.h"

#include <stdlib.h>

enum { SPAWN_TRIES = 8, FILLING_IN_MS = 3000 };

// With one life, all guards end together, so that coming late gains nothing.
static float guard_s(const Peer *peer) {
    const bool late = mode_of(&peer->rules)->one_life && peer_in_earnest(peer);
    return fmaxf(0, peer->rules.guard_s - (late ? (float)peer->board.head.clock_ms / 1000 : 0));
}

static void begin_at(Peer *peer, Pose pose) {
    Player *me = peer_self(peer);
    me->tank = (Tank){.kind = me->tank.kind, .handicap = me->tank.handicap, .pose = pose};
    me->before = pose;
    me->before_z_m = 0;
    peer->local.born_ms = peer->world.time_ms;
    peer->local.jumps = 0;
    peer_guard(peer, peer->config.viewer ? 0 : guard_s(peer));
    me->alive = true;
    me->guiding = false;
    me->life++;
    peer->world.reload_left_s = 0;
    crates_equip(peer, peer->config.viewer ? PICKUP_NONE : (PickupKind)peer->rules.first_pickup);
    if (!peer->config.viewer)
        event_add(&peer->events, EVENT_SPAWN, me);
}

void life_begin(Peer *peer) {
    MineKind kind = MINE_REGULAR;
    Pose pose;
    int tries = 0;
    do
        pose = spawn_choose(&peer->world, &peer->random);
    while (++tries < SPAWN_TRIES &&
           weapons_mine_on_path(peer, pose.at, pose.at, &kind) != SLOT_NONE);
    begin_at(peer, pose);
}

void life_begin_at_home(Peer *peer) {
    begin_at(peer, spawn_at_home(&peer->world, &peer->random));
}

// Those who join together would all choose alike, so each hesitates, and may think again.
void life_fill_in(Peer *peer) {
    World *world = &peer->world;
    Player *me = peer_self(peer);
    if (mode_of(&peer->rules)->needs_teams && me->team == TEAM_GREEN && peer_playing(peer)) {
        me->team = random_chance(&peer->random, 0.5f) ? TEAM_RED : TEAM_BLUE;
        peer->local.teamless = true;
        world->picking = false;
    }
    peer->local.teamless &= me->life == 0 || peer_clock_ms(peer) < FILLING_IN_MS;
    if (!peer->local.teamless || !peer_playing(peer))
        return;
    const int red = world_team_size(world, TEAM_RED) - (me->team == TEAM_RED);
    const int blue = world_team_size(world, TEAM_BLUE) - (me->team == TEAM_BLUE);
    const Team smaller = red <= blue ? TEAM_RED : TEAM_BLUE;
    // Of a team that is too large, about as many move as would even things up.
    const float share =
        team_has_flag(me->team) ? (float)abs(red - blue) / (float)(max_int(red, blue) + 1) : 1;
    if (red + blue == 0 || me->team == smaller || (red == blue && team_has_flag(me->team)) ||
        random_chance(&peer->random, 1 - share / 2))
        return;
    me->team = smaller;
    peer->sender.urgent = true;
    event_add(&peer->events, EVENT_TEAM_PICKED, me);
    if (me->alive)
        life_begin(peer);
}

void life_end(Peer *peer) {
    World *world = &peer->world;
    Player *me = peer_self(peer);
    me->alive = me->guiding = false;
    me->tank.left = me->tank.right = 0;
    crates_let_go(peer);
    peer->sender.urgent = true;
    world->spawn_wait_s = peer->rules.respawn_s;
    if (!world->picking)
        return;
    const int surplus = world_team_size(world, TEAM_RED) - world_team_size(world, TEAM_BLUE);
    const bool red = surplus == 0 ? random_chance(&peer->random, 0.5f) : surplus < 0;
    me->team = red ? TEAM_RED : TEAM_BLUE;
    world->picking = false;
    event_add(&peer->events, EVENT_TEAM_PICKED, me);
}

void life_find_opponents(Peer *peer) {
    const World *world = world_whole(&peer->world);
    Player *me = peer_self(peer);
    if (!mode_of(&peer->rules)->needs_teams || world_team_size(world, team_opponent(me->team)) > 0)
        return;
    int before = 0;
    for (int slot = 0; slot < world->player_count; slot++)
        before += player_in_game(&world->players[slot]) && world->players[slot].id < me->id;
    if (before % 2 == 0)
        return;
    me->team = team_opponent(me->team);
    event_add(&peer->events, EVENT_TEAM_PICKED, me);
}
