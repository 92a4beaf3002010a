// peer/inner/pilot.h: this player's own tank, doing what it is told.
#ifndef BZ_PEER_INNER_PILOT_H
#define BZ_PEER_INNER_PILOT_H
#include "peer/inner/state.h"

// Carries out the waiting actions, and drives or steers for one tick.
void pilot_tick(Peer *peer, TankCommand command);
// Puts a new tank on the field.
void pilot_spawn(Peer *peer);
void pilot_died(Peer *peer);
#endif
