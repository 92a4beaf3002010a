// peer/inner/resume.h: a player who comes back under a fresh id. Its ORIGIN gives it its old row on
// every roster, and it brings its own score.
#ifndef BZ_PEER_INNER_RESUME_H
#define BZ_PEER_INNER_RESUME_H
#include "peer/inner/state.h"

// Call once, at the start.
void resume_init(Peer *peer);
// Call after each newest packet of another player, which may show that this is the same game.
void resume_consider(Peer *peer, int slot);

// Returns whether the player in `slot` took the place of an earlier id.
bool resume_take_origin(Peer *peer, int slot, PlayerId origin, uint32_t clock_ms);
#endif
