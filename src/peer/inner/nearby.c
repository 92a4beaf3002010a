#include "peer/inner/nearby.h"

#include "peer/inner/lead.h"
#include "peer/inner/roster.h"
#include "peer/inner/weapons.h"

#include <stddef.h>

enum { NEAREST = 10 }; // foes, and as many others
// A missile matters when it is this near, or will be within so long.
#define CLOSE_M 30.0f
#define SOON_S 3.0f

typedef struct {
    int count;
    struct {
        int slot;
        float range_m;
    } entries[NEAREST + 1]; // nearest first; the last is room to fall off into
} Nearest;

static void consider(Nearest *nearest, int slot, float range_m) {
    int place = nearest->count;
    for (; place > 0 && nearest->entries[place - 1].range_m > range_m; place--)
        nearest->entries[place] = nearest->entries[place - 1];
    nearest->entries[place].slot = slot;
    nearest->entries[place].range_m = range_m;
    nearest->count = min_int(nearest->count + 1, NEAREST);
}

static void copy_player(Peer *peer, int slot) {
    Peer *lead = peer->lead;
    Member *member = &peer->members[slot];
    Player *player = &peer->world.players[slot];
    const int from = member->lead_slot;
    if (lead->world.players[from].id != player->id) { // it has gone, and another has its slot
        player->presence = PRESENCE_LEFT;
        player->alive = false;
        return;
    }
    memcpy(player, &lead->world.players[from], offsetof(Player, score));
    memcpy(member->mines, weapons_mines(lead, from), sizeof member->mines);
    member->machine = lead->members[from].machine;
    member->appeared_ms = from == SLOT_SELF ? lead->local.born_ms : lead->members[from].appeared_ms;
    member->hold = from == SLOT_SELF ? lead->local.hold : lead->members[from].hold;
}

int nearby_add(Peer *peer, int lead_slot) {
    const PlayerId id = peer->lead->world.players[lead_slot].id;
    int slot = roster_find(peer, id);
    if (slot != SLOT_NONE)
        return slot;
    slot = roster_admit(peer, id);
    if (slot == SLOT_NONE)
        return SLOT_NONE;
    peer->members[slot].lead_slot = lead_slot;
    copy_player(peer, slot);
    return slot;
}

static void add_by_id(Peer *peer, PlayerId id) {
    const int lead_slot = id ? roster_find(peer->lead, id) : SLOT_NONE;
    if (lead_slot != SLOT_NONE)
        nearby_add(peer, lead_slot);
}

// Wherever its tank is: it has a mine here, or has taken the same crate.
static bool concerns_me(Peer *peer, int lead_slot) {
    Peer *lead = peer->lead;
    const Player *me = peer_self(peer);
    const Mine *mines = weapons_mines(lead, lead_slot);
    const float reach_m = peer->rules.mine_radius_m + CLOSE_M;
    for (int kind = 0; kind < MINE_KINDS; kind++)
        if (mines[kind].laid && vec_distance(mines[kind].at, me->tank.pose.at) < reach_m)
            return true;
    const HoldRecord *hold = lead_slot ? &lead->members[lead_slot].hold : &lead->local.hold;
    return me->tank.pickup && hold->count && hold->count == peer->local.hold.count &&
           hold->crate == peer->local.hold.crate;
}

void nearby_choose(Peer *peer) {
    const World *whole = &peer->lead->world;
    const Player *me = peer_self(peer);
    Nearest foes = {0}, others = {0};
    roster_clear(peer);
    for (int slot = 0; slot < whole->player_count; slot++) {
        const Player *player = &whole->players[slot];
        if (concerns_me(peer, slot))
            nearby_add(peer, slot);
        if (player_on_field(player) && player->id != me->id)
            consider(mode_is_foe(&peer->world, player_side(player)) ? &foes : &others, slot,
                     vec_distance(player->tank.pose.at, me->tank.pose.at));
    }
    for (int i = 0; i < foes.count; i++)
        nearby_add(peer, foes.entries[i].slot);
    for (int i = 0; i < others.count; i++)
        nearby_add(peer, others.entries[i].slot);
}

static bool comes_near(const Flight *flight, Vec2 point, const Rules *rules) {
    const Vec2 offset = vec_sub(point, flight->at);
    if (flight->missile.pickup == PICKUP_SHOCK)
        return vec_length(offset) < rules->pickups[PICKUP_SHOCK].power + CLOSE_M;
    const float ahead_m = vec_dot(offset, flight->way);
    return fabsf(vec_cross(flight->way, offset)) < CLOSE_M && ahead_m > -CLOSE_M &&
           ahead_m < CLOSE_M + flight->speed_mps * SOON_S;
}

// It flies its own missiles from first to last, and the others' for a tick at a time.
static void copy_missiles(Peer *peer) {
    World *world = &peer->world;
    const Buffer *listed = &peer->lead->missiles;
    const Flight *flights = (const Flight *)listed->data;
    const Player *me = peer_self(peer);
    for (int i = world->missile_count - 1; i >= 0; i--)
        if (world->missiles[i].owner != me->id)
            weapons_remove_missile(world, &world->missiles[i]);
    for (size_t i = 0; i < listed->size / sizeof *flights && me->alive; i++) {
        const Missile *missile = &flights[i].missile;
        if (comes_near(&flights[i], me->tank.pose.at, &peer->rules) && missile->owner != me->id &&
            world->missile_count < WORLD_MAX_MISSILES) {
            world->missiles[world->missile_count++] = *missile;
            add_by_id(peer, missile->owner);
        }
    }
}

void nearby_follow(Peer *peer) {
    const World *whole = &peer->lead->world;
    for (int slot = SLOT_OTHERS; slot < peer->world.player_count; slot++)
        copy_player(peer, slot);
    add_by_id(peer, whole->rabbit);
    for (int team = 0; team < FLAG_TEAMS; team++)
        add_by_id(peer, peer->board.flags[team].grabber);
    copy_missiles(peer);
}
