#include "peer/inner/departure.h"

#include "peer/inner/flags.h"
#include "peer/inner/lead.h"
#include "peer/inner/roster.h"
#include "peer/inner/weapons.h"

enum { REPEATED_ON_LEAVING_MS = 4000 };

void departure_remove(Peer *peer, int slot, Presence presence) {
    Player *player = &peer->world.players[slot];
    player->presence = presence;
    player->alive = player->guiding = false;
    weapons_disarm(peer, slot);
    flags_abandon(peer, slot);
    roster_relabel(&peer->world, player->look);
}

static Event *remove_from_game(Peer *peer, int slot, Presence presence, EventKind kind) {
    departure_remove(peer, slot, presence);
    return event_add(&peer->events, kind, &peer->world.players[slot]);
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
    lead_set_down(peer);
    peer->sender.board_copies = FAREWELLS;
    outbox_repeat(&peer->outbox, peer->world.time_ms - REPEATED_ON_LEAVING_MS);
}
