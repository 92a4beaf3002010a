#include "peer/inner/local.h"

#include "peer/inner/combat.h"
#include "peer/inner/flags.h"
#include "peer/inner/flight.h"
#include "peer/inner/life.h"
#include "peer/inner/weapons.h"
#include "rules/aim.h"
#include "rules/ground.h"

enum { BUMP_GAP_MS = 400 };
#define BUMP_SPEED_SHARE 0.1f // slower than this, a touch makes no sound
#define UNCLOAKED_S 1.5f      // after a shot
#define NUDGE_M 0.05f         // each tick, apart from a tank that overlaps ours

static void between_lives(Peer *peer, unsigned actions) {
    Player *me = peer_self(peer);
    if (actions & ACTION_CHOOSE_TANK)
        me->tank.kind = peer->local.waiting.tank;
    if (actions & ACTION_CHOOSE_TEAM &&
        (team_has_flag(peer->local.waiting.team) || !mode_of(&peer->rules)->needs_teams)) {
        me->team = peer->local.waiting.team;
        peer->world.picking = peer->local.teamless = false;
    }
    if (actions & ACTION_SPAWN && peer->world.spawn_wait_s == 0 && !peer->world.paused &&
        !peer->world.out)
        (peer_holds_still(peer) ? life_begin_at_home : life_begin)(peer);
}

static void fire(Peer *peer, bool guided) {
    World *world = &peer->world;
    Player *me = peer_self(peer);
    if (guided && peer->rules.tanks[me->tank.kind].guided_turn_dps == 0) {
        event_refuse(&peer->events, REFUSAL_NO_GUIDED_MISSILE);
        return;
    }
    if (world->reload_left_s > 0 || me->guiding)
        return;
    // Rounded as the others will hear it, so that it flies the same line on every screen.
    const ShotRecord shot =
        record_round_shot((ShotRecord){.shot = counter_next(peer->local.shots),
                                       .pose = me->tank.pose,
                                       .team = me->team,
                                       .tank = me->tank.kind,
                                       .guided = guided,
                                       .pickup = guided ? PICKUP_NONE : me->tank.pickup,
                                       .z_m = me->tank.z_m,
                                       .slope = aim_slope(world)});
    for (int i = 0; i < (shot.pickup == PICKUP_SPREAD ? SPREAD_MISSILES : 1); i++)
        peer->local.shots = counter_next(peer->local.shots);
    peer->local.has_fired = true;
    peer->local.guard_left_s = 0;
    peer->local.uncloaked_left_s = UNCLOAKED_S;
    peer_announce(peer, (Record){.type = RECORD_SHOT, .shot = shot});
    flight_take_shot(peer, SLOT_SELF, &shot, 0);
    world->reload_left_s = world->reload_whole_s = tank_reload_s(&me->tank, &peer->rules, guided);
    if (guided) {
        world->guided_shot = shot.shot;
        me->guiding = true;
        me->tank.left = me->tank.right = 0;
    }
}

static void lay_mine(Peer *peer, MineKind kind) {
    Mine *mine = &peer->world.mines[kind];
    if (mine->laid) {
        event_refuse(&peer->events,
                     kind == MINE_PERMANENT ? REFUSAL_PERMANENT_MINE_LAID : REFUSAL_MINE_LAID);
        return;
    }
    if (peer_self(peer)->tank.z_m > 0)
        return;
    *mine = (Mine){.laid = true, .at = record_round_point(peer_self(peer)->tank.pose.at)};
    event_add(&peer->events, EVENT_MINE_DROP, peer_self(peer));
    peer->sender.urgent = true;
}

static void pick_up_mine(Peer *peer) {
    const Vec2 here = peer_self(peer)->tank.pose.at;
    for (Mine *mine = peer->world.mines; mine < peer->world.mines + MINE_KINDS; mine++) {
        if (mine->laid && vec_distance(mine->at, here) <= peer->rules.mine_radius_m) {
            mine->laid = false;
            event_add(&peer->events, EVENT_MINE_PICK_UP, peer_self(peer));
            peer->sender.urgent = true;
            return;
        }
    }
    event_refuse(&peer->events, REFUSAL_NOT_OVER_MINE);
}

static bool can_jump(const Peer *peer) {
    const Player *me = world_self(&peer->world);
    const Tank *tank = &me->tank;
    const int most =
        tank->pickup == PICKUP_WINGS ? (int)peer->rules.pickups[PICKUP_WINGS].power : 0;
    if (peer->rules.jump_height_m == 0 || !me->alive || me->guiding || peer_holds_still(peer))
        return false;
    return !grounds[tank->ground].mires &&
           (peer->local.jumps < most || (!tank_in_air(tank) && peer->local.rest_left_s == 0));
}

static void jump(Peer *peer) {
    tank_jump(&peer_self(peer)->tank, &peer->rules);
    peer->local.jumps++;
    peer->sender.urgent = true;
    event_add(&peer->events, EVENT_JUMP, peer_self(peer));
}

static void act(Peer *peer, unsigned actions) {
    Player *me = peer_self(peer);
    if (actions & ACTION_GUIDED && me->guiding)
        me->guiding = false;
    else if (actions & (ACTION_GUIDED | ACTION_FIRE))
        fire(peer, actions & ACTION_GUIDED);
    if (actions & (ACTION_MINE | ACTION_PERMANENT_MINE | ACTION_DETONATE))
        peer->local.guard_left_s = 0;
    if (actions & ACTION_PICK_UP)
        pick_up_mine(peer);
    if (actions & ACTION_DETONATE)
        combat_detonate(peer);
    if (actions & ACTION_MINE)
        lay_mine(peer, MINE_REGULAR);
    if (actions & ACTION_PERMANENT_MINE)
        lay_mine(peer, MINE_PERMANENT);
    if (actions & ACTION_GRAB_FLAG)
        flags_grab(peer);
    if (actions & ACTION_DROP_FLAG)
        flags_drop(peer);
}

// Takes back as much of the last step as ran into another tank, and a little more, so two tanks
// always come apart. A tank that is being rammed leaves that to the rammer, and cannot be shoved.
static Contact keep_off_tanks(Peer *peer, Contact contact) {
    Player *me = peer_self(peer);
    Vec2 *at = &me->tank.pose.at;
    peer->local.held_up = false;
    for (int slot = SLOT_OTHERS; slot < peer->world.player_count; slot++) {
        const Player *other = &peer->world.players[slot];
        const Vec2 offset = vec_sub(*at, other->tank.pose.at);
        const float overlap_m = 2 * TANK_RADIUS_M - vec_length(offset);
        if (overlap_m <= 0 || !other->alive || other->presence != PRESENCE_HERE ||
            fabsf(other->tank.z_m - me->tank.z_m) >= TANK_HEIGHT_M)
            continue;
        const bool stacked = overlap_m > 2 * TANK_RADIUS_M - NUDGE_M;
        const Vec2 away = stacked ? (Vec2){me->id > other->id ? 1 : -1, 0} : vec_unit(offset);
        const float approach_m = fmaxf(0, vec_dot(vec_sub(me->before.at, *at), away));
        const bool rammed = vec_dot(tank_velocity_mps(&other->tank, &peer->rules), away) > 0;
        const Vec2 goal =
            vec_along(*at, away, fminf(overlap_m, approach_m + (rammed ? 0 : NUDGE_M)));
        *at = arena_slide_at(peer->world.arena, *at, goal, TANK_RADIUS_M, me->tank.z_m).at;
        contact = (Contact){SURFACE_OBSTACLE, *at, away};
        peer->local.held_up |= approach_m > 0;
    }
    return contact;
}

static void drive(Peer *peer) {
    Player *me = peer_self(peer);
    const bool was_in_air = tank_in_air(&me->tank);
    Contact contact = tank_drive(&me->tank, peer->local.drive, &peer->rules, peer->world.arena);
    if (was_in_air && !tank_in_air(&me->tank)) {
        peer->local.rest_left_s = peer->local.jumps ? peer->rules.jump_rest_s : 0;
        peer->local.jumps = 0;
        event_add(&peer->events, EVENT_LAND, me);
    }
    if (contact.surface == SURFACE_TELEPORTER) {
        me->before = me->tank.pose;
        peer->sender.urgent = true;
        event_add(&peer->events, EVENT_TELEPORT, me)->from = contact.at;
        return;
    }
    contact = keep_off_tanks(peer, contact);
    if (contact.surface == SURFACE_NONE)
        return;
    const float closing_mps = -vec_dot(tank_velocity_mps(&me->tank, &peer->rules), contact.normal);
    if (closing_mps < BUMP_SPEED_SHARE * tank_top_speed_mps(&me->tank, &peer->rules))
        return;
    if (peer_since_ms(peer, peer->local.touched_ms) > BUMP_GAP_MS) {
        Event *event = event_add(&peer->events, EVENT_BUMP, me);
        event->pose = (Pose){vec_along(contact.at, contact.normal, -TANK_RADIUS_M),
                             vec_angle(contact.normal)};
        event->surface = contact.surface;
    }
    peer->local.touched_ms = peer->world.time_ms;
}

static void drive_viewer(Peer *peer, TankCommand command) {
    Tank *tank = &peer_self(peer)->tank;
    Rules rules = peer->rules;
    rules.tanks[tank->kind] = rules.tanks[TANK_RUNNER];
    rules.tanks[tank->kind].speed_mps = rules.viewer_speed_mps;
    if (tank_drive(tank, command, &rules, peer->world.arena).surface == SURFACE_TELEPORTER)
        peer_self(peer)->before = tank->pose;
}

// Steers the guided missile, if one is in flight. Once let go, it flies straight on.
static void guide(Peer *peer, float turn) {
    Player *me = peer_self(peer);
    Missile *missile = weapons_own_guided(peer);
    me->guiding = me->guiding && missile;
    if (missile)
        missile->turn = me->guiding ? clamp_float(turn, -1, 1) : 0;
    else
        peer->world.guided_shot = 0;
}

static void run_timers(Peer *peer) {
    LocalPlayer *local = &peer->local;
    peer_count_down(peer, &local->guard_left_s);
    peer_count_down(peer, &local->uncloaked_left_s);
    peer_count_down(peer, &local->rest_left_s);
    if (peer->world.paused)
        return;
    timer_tick(&peer->world.reload_left_s);
    timer_tick(&peer->world.spawn_wait_s);
}

static void show_state(Peer *peer) {
    Player *me = peer_self(peer);
    const bool guarded = peer->local.guard_left_s > 0;
    peer->sender.urgent |= guarded != me->guarded;
    me->guarded = guarded;
    me->uncloaked = me->tank.pickup == PICKUP_CLOAK && peer->local.uncloaked_left_s > 0;
    peer->world.can_jump = can_jump(peer);
}

void local_tick(Peer *peer, TankCommand command) {
    Player *me = peer_self(peer);
    const unsigned actions = peer->local.waiting.actions;
    peer->local.waiting.actions = 0;
    me->before = me->tank.pose;
    me->before_z_m = me->tank.z_m;
    peer->local.drive_before = peer->local.drive;
    run_timers(peer);
    if (peer->config.viewer)
        drive_viewer(peer, command);
    if (!peer_playing(peer))
        return;
    if (!me->alive)
        between_lives(peer, actions);
    else if (!peer->board.head.over && !peer_holds_still(peer))
        act(peer, actions);
    if (actions & ACTION_JUMP && can_jump(peer))
        jump(peer);
    show_state(peer);
    if (peer_holds_still(peer)) {
        peer->local.drive = (TankCommand){0};
        me->tank.left = me->tank.right = 0;
        return;
    }
    guide(peer, command.turn);
    peer->local.drive = me->guiding ? (TankCommand){0} : command;
    if (me->alive)
        drive(peer);
}
