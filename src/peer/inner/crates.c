#include "peer/inner/crates.h"

#include "rules/spawn.h"

#include <stdlib.h>

enum {
    TELL_EVERY_PACKETS = 6,
    LIKELY_STEP = 64, // more takings of one crate than a partition hides
};
#define LISTEN_S 2.0f // a newcomer sets none out until it has heard the counts

void crates_init(Peer *peer) {
    for (int i = 0; i < peer->rules.crates; i++)
        peer->crates[i].due_s = LISTEN_S;
}

static Crate crate_by_count(const Peer *peer, int index) {
    PickupKind kinds[PICKUP_KINDS] = {PICKUP_NONE};
    int count = 0;
    for (PickupKind kind = PICKUP_NONE + 1; kind <= PICKUP_KINDS - 1; kind++)
        if (peer->rules.pickups[kind].time_s > 0)
            kinds[count++] = kind;
    Random random = {(uint64_t)peer->variant << 32 | (uint64_t)index << 16 |
                     peer->crates[index].count};
    const PickupKind kind = kinds[random_below(&random, count)];
    return (Crate){kind, spawn_anywhere(&peer->world, &random)};
}

static void recount(Peer *peer, int index, uint16_t count) {
    peer->crates[index].count = count;
    peer->world.crates[index].kind = PICKUP_NONE;
}

static void end_hold(Peer *peer, bool beaten) {
    Player *me = peer_self(peer);
    if (me->tank.pickup == PICKUP_NONE)
        return;
    if (me->alive) {
        Event *event = event_add(&peer->events, EVENT_PICKUP_END, me);
        event->pickup = me->tank.pickup;
        event->number = beaten;
    }
    me->tank.pickup = PICKUP_NONE;
    peer->world.pickup_left_s = 0;
    peer->sender.urgent = true;
}

void crates_let_go(Peer *peer) {
    end_hold(peer, false);
}

void crates_equip(Peer *peer, PickupKind kind) {
    peer_self(peer)->tank.pickup = kind;
    peer->local.hold = (HoldRecord){0};
    peer->local.parries = (int)peer->rules.pickups[PICKUP_SHIELD].power;
    peer->world.pickup_left_s = peer->rules.pickups[kind].time_s;
    peer->sender.urgent = true;
}

static void take(Peer *peer, int index) {
    const PickupKind kind = peer->world.crates[index].kind;
    crates_equip(peer, kind);
    recount(peer, index, (uint16_t)(peer->crates[index].count + 1));
    peer->crates[index].due_s = peer->rules.crate_return_s;
    peer->local.hold = (HoldRecord){index, peer->crates[index].count};
    event_add(&peer->events, EVENT_PICKUP, peer_self(peer))->pickup = kind;
}

static bool can_reach(const Peer *peer, const Crate *crate) {
    const Player *me = world_self(&peer->world);
    const Vec2 nearest = vec_nearest_on(me->before.at, me->tank.pose.at, crate->at);
    return crate->kind != PICKUP_NONE && peer_playing(peer) && me->alive &&
           !peer_holds_still(peer) && me->tank.z_m < TANK_HEIGHT_M &&
           vec_distance(nearest, crate->at) <= CRATE_REACH_M;
}

void crates_tick(Peer *peer) {
    World *world = &peer->world;
    peer_count_down(peer, &world->pickup_left_s);
    if (world->pickup_left_s == 0)
        crates_let_go(peer);
    for (int i = 0; i < peer->rules.crates; i++) {
        peer_count_down(peer, &peer->crates[i].due_s);
        if (peer->crates[i].due_s == 0 && world->crates[i].kind == PICKUP_NONE)
            world->crates[i] = crate_by_count(peer, i);
        if (can_reach(peer, &world->crates[i]))
            take(peer, i);
    }
}

void crates_write(const Peer *peer, Writer *out) {
    if (world_self(&peer->world)->tank.pickup != PICKUP_NONE && peer->local.hold.count)
        record_write(out, &(Record){.type = RECORD_HOLD, .hold = peer->local.hold});
    if (peer->rules.crates == 0 || peer->sender.summaries % TELL_EVERY_PACKETS != 1)
        return;
    Record record = {.type = RECORD_CRATES, .crates.count = peer->rules.crates};
    for (int i = 0; i < peer->rules.crates; i++)
        record.crates.counts[i] = peer->crates[i].count;
    record_write(out, &record);
}

// Of any two players one outranks the other, so that all end with the same counts.
static bool outranks_us(const Peer *peer, int slot) {
    const bool settled = !peer->config.viewer && peer_clock_ms(peer) >= NEWCOMER_MS;
    const bool they_are = peer->members[slot].clock_ms >= NEWCOMER_MS;
    return settled == they_are ? peer->world.players[slot].id > peer->config.id : they_are;
}

// The greater count wins, unless the two are so far apart that one must be a newcomer's or a slip.
static void merge(Peer *peer, int slot, int index, uint16_t count) {
    CrateState *crate = &peer->crates[index];
    const int step = (int16_t)(uint16_t)(count - crate->count);
    if (abs(step) > LIKELY_STEP ? !outranks_us(peer, slot) : step <= 0)
        return;
    recount(peer, index, count);
    if (abs(step) <= LIKELY_STEP && (float)peer_clock_ms(peer) > LISTEN_S * 1000)
        crate->due_s = peer->rules.crate_return_s;
}

void crates_take_counts(Peer *peer, int slot, const CratesRecord *record) {
    for (int i = 0; i < min_int(record->count, peer->rules.crates); i++)
        merge(peer, slot, i, record->counts[i]);
}

static bool same_hold(HoldRecord a, HoldRecord b) {
    return a.crate == b.crate && a.count == b.count;
}

void crates_take_hold(Peer *peer, int slot, HoldRecord hold, bool news) {
    const Player *holder = &peer->world.players[slot];
    if (hold.crate >= peer->rules.crates || holder->tank.pickup == PICKUP_NONE)
        return;
    if (holder->id > peer->config.id && same_hold(hold, peer->local.hold))
        end_hold(peer, true);
    if (same_hold(hold, peer->members[slot].hold))
        return;
    peer->members[slot].hold = hold;
    merge(peer, slot, hold.crate, hold.count);
    if (news)
        event_add(&peer->events, EVENT_PICKUP, holder)->pickup = holder->tank.pickup;
}
