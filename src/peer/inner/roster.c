#include "peer/inner/roster.h"

#include "base/text.h"
#include "peer/inner/combat.h"
#include "peer/inner/flags.h"

// Two players who fall silent so close together share a cause, such as a switch.
enum { SAME_OUTAGE_MS = 1000 };

static const char *const invalid_reasons[] = {
    [STATUS_DROPPED] = "was dropped four times",
    [STATUS_UNLINKED] = "could not exchange packets with every player",
    [STATUS_DEAF] = "did not hear the other players",
};

static int bucket_of(PlayerTag tag) {
    return (int)(tag % ROSTER_BUCKETS);
}

int roster_find(const Peer *peer, PlayerId id) {
    int slot = peer->buckets[bucket_of(player_tag(id))];
    while (slot && peer->world.players[slot].id != id)
        slot = peer->members[slot].next_in_bucket;
    return slot;
}

int roster_find_tag(const Peer *peer, PlayerTag tag) {
    int slot = peer->buckets[bucket_of(tag)];
    while (slot && player_tag(peer->world.players[slot].id) != tag)
        slot = peer->members[slot].next_in_bucket;
    return slot;
}

// Frees the slot of whoever has been gone longest.
static int evict(Peer *peer) {
    int oldest = 0;
    for (int slot = SLOT_OTHERS; slot < peer->world.player_count; slot++)
        if (!player_in_game(&peer->world.players[slot]) &&
            (!oldest || peer->members[slot].heard_ms < peer->members[oldest].heard_ms))
            oldest = slot;
    if (!oldest)
        return 0;
    int *link = &peer->buckets[bucket_of(player_tag(peer->world.players[oldest].id))];
    while (*link != oldest)
        link = &peer->members[*link].next_in_bucket;
    *link = peer->members[oldest].next_in_bucket;
    return oldest;
}

// Players of one name get a suffix from their ids, so it is the same on every screen.
static void relabel(World *world, const char *name) {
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
    relabel(&peer->world, player->name);
    if (!old.name[0])
        return;
    relabel(&peer->world, old.name);
    event_notice(&peer->events, "%s is now called %s.", old.label, player->label);
}

int roster_admit(Peer *peer, PlayerId id, const SummaryRecord *summary) {
    World *world = &peer->world;
    const int slot = world->player_count < WORLD_MAX_PLAYERS ? world->player_count++ : evict(peer);
    if (!slot)
        return 0;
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
        relabel(&peer->world, player->name);
        event_add(&peer->events, EVENT_RETURN, player);
    }
}

static Event *remove_from_game(Peer *peer, int slot, Presence presence, EventKind kind) {
    Player *player = &peer->world.players[slot];
    player->presence = presence;
    player->alive = player->guiding = false;
    combat_disarm(peer, slot);
    flags_abandon(peer, slot);
    relabel(&peer->world, player->name);
    return event_add(&peer->events, kind, player);
}

void roster_dismiss(Peer *peer, int slot, Status status) {
    const Presence presence = peer->world.players[slot].presence;
    if (presence == PRESENCE_LEFT || presence == PRESENCE_INVALID)
        return;
    if (status == STATUS_LEAVING) {
        remove_from_game(peer, slot, PRESENCE_LEFT, EVENT_LEAVE);
        return;
    }
    peer->members[slot].ban = status;
    Event *event = remove_from_game(peer, slot, PRESENCE_INVALID, EVENT_INVALIDATE);
    text_format(event->text, sizeof event->text, "%s", invalid_reasons[status]);
}

static bool fell_silent_alone(const Peer *peer, int slot) {
    for (int other = SLOT_OTHERS; other < peer->world.player_count; other++) {
        const Presence presence = peer->world.players[other].presence;
        const int64_t apart_ms = peer->members[other].heard_ms - peer->members[slot].heard_ms;
        if (other != slot && (presence == PRESENCE_GHOST || presence == PRESENCE_DROPPED) &&
            apart_ms >= -SAME_OUTAGE_MS && apart_ms <= SAME_OUTAGE_MS)
            return false;
    }
    return true;
}

void roster_tick(Peer *peer) {
    for (int slot = SLOT_OTHERS; slot < peer->world.player_count; slot++) {
        Player *player = &peer->world.players[slot];
        Member *member = &peer->members[slot];
        const int64_t silent_ms = peer_since_ms(peer, member->heard_ms);
        if (silent_ms < GHOST_AFTER_MS || !player_in_game(player))
            continue;
        player->presence = PRESENCE_GHOST;
        if (silent_ms < DROP_AFTER_MS)
            continue;
        if (fell_silent_alone(peer, slot)) {
            member->lone_drop_ms = peer->world.time_ms;
            member->drop_counted = false;
        }
        remove_from_game(peer, slot, PRESENCE_DROPPED, EVENT_DROP);
    }
}

void roster_forgive(Peer *peer, int64_t gap_ms) {
    // Not all of it, or a player who went meanwhile would linger for another whole time-out.
    const int64_t forgiven_ms = gap_ms > DROP_AFTER_MS / 2 ? gap_ms - DROP_AFTER_MS / 2 : 0;
    for (int slot = SLOT_OTHERS; slot < peer->world.player_count; slot++) {
        Member *member = &peer->members[slot];
        if (player_in_game(&peer->world.players[slot]))
            member->heard_ms += forgiven_ms;
        member->deaf_ms = NEVER_MS;
        member->unnamed = 0;
    }
    peer->links.gap_count = 0;
}
