#include "peer/inner/roster.h"

#include "peer/inner/machines.h"
#include "rules/labels.h"

static int bucket_of(PlayerTag tag) {
    return (int)(tag % ROSTER_BUCKETS);
}

static Member new_member(const Peer *peer, int machine) {
    return (Member){.heard_ms = peer->world.time_ms,
                    .machine = machine,
                    .punctual_ms = NEVER_MS,

                    .dead_life = -1,
                    .spent_shot = -1,
                    .chat_ms = NEVER_MS,
                    .names_known_ms = NEVER_MS,
                    .named_ms = NEVER_MS,
                    .deaf_ms = NEVER_MS,
                    .lone_drop_ms = NEVER_MS,
                    .counted_drop_ms = NEVER_MS,
                    .accused_ms = NEVER_MS,
                    .defiant_heard_ms = NEVER_MS,
                    .astray_ms = NEVER_MS};
}

static void index_slot(Peer *peer, int slot) {
    int *bucket = &peer->buckets[bucket_of(player_tag(peer->world.players[slot].id))];
    peer->members[slot].next_in_bucket = *bucket;
    *bucket = slot;
}

void roster_init(Peer *peer) {
    for (int i = 0; i < ROSTER_BUCKETS; i++)
        peer->buckets[i] = SLOT_NONE;
    peer->machine_count = MACHINE_SELF + 1;
    peer->members[SLOT_SELF] = new_member(peer, MACHINE_SELF);
    index_slot(peer, SLOT_SELF);
    label_name(peer_self(peer), peer->config.name, peer->world.time_ms);
    roster_relabel(&peer->world, peer_self(peer)->look);
}

void roster_clear(Peer *peer) {
    for (int slot = SLOT_SELF; slot < peer->world.player_count; slot++)
        peer->buckets[bucket_of(player_tag(peer->world.players[slot].id))] = SLOT_NONE;
    peer->world.player_count = SLOT_OTHERS;
    index_slot(peer, SLOT_SELF);
}

int roster_find(const Peer *peer, PlayerId id) {
    int slot = peer->buckets[bucket_of(player_tag(id))];
    while (slot != SLOT_NONE && peer->world.players[slot].id != id)
        slot = peer->members[slot].next_in_bucket;
    return slot;
}

int roster_find_tag(const Peer *peer, PlayerTag tag) {
    int slot = peer->buckets[bucket_of(tag)];
    while (slot != SLOT_NONE && player_tag(peer->world.players[slot].id) != tag)
        slot = peer->members[slot].next_in_bucket;
    return slot;
}

const Player *roster_player(const Peer *peer, PlayerId id) {
    const int slot = roster_find(peer, id);
    return slot == SLOT_NONE ? NULL : &peer->world.players[slot];
}

// Frees the slot of whoever has been gone longest.
static int evict(Peer *peer) {
    int oldest = SLOT_NONE;
    for (int slot = SLOT_OTHERS; slot < peer->world.player_count; slot++)
        if (!player_in_game(&peer->world.players[slot]) &&
            (oldest == SLOT_NONE || peer->members[slot].heard_ms < peer->members[oldest].heard_ms))
            oldest = slot;
    if (oldest == SLOT_NONE)
        return SLOT_NONE;
    int *link = &peer->buckets[bucket_of(player_tag(peer->world.players[oldest].id))];
    while (*link != oldest)
        link = &peer->members[*link].next_in_bucket;
    *link = peer->members[oldest].next_in_bucket;
    machines_forget(peer, oldest);
    return oldest;
}

void roster_relabel(World *world, uint32_t look) {
    Player *alike[WORLD_MAX_PLAYERS];
    int count = 0;
    for (int i = 0; i < world->player_count; i++)
        if (world->players[i].look == look)
            alike[count++] = &world->players[i];
    label_players(alike, count, look);
}

void roster_rename(Peer *peer, int slot, const char *name) {
    Player *player = &peer->world.players[slot];
    const Player old = *player;
    label_name(player, name, peer->world.time_ms);
    roster_relabel(&peer->world, player->look);
    roster_relabel(&peer->world, old.look);
    memcpy(event_add(&peer->events, EVENT_RENAME, player)->text, old.label, sizeof old.label);
}

int roster_admit(Peer *peer, PlayerId id) {
    World *world = &peer->world;
    const int slot = world->player_count < WORLD_MAX_PLAYERS ? world->player_count++ : evict(peer);
    if (slot == SLOT_NONE)
        return SLOT_NONE;
    world->players[slot] = (Player){.id = id, .origin = id};
    peer->members[slot] = new_member(peer, MACHINE_UNKNOWN);
    index_slot(peer, slot);
    return slot;
}

void roster_introduce(Peer *peer, int slot, const char *name, uint32_t clock_ms, EventKind kind) {
    Player *player = &peer->world.players[slot];
    label_name(player, name, peer->world.time_ms - clock_ms);
    roster_relabel(&peer->world, player->look);
    event_add(&peer->events, kind, player);
}

void roster_heard(Peer *peer, int slot) {
    Player *player = &peer->world.players[slot];
    const bool returns = player->presence == PRESENCE_DROPPED;
    peer->members[slot].heard_ms = peer->world.time_ms;
    player->presence = PRESENCE_HERE;
    player->replaced = false;
    if (returns) {
        roster_relabel(&peer->world, player->look);
        event_add(&peer->events, EVENT_RETURN, player);
    }
}
