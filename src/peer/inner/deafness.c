#include "peer/inner/deafness.h"

#include "peer/inner/departure.h"
#include "peer/inner/hearing.h"

enum { DEAF_FATAL_MS = 11000 }; // deafness takes about 4 s to show

// It takes a witness that this player is heard; otherwise the fault may as well be here.
void deafness_judge(Peer *peer) {
    for (int slot = SLOT_OTHERS; slot < peer->world.player_count; slot++) {
        Member *member = &peer->members[slot];
        if (peer->world.players[slot].presence != PRESENCE_HERE ||
            !hearing_overlooks_me(peer, member) || member->rank > 0 ||
            2 * member->hears >= peer->links.hears ||
            !hearing_is_recent(peer, peer->links.named_ms))
            member->deaf_ms = NEVER_MS;
        else if (member->deaf_ms == NEVER_MS)
            member->deaf_ms = peer->world.time_ms;
        else if (peer_since_ms(peer, member->deaf_ms) >= DEAF_FATAL_MS)
            departure_ban(peer, slot, STATUS_DEAF);
    }
}
