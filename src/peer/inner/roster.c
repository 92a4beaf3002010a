#include "peer/inner/roster.h"

#include "base/text.h"

static int bucket_of(PlayerTag tag) {
    return (int)(tag % ROSTER_BUCKETS);
}

void roster_init(Peer *peer) {
    for (int i = 0; i < ROSTER_BUCKETS; i++)
        peer->buckets[i] = SLOT_NONE;
    peer->buckets[bucket_of(player_tag(peer->config.id))] = SLOT_SELF;
    peer->members[SLOT_SELF].next_in_bucket = SLOT_NONE;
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
    return oldest;
}

void roster_relabel(World *world, const char *name) {
    int holders = 0;
    for (int i = 0; i < world->player_count; i++)
        holders += player_in_game(&world->players[i]) && strcmp(world->players[i].name, name) == 0;
    for (int i = 0; i < world->player_count; i++) {
        Player *player = &world->players[i];
        if (strcmp(player->name, name) != 0 || (player->label[0] && !player_in_game(player)))
            continue;
        if (holders < 2)
            memcpy(player->label, player->name, sizeof player->name);
        else if (strlen(player->label) <= strlen(name))
            text_format(player->label, sizeof player->label, "%s#%03x", name,
                        (unsigned)(player->id & 0xfff));
    }
}

void roster_rename(Peer *peer, int slot, const char *name) {
    Player *player = &peer->world.players[slot];
    const Who old = event_who(player);
    text_clean(player->name, sizeof player->name, name, strlen(name));
    text_cut(player->name, NAME_CHARACTERS);
    player->label[0] = '\0';
    roster_relabel(&peer->world, player->name);
    if (!old.name[0])
        return;
    roster_relabel(&peer->world, old.name);
    memcpy(event_add(&peer->events, EVENT_RENAME, player)->text, old.label, sizeof old.label);
}

int roster_admit(Peer *peer, PlayerId id, const SummaryRecord *summary) {
    World *world = &peer->world;
    const int slot = world->player_count < WORLD_MAX_PLAYERS ? world->player_count++ : evict(peer);
    if (slot == SLOT_NONE)
        return SLOT_NONE;
    int *bucket = &peer->buckets[bucket_of(player_tag(id))];
    world->players[slot] = (Player){.id = id, .team = summary->team};
    peer->members[slot] = (Member){.heard_ms = world->time_ms,
                                   .offset_ms = -NEVER_MS,
                                   .next_in_bucket = *bucket,
                                   .dead_life = -1,
                                   .spent_shot = -1,
                                   .chat_ms = NEVER_MS,
                                   .deaf_ms = NEVER_MS,
                                   .lone_drop_ms = NEVER_MS};
    *bucket = slot;
    roster_rename(peer, slot, summary->name);
    event_add(&peer->events, EVENT_JOIN, &world->players[slot]);
    return slot;
}

void roster_heard(Peer *peer, int slot) {
    Player *player = &peer->world.players[slot];
    const bool returns = player->presence == PRESENCE_DROPPED;
    peer->members[slot].heard_ms = peer->world.time_ms;
    player->presence = PRESENCE_HERE;
    if (returns) {
        roster_relabel(&peer->world, player->name);
        event_add(&peer->events, EVENT_RETURN, player);
    }
}
