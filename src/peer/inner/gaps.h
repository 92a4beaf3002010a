// peer/inner/gaps.h: judges missing links: of two players who cannot hear each other, one goes. It
// decides that itself, and never on the word of one machine.
#ifndef BZ_PEER_INNER_GAPS_H
#define BZ_PEER_INNER_GAPS_H
#include "peer/inner/state.h"

void gaps_judge(Peer *peer);
#endif
