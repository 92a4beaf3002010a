#include "peer/inner/terms.h"

void terms_set(Peer *peer, Terms terms) {
    peer->board.head.match = terms.match;
    if (terms.paused == peer->world.paused)
        return;
    peer->world.paused = terms.paused;
    peer->sender.urgent = true;
    event_add(&peer->events, terms.paused ? EVENT_PAUSE : EVENT_RESUME, NULL);
}

bool terms_admit(const Peer *peer, int slot, uint16_t match) {
    const bool has_yet_to_learn = !peer->board.head.match && peer_clock_ms(peer) < NEWCOMER_MS;
    return match == peer->board.head.match || has_yet_to_learn ||
           peer->world.players[slot].outdated;
}
