#include "peer/inner/combat.h"

#include "peer/inner/crates.h"
#include "peer/inner/flags.h"
#include "peer/inner/hearing.h"
#include "peer/inner/lead.h"
#include "peer/inner/life.h"
#include "peer/inner/rabbit.h"
#include "peer/inner/roster.h"
#include "peer/inner/weapons.h"
#include "rules/mode.h"

enum {
    BLAST_HARMS_MS = 2000,
    RAM_SEEN_MS = 400,       // one that appears from nowhere can be seen before it kills
    BLOWN_MINE = MINE_KINDS, // in a death: the mine is gone already, and another may lie there
};
#define PARRY_GUARD_S 0.6f // so that one blow cannot land twice
#define RAM_REACH_M (2 * TANK_RADIUS_M + 2)
#define MINE_FEELS_M 1.0f // above the ground

// A shock wave goes on, whatever it meets.
static void spend_weapon(Peer *peer, ParryRecord blow) {
    const int killer = roster_find(peer, blow.killer);
    if (blow.weapon == WEAPON_MISSILE || blow.weapon == WEAPON_GUIDED) {
        Missile *missile = weapons_missile(peer, blow.killer, blow.shot);
        if (missile && missile->pickup != PICKUP_SHOCK)
            weapons_remove_missile(&peer->world, missile);
        if (killer >= SLOT_OTHERS)
            peer->members[killer].spent_shot = blow.shot;
    } else if (blow.weapon == WEAPON_MINE && blow.shot < MINE_KINDS && killer != SLOT_NONE) {
        Mine *mine = &weapons_mines(peer, killer)[blow.shot];
        if (vec_distance(mine->at, blow.from) < 0.1f)
            mine->laid = false;
    }
}

static ParryRecord blow_of(const DeathRecord *death) {
    return (ParryRecord){death->killer, death->weapon, death->shot, death->from};
}

static Deed deed_of(const World *world, const DeathRecord *death) {
    return death->friendly                                     ? DEED_ALLY_KILL
           : death->prize && mode_of(world->rules)->has_rabbit ? DEED_PRIZE
                                                               : DEED_KILL;
}

void combat_take_death(Peer *peer, int slot, const DeathRecord *death, int age_ms) {
    Player *victim = &peer->world.players[slot], *me = peer_self(peer);
    lead_tell(peer, player_tag(death->killer),
              &(Letter){slot, age_ms, {.type = RECORD_DEATH, .death = *death}});
    if (victim->life == death->life) {
        victim->alive = victim->guiding = false;
        peer->members[slot].dead_life = death->life;
    }
    const int killer = roster_find(peer, death->killer);
    const Deed deed = deed_of(&peer->world, death);
    spend_weapon(peer, blow_of(death));

    Event *event = event_add(&peer->events, EVENT_KILL, victim);
    event->pose = death->pose;
    event->z_m = death->z_m;
    event->tank = death->tank;
    event->weapon = death->weapon;
    event->pickup = death->pickup;
    event->from = death->from;
    event->friendly = death->friendly;
    event->points = death->killer ? mode_points(&peer->world, deed, death->tank) : 0;
    event->killer =
        killer == SLOT_NONE ? (Who){.id = death->killer} : event_who(&peer->world.players[killer]);
    victim->streak = 0;
    if (killer == SLOT_NONE || peer->score_final || peer->board.head.prelude == PRELUDE_COUNTDOWN ||
        peer->world.time_ms - age_ms < peer->agreement.counts_from_ms)
        return;
    Player *scorer = &peer->world.players[killer];
    scorer->streak += !death->friendly && scorer->alive;
    scorer->best_streak = max_int(scorer->best_streak, max_int(scorer->streak, !death->friendly));
    if (killer != SLOT_SELF || !peer_playing(peer))
        return;
    me->score = score_add(me->score, event->points);
    me->kills++;
    peer->sender.urgent = true;
    if (deed == DEED_PRIZE)
        rabbit_succeed(peer);
}

void combat_take_parry(Peer *peer, int slot, const ParryRecord *parry) {
    lead_tell(peer, player_tag(parry->killer),
              &(Letter){slot, 0, {.type = RECORD_PARRY, .parry = *parry}});
    spend_weapon(peer, *parry);
    event_add(&peer->events, EVENT_PARRY, &peer->world.players[slot])->from = parry->from;
}

void combat_die(Peer *peer, DeathRecord cause) {
    Player *me = peer_self(peer);
    DeathRecord death = cause;
    death.pose = me->tank.pose;
    death.z_m = me->tank.z_m;
    death.tank = me->tank.kind;
    death.life = me->life;
    death.round = (uint8_t)peer->board.head.round;
    death.prize = me->id == peer->world.rabbit;
    peer_announce(peer, (Record){.type = RECORD_DEATH, .death = death});
    combat_take_death(peer, SLOT_SELF, &death, 0);
    me->score = score_add(me->score, mode_points(&peer->world, DEED_DEATH, me->tank.kind));
    me->deaths++;
    if (mode_of(&peer->rules)->needs_teams && !death.friendly && peer_in_earnest(peer)) {
        board_count_rescue(&peer->board, player_tag(me->id), team_opponent(me->team));
        peer_announce_board(peer);
    }
    flags_carrier_died(peer);
    combat_detonate(peer);
    life_end(peer);
}

void combat_hit(Peer *peer, DeathRecord cause) {
    Player *me = peer_self(peer);
    if (me->tank.pickup != PICKUP_SHIELD) {
        combat_die(peer, cause);
        return;
    }
    const ParryRecord parry = blow_of(&cause);
    peer_announce(peer, (Record){.type = RECORD_PARRY, .parry = parry});
    combat_take_parry(peer, SLOT_SELF, &parry);
    peer_guard(peer, PARRY_GUARD_S);
    if (--peer->local.parries <= 0)
        crates_let_go(peer);
}

bool combat_vulnerable(const Peer *peer) {
    const Player *me = world_self(&peer->world);
    return peer_playing(peer) && me->alive && !me->guarded && !peer->board.head.over &&
           !peer_holds_still(peer);
}

void combat_take_blast(Peer *peer, int slot, Vec2 at, int age_ms) {
    const Player *owner = &peer->world.players[slot];
    const float radius_m = peer->rules.mine_blast_radius_m;
    Event *event = event_add(&peer->events, EVENT_MINE_BLAST, owner);
    event->pose.at = at;
    event->number = (int)radius_m;
    lead_tell_near(peer, at, radius_m,
                   &(Letter){slot, age_ms, {.type = RECORD_BLAST, .blast = at}});
    if (slot != SLOT_SELF && combat_vulnerable(peer) && age_ms < BLAST_HARMS_MS &&
        weapons_mines_harm_me(peer, slot) &&
        vec_distance(at, peer_self(peer)->tank.pose.at) <= radius_m)
        combat_hit(peer,
                   (DeathRecord){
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

static void meet_mines(Peer *peer) {
    const Player *me = peer_self(peer);
    MineKind kind = MINE_REGULAR;
    const int owner = weapons_mine_on_path(peer, me->before.at, me->tank.pose.at, &kind);
    if (owner != SLOT_NONE && me->tank.z_m < MINE_FEELS_M)
        combat_hit(peer, (DeathRecord){.killer = peer->world.players[owner].id,
                                       .weapon = WEAPON_MINE,
                                       .shot = (uint16_t)kind,
                                       .from = peer->members[owner].mines[kind].at});
}

static bool rams_me(const Peer *peer, int slot) {
    const Player *other = &peer->world.players[slot];
    const Tank *mine = &world_self(&peer->world)->tank, *theirs = &other->tank;
    return theirs->pickup == PICKUP_RAM && other->alive && other->presence == PRESENCE_HERE &&
           !other->guarded && peer_since_ms(peer, peer->members[slot].appeared_ms) >= RAM_SEEN_MS &&
           vec_distance(mine->pose.at, theirs->pose.at) < RAM_REACH_M &&
           fabsf(mine->z_m - theirs->z_m) < TANK_HEIGHT_M && weapons_mines_harm_me(peer, slot) &&
           arena_cast_at(peer->world.arena, mine->pose.at, theirs->pose.at,
                         mine->z_m + MISSILE_HEIGHT_M)
                   .surface == SURFACE_NONE;
}

void combat_tick(Peer *peer) {
    if (combat_vulnerable(peer))
        meet_mines(peer);
    const World *world = &peer->world;
    for (int slot = SLOT_OTHERS;
         rules_allowed(&peer->rules, PICKUP_RAM) && slot < world->player_count; slot++)
        if (rams_me(peer, slot) && combat_vulnerable(peer))
            combat_hit(peer, (DeathRecord){.killer = world->players[slot].id,
                                           .weapon = WEAPON_RAM,
                                           .from = world->players[slot].tank.pose.at,
                                           .pickup = PICKUP_RAM});
}
