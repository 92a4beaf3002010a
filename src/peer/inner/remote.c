#include "peer/inner/remote.h"

enum {
    COAST_MS = 1000, // a silent tank drives on for so long
    MOST_CATCH_UP_TICKS = 25,
    STUCK_TICKS = 75,
};
#define BLEND_SHARE 0.2f // of the error, each tick
#define SETTLED_M 0.01f
#define KICK_MPS 5.0f // more than any error in a climb, so it is a new jump
#define LEAP_M 30.0f  // an error that is put down to a teleporter, where there are any
// An unseen peer with no riders moves tanks beyond this only when it hears of them.
#define NEARBY_M 350.0f

void remote_take(Peer *peer, int slot, const TankRecord *record, int64_t sent_ms, bool continuous) {
    Player *player = &peer->world.players[slot];
    Member *member = &peer->members[slot];
    if (!record || record->life == member->dead_life) {
        player->alive = false;
        return;
    }
    Tank *estimate = &member->estimate;
    const float climbed_mps = estimate->climb_mps;
    const bool jumps = peer->rules.jump_height_m > 0;
    *estimate = (Tank){.kind = player->tank.kind,
                       .handicap = player->tank.handicap,
                       .pose = record->pose,
                       .left = record->left,
                       .right = record->right,
                       .z_m = jumps ? record->z_m : 0,
                       .climb_mps = jumps ? record->climb_mps : 0,
                       .pickup = rules_allowed(&peer->rules, record->pickup)};
    player->tank.pickup = estimate->pickup;
    player->guarded = record->guarded;
    player->uncloaked = record->uncloaked;
    member->command = record->command;
    member->state_ms = peer->world.time_ms;
    member->dead_life = -1;
    const int64_t late_ticks = (peer_since_ms(peer, sent_ms) + TICK_MS / 2) / TICK_MS;
    for (int i = 0; i < late_ticks && i < MOST_CATCH_UP_TICKS; i++)
        peer_reckon(peer, estimate, member->command);
    if (player->alive && estimate->climb_mps > fmaxf(climbed_mps, 0) + KICK_MPS)
        event_add(&peer->events, EVENT_JUMP, player);

    const bool reborn = player->life != record->life;
    if (!player->alive || reborn)
        member->appeared_ms = peer->world.time_ms;
    else if (!peer->config.unseen)
        return;
    player->alive = true;
    player->life = record->life;
    player->tank = *estimate;
    player->before = estimate->pose;
    player->before_z_m = estimate->z_m;
    if (reborn && continuous)
        event_add(&peer->events, EVENT_SPAWN, player);
}

static void follow_height(Peer *peer, Player *player, const Tank *estimate, float before_z_m) {
    Tank *shown = &player->tank;
    const bool lands = tank_in_air(shown) && !tank_in_air(estimate);
    const float error_m = (shown->z_m - before_z_m) * (1 - BLEND_SHARE);
    shown->z_m = fmaxf(0, estimate->z_m + (lands || fabsf(error_m) < SETTLED_M ? 0 : error_m));
    shown->climb_mps = estimate->climb_mps;
    shown->ground = estimate->ground;
    if (lands)
        event_add(&peer->events, EVENT_LAND, player);
}

static void follow_through_teleporter(Peer *peer, Player *player, Member *member) {
    const Vec2 from = player->tank.pose.at;
    player->before = player->tank.pose = member->estimate.pose;
    member->appeared_ms = peer->world.time_ms;
    event_add(&peer->events, EVENT_TELEPORT, player)->from = from;
}

// Moves what is shown as the estimate just moved, and some of the way towards it.
static void follow(const Peer *peer, Player *player, Member *member, Pose estimate_before) {
    const Tank *estimate = &member->estimate;
    Pose *shown = &player->tank.pose;
    const Vec2 error = vec_sub(shown->at, estimate_before.at);
    const float error_rad = angle_wrap(shown->heading_rad - estimate_before.heading_rad);
    const float error_m = vec_length(error);
    player->tank.left = estimate->left;
    player->tank.right = estimate->right;
    shown->heading_rad = angle_wrap(estimate->pose.heading_rad + error_rad * (1 - BLEND_SHARE));
    // With a wall between the two, there is in the end no way but to appear behind it.
    if (error_m < SETTLED_M || member->stuck_ticks > STUCK_TICKS) {
        if (error_m >= SETTLED_M) {
            player->before = estimate->pose;
            member->appeared_ms = peer->world.time_ms;
        }
        shown->at = estimate->pose.at;
        member->stuck_ticks = 0;
        return;
    }
    const float most_m = 2 * tank_top_speed_mps(estimate, &peer->rules) * TICK_S;
    const float closed_m = clamp_float(error_m * BLEND_SHARE, 0, most_m);
    const Vec2 goal = vec_along(estimate->pose.at, error, 1 - closed_m / error_m);
    const float z_m = fmaxf(player->tank.z_m, estimate->z_m);
    const Contact contact = arena_slide_at(peer->world.arena, shown->at, goal, TANK_RADIUS_M, z_m);
    shown->at = contact.at;
    const bool held_up = contact.surface != SURFACE_NONE && error_m > TANK_RADIUS_M;
    member->stuck_ticks = held_up ? member->stuck_ticks + 1 : 0;
}

void remote_tick(Peer *peer) {
    const bool unseen = peer->config.unseen;
    const Vec2 here = peer_self(peer)->tank.pose.at;
    for (int slot = SLOT_OTHERS; slot < peer->world.player_count; slot++) {
        Player *player = &peer->world.players[slot];
        Member *member = &peer->members[slot];
        player->before = player->tank.pose;
        player->before_z_m = player->tank.z_m;
        if (!player->alive ||
            (unseen && !peer->riders && vec_distance(here, player->tank.pose.at) > NEARBY_M))
            continue;
        if (peer_since_ms(peer, member->state_ms) > COAST_MS)
            member->command = (TankCommand){0};
        const Tank before = member->estimate;
        const Contact contact = peer_reckon(peer, &member->estimate, member->command);
        if (unseen) {
            player->tank = member->estimate;
            continue;
        }
        follow_height(peer, player, &member->estimate, before.z_m);
        if (contact.surface == SURFACE_TELEPORTER ||
            (peer->world.arena->teleporter_count > 0 &&
             vec_distance(player->tank.pose.at, before.pose.at) > LEAP_M))
            follow_through_teleporter(peer, player, member);
        else
            follow(peer, player, member, before.pose);
    }
}
