#include "peer/inner/deafness.h"

#include "peer/inner/bans.h"
#include "peer/inner/hearing.h"

enum { FATAL_MS = 11000 }; // deafness takes 4 s to show

void deafness_judge(Peer *peer) {
    // Unless a third machine hears this one, the fault may as well be here.
    const bool witnessed = hearing_is_recent(peer, peer->links.named_ms);
    for (int slot = SLOT_OTHERS; slot < peer->world.player_count; slot++) {
        Member *member = &peer->members[slot];
        if (!witnessed || peer->world.players[slot].presence != PRESENCE_HERE ||
            hearing_hears_any(peer, slot))
            member->deaf_ms = NEVER_MS;
        else if (member->deaf_ms == NEVER_MS)
            member->deaf_ms = peer->world.time_ms;
        else if (peer_since_ms(peer, member->deaf_ms) >= FATAL_MS)
            bans_accuse(peer, slot, STATUS_DEAF);
    }
}
