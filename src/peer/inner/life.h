// peer/inner/life.h: the start and the end of this player's tank.
#ifndef BZ_PEER_INNER_LIFE_H
#define BZ_PEER_INNER_LIFE_H
#include "peer/inner/state.h"

// Puts a new tank on the field.
void life_begin(Peer *peer);
void life_end(Peer *peer);
#endif
