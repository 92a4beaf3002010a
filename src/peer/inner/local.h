// peer/inner/local.h: this player's own tank, doing what it is told.
#ifndef BZ_PEER_INNER_LOCAL_H
#define BZ_PEER_INNER_LOCAL_H
#include "peer/inner/state.h"

// Carries out the waiting actions, and drives or steers for one tick.
void local_tick(Peer *peer, TankCommand command);
#endif
