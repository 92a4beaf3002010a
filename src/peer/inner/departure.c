#include "peer/inner/departure.h"

#include "peer/inner/flags.h"
#include "peer/inner/roster.h"
#include "peer/inner/weapons.h"

enum { BAN_COPIES = 8, REPEATED_ON_LEAVING_MS = 4000 };

static Event *remove_from_game(Peer *peer, int slot, Presence presence, EventKind kind) {
    Player *player = &peer->world.players[slot];
    player->presence = presence;
    player->alive = player->guiding = false;
    weapons_disarm(peer, slot);
    flags_abandon(peer, slot);
    roster_relabel(&peer->world, player->name);
    return event_add(&peer->events, kind, player);
}

void departure_drop(Peer *peer, int slot) {
    remove_from_game(peer, slot, PRESENCE_DROPPED, EVENT_DROP);
}

void departure_dismiss(Peer *peer, int slot, Status status) {
    const Presence presence = peer->world.players[slot].presence;
    if (presence == PRESENCE_LEFT || presence == PRESENCE_INVALID)
        return;
    if (status == STATUS_LEAVING) {
        remove_from_game(peer, slot, PRESENCE_LEFT, EVENT_LEAVE);
        return;
    }
    peer->members[slot].ban = status;
    remove_from_game(peer, slot, PRESENCE_INVALID, EVENT_INVALIDATE)->cause = status_cause(status);
}

void departure_retire(Peer *peer, Status status) {
    if (peer_playing(peer))
        departure_dismiss(peer, SLOT_SELF, status);
    if (peer->status != STATUS_PLAYING)
        return;
    peer->status = status;
    peer->sender.board_copies = FAREWELLS;
    outbox_repeat(&peer->outbox, peer->world.time_ms - REPEATED_ON_LEAVING_MS);
}

void departure_ban(Peer *peer, int slot, Status reason) {
    departure_dismiss(peer, slot, reason);
    peer->members[slot].ban_copies = BAN_COPIES;
}

void departure_take_ban(Peer *peer, BanRecord record) {
    const int slot = roster_find(peer, record.id);
    if (slot == SLOT_SELF && peer_playing(peer))
        departure_retire(peer, record.reason);
    else if (slot >= SLOT_OTHERS)
        departure_dismiss(peer, slot, record.reason);
}

void departure_remind(Peer *peer, int slot) {
    enum { REMINDERS_PER_PACKET = 2 }; // from all players together, however many they are
    if (random_below(&peer->random, max_int(peer->links.hears, 1) * 2) < REMINDERS_PER_PACKET)
        peer->members[slot].ban_copies = max_int(peer->members[slot].ban_copies, 1);
}

bool departure_write_ban(Peer *peer, int slot, Writer *out) {
    Member *member = &peer->members[slot];
    if (member->ban_copies == 0)
        return false;
    member->ban_copies--;
    record_write(out,
                 &(Record){.type = RECORD_BAN, .ban = {peer->world.players[slot].id, member->ban}});
    return true;
}
