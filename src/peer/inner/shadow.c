#include "peer/inner/shadow.h"

#include "peer/inner/weapons.h"

#define TREND_SHARE 0.3f // of the tracks' response time: a steady hand is taken to go on so long
#define STRAY_TURN 0.3f

static float track_goal(TankCommand command, float side) {
    return clamp_float(command.throttle + side * command.turn, -1, 1);
}

// A robot, or a hand on a mouse, changes its command no faster than the tracks can follow. Such a
// command says where they are, and only its trend says where they are going.
static float foretell(const Peer *peer, float speed, float side) {
    const float reach = 1.01f * TICK_S / peer->rules.track_response_s;
    const float goal = track_goal(peer->local.drive, side);
    const float step = goal - track_goal(peer->local.drive_before, side);
    const bool steady = fabsf(step) <= reach && fabsf(goal - speed) <= reach;
    return steady ? clamp_float(goal + TREND_SHARE * step / reach, -1, 1) : goal;
}

// The others' estimate knows walls but not tanks, and would drive on into the one in our way.
static void hold_up(Peer *peer) {
    const Player *me = peer_self(peer);
    Shadow *shadow = &peer->shadow;
    const float ahead_m = vec_dot(vec_sub(me->tank.pose.at, me->before.at),
                                  vec_from_angle(me->tank.pose.heading_rad));
    const float turn = (me->tank.left - me->tank.right) / 2, most = 1 - fabsf(turn);
    const float throttle = ahead_m / TICK_S / tank_top_speed_mps(&me->tank, &peer->rules);
    shadow->command.throttle = clamp_float(throttle, -most, most);
    shadow->tank.left = shadow->command.throttle + turn;
    shadow->tank.right = shadow->command.throttle - turn;
}

void shadow_cast(Peer *peer) {
    const Tank *tank = &peer_self(peer)->tank;
    const Missile *missile = weapons_own_guided(peer);
    const float left = foretell(peer, tank->left, 1), right = foretell(peer, tank->right, -1);
    peer->shadow = (Shadow){.tank = *tank,
                            .command = {.throttle = (left + right) / 2, .turn = (left - right) / 2},
                            .missile_turn = missile ? missile->turn : 0};
    if (peer->local.held_up)
        hold_up(peer);
}

void shadow_tick(Peer *peer) {
    if (peer_self(peer)->alive)
        peer_reckon(peer, &peer->shadow.tank, peer->shadow.command);
}

bool shadow_strays(Peer *peer, float most_m, float most_rad) {
    const Player *me = peer_self(peer);
    const Pose real = me->tank.pose, believed = peer->shadow.tank.pose;
    const Missile *missile = weapons_own_guided(peer);
    return (missile && fabsf(missile->turn - peer->shadow.missile_turn) > STRAY_TURN) ||
           (me->alive && (vec_distance(real.at, believed.at) > most_m ||
                          fabsf(angle_wrap(real.heading_rad - believed.heading_rad)) > most_rad));
}
