// peer/inner/nearby.h: a rider's world, which holds copies of what its lead has near it.
#ifndef BZ_PEER_INNER_NEARBY_H
#define BZ_PEER_INNER_NEARBY_H
#include "peer/inner/state.h"

// Chooses the players afresh.
void nearby_choose(Peer *peer);
// Brings them up to date, and the missiles.
void nearby_follow(Peer *peer);
// The rider's own slot for one of its lead's, which it keeps until the next choice.
int nearby_add(Peer *peer, int lead_slot);
#endif
