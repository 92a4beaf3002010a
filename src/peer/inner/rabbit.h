// peer/inner/rabbit.h: who the rabbit is. Each player tells its own claim, a turn that is 0 or
// one more than the last rabbit's. The greatest claim wins, so there is nothing else to agree on.
#ifndef BZ_PEER_INNER_RABBIT_H
#define BZ_PEER_INNER_RABBIT_H
#include "peer/inner/state.h"

void rabbit_tick(Peer *peer);
// This player has destroyed the rabbit.
void rabbit_succeed(Peer *peer);
#endif
