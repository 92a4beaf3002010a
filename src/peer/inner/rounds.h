// peer/inner/rounds.h: rounds, as the mode ends them. Whoever finds a round at its end ends it for
// all. Each player then puts its own claim forward, and the board keeps the best: so all name the
// same winner, with nobody in charge.
#ifndef BZ_PEER_INNER_ROUNDS_H
#define BZ_PEER_INNER_ROUNDS_H
#include "peer/inner/state.h"

void rounds_tick(Peer *peer);
#endif
