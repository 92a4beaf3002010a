// peer/inner/rounds.h: time and score limits. Whoever reaches one ends the round for all. Each
// player then puts its own final score forward, and the board keeps the best: so all name the same
// winner, with nobody in charge.
#ifndef BZ_PEER_INNER_ROUNDS_H
#define BZ_PEER_INNER_ROUNDS_H
#include "peer/inner/state.h"

void rounds_tick(Peer *peer);
#endif
