// peer/inner/terms.h: what the room has decided: which match this is, and whether it is paused.
#ifndef BZ_PEER_INNER_TERMS_H
#define BZ_PEER_INNER_TERMS_H
#include "peer/inner/state.h"

void terms_set(Peer *peer, Terms terms);
// Whether a board of that match, from the player in `slot`, is of this one. After a restart the
// old match and the new share a game for a moment, and their rounds and flags must not mix.
bool terms_admit(const Peer *peer, int slot, uint16_t match);
#endif
