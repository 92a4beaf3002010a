#include "peer/inner/combat.h"

#include "peer/inner/flags.h"
#include "peer/inner/hearing.h"
#include "peer/inner/life.h"
#include "peer/inner/roster.h"
#include "peer/inner/weapons.h"
#include "rules/mode.h"

enum {
    SHOWN_WHOLE_MS = 500, // a shot heard of no later than this is shown from the muzzle
    BLAST_HARMS_MS = 2000,
    MOST_STEER_TICKS = 25,
    BLOWN_MINE = MINE_KINDS, // in a death: the mine is gone already, and another may lie there
};

void combat_take_shot(Peer *peer, int slot, const ShotRecord *shot, int age_ms) {
    World *world = &peer->world;
    Event *event = event_add(&peer->events, EVENT_FIRE, &world->players[slot]);
    event->pose = shot->pose;
    event->weapon = shot->guided ? WEAPON_GUIDED : WEAPON_MISSILE;

    Missile missile = {.owner = world->players[slot].id,
                       .shot = shot->shot,
                       .team = shot->team,
                       .tank = shot->tank,
                       .guided = shot->guided,
                       .pose = shot->pose,
                       .origin = shot->pose.at,
                       .left_m = rules_range_m(&peer->rules)};
    // The part of its flight that was never shown here can hit nothing here.
    for (int late_ms = age_ms; late_ms > SHOWN_WHOLE_MS && missile.left_m > 0; late_ms -= TICK_MS)
        missile_fly(&missile, &peer->rules, world->arena);
    missile.before = missile.pose;
    const bool spent = slot != SLOT_SELF && peer->members[slot].spent_shot == shot->shot;
    if (missile.left_m > 0 && !spent && world->missile_count < WORLD_MAX_MISSILES)
        world->missiles[world->missile_count++] = missile;
}

void combat_take_guided(Peer *peer, int slot, const GuidedRecord *record, int64_t sent_ms) {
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

static void spend_weapon(Peer *peer, int killer, const DeathRecord *death) {
    if (death->weapon != WEAPON_MINE) {
        Missile *missile = weapons_missile(peer, death->killer, death->shot);
        if (missile)
            weapons_remove_missile(&peer->world, missile);
        if (killer >= SLOT_OTHERS)
            peer->members[killer].spent_shot = death->shot;
    } else if (death->shot < MINE_KINDS && killer != SLOT_NONE) {
        Mine *mine = &weapons_mines(peer, killer)[death->shot];
        if (vec_distance(mine->at, death->from) < 0.1f)
            mine->laid = false;
    }
}

void combat_take_death(Peer *peer, int slot, const DeathRecord *death, int age_ms) {
    Player *victim = &peer->world.players[slot], *me = peer_self(peer);
    if (victim->life == death->life) {
        victim->alive = victim->guiding = false;
        peer->members[slot].dead_life = death->life;
    }
    const int killer = roster_find(peer, death->killer);
    spend_weapon(peer, killer, death);

    Event *event = event_add(&peer->events, EVENT_KILL, victim);
    event->pose = death->pose;
    event->tank = death->tank;
    event->weapon = death->weapon;
    event->from = death->from;
    event->friendly = death->friendly;
    event->points =
        mode_points(&peer->world, death->friendly ? DEED_ALLY_KILL : DEED_KILL, death->tank);
    event->killer =
        killer == SLOT_NONE ? (Who){.id = death->killer} : event_who(&peer->world.players[killer]);
    victim->streak = 0;
    if (killer == SLOT_NONE || peer->score_final || peer->board.head.prelude == PRELUDE_COUNTDOWN ||
        peer->world.time_ms - age_ms < peer->agreement.counts_from_ms)
        return;
    Player *scorer = &peer->world.players[killer];
    scorer->streak += !death->friendly && scorer->alive;
    scorer->best_streak = max_int(scorer->best_streak, max_int(scorer->streak, !death->friendly));
    if (killer == SLOT_SELF && peer_playing(peer)) {
        me->score = score_add(me->score, event->points);
        me->kills++;
        peer->sender.urgent = true;
    }
}

static void die(Peer *peer, DeathRecord death) {
    Player *me = peer_self(peer);
    death.pose = me->tank.pose;
    death.tank = me->tank.kind;
    death.life = me->life;
    death.round = (uint8_t)peer->board.head.round;
    peer_announce(peer, (Record){.type = RECORD_DEATH, .death = death});
    combat_take_death(peer, SLOT_SELF, &death, 0);
    me->score = score_add(me->score, mode_points(&peer->world, DEED_DEATH, me->tank.kind));
    me->deaths++;
    flags_carrier_died(peer);
    combat_detonate(peer);
    life_end(peer);
}

static bool vulnerable(const Peer *peer) {
    return peer_playing(peer) && world_self(&peer->world)->alive && !peer->board.head.over &&
           !peer_holds_still(peer);
}

void combat_take_blast(Peer *peer, int slot, Vec2 at, int age_ms) {
    const Player *owner = &peer->world.players[slot];
    const float radius_m = peer->rules.mine_blast_radius_m;
    Event *event = event_add(&peer->events, EVENT_MINE_BLAST, owner);
    event->pose.at = at;
    event->number = (int)radius_m;
    if (slot != SLOT_SELF && vulnerable(peer) && age_ms < BLAST_HARMS_MS &&
        weapons_mines_harm_me(peer, slot) &&
        vec_distance(at, peer_self(peer)->tank.pose.at) <= radius_m)
        die(peer, (DeathRecord){
                      .killer = owner->id, .weapon = WEAPON_MINE, .shot = BLOWN_MINE, .from = at});
}

void combat_detonate(Peer *peer) {
    Mine *mine = &peer->world.mines[MINE_REGULAR];
    if (!mine->laid)
        return;
    mine->laid = false;
    peer_announce(peer, (Record){.type = RECORD_BLAST, .blast = mine->at});
    combat_take_blast(peer, SLOT_SELF, mine->at, 0);
}

static bool hits_me(const Peer *peer, const Missile *missile) {
    const Player *me = world_self(&peer->world);
    // The path as the tank saw it, for the tank moved during this tick too.
    const Vec2 from = vec_add(missile->before.at, vec_sub(me->tank.pose.at, me->before.at));
    if (missile->owner == me->id || !tank_crossed(me->tank.pose, from, missile->pose.at))
        return false;
    // A hull's corner can reach into a wall, but never a missile round to it.
    const int owner = roster_find(peer, missile->owner);
    return owner != SLOT_NONE && hearing_hears_me(peer, owner) &&
           (arena_sees(peer->world.arena, missile->before.at, me->tank.pose.at) ||
            arena_sees(peer->world.arena, vec_mix(missile->before.at, missile->pose.at, 0.99f),
                       me->tank.pose.at));
}

static void fly_missiles(Peer *peer) {
    World *world = &peer->world;
    DeathRecord death = {0};
    for (int i = world->missile_count - 1; i >= 0; i--) {
        Missile *missile = &world->missiles[i];
        const Contact contact = missile_fly(missile, &peer->rules, world->arena);
        if (!death.killer && vulnerable(peer) && hits_me(peer, missile)) {
            death = (DeathRecord){.killer = missile->owner,
                                  .weapon = missile->guided ? WEAPON_GUIDED : WEAPON_MISSILE,
                                  .shot = missile->shot,
                                  .from = missile->origin,
                                  .friendly = !mode_is_foe(world, missile_side(missile))};
            continue;
        }
        if (contact.surface != SURFACE_NONE) {
            const Player *owner = roster_player(peer, missile->owner);
            Event *event = event_add(&peer->events, EVENT_IMPACT, owner);
            event->pose = (Pose){contact.at, vec_angle(contact.normal)};
            event->surface = contact.surface;
        }
        if (missile->left_m <= 0)
            weapons_remove_missile(world, missile);
    }
    if (death.killer)
        die(peer, death);
}

void combat_tick(Peer *peer) {
    if (peer->world.paused) {
        for (int i = 0; i < peer->world.missile_count; i++)
            peer->world.missiles[i].before = peer->world.missiles[i].pose;
        return;
    }
    fly_missiles(peer);
    const Player *me = peer_self(peer);
    MineKind kind = MINE_REGULAR;
    const int owner = vulnerable(peer)
                          ? weapons_mine_on_path(peer, me->before.at, me->tank.pose.at, &kind)
                          : SLOT_NONE;
    if (owner != SLOT_NONE)
        die(peer, (DeathRecord){.killer = peer->world.players[owner].id,
                                .weapon = WEAPON_MINE,
                                .shot = (uint16_t)kind,
                                .from = peer->members[owner].mines[kind].at});
}
