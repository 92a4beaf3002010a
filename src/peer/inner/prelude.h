// peer/inner/prelude.h: the warm-up while people arrive, and the countdown before each round. A
// released peer would take either for play, so one of those ends both at once.
#ifndef BZ_PEER_INNER_PRELUDE_H
#define BZ_PEER_INNER_PRELUDE_H
#include "peer/inner/state.h"

// A game of robots alone has its warm-up called off by now, and goes on as if it had had none.
enum { PRELUDE_GLANCE_MS = 3000 };

void prelude_init(Peer *peer);
// What the next round is to begin with.
Prelude prelude_of_next_round(const Peer *peer);
// Runs the prelude's own clock, in place of the round's.
void prelude_tick(Peer *peer);
#endif
