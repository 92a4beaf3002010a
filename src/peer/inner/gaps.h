// peer/inner/gaps.h: judges missing links: of two players who cannot hear each other, one goes.
#ifndef BZ_PEER_INNER_GAPS_H
#define BZ_PEER_INNER_GAPS_H
#include "peer/inner/state.h"

void gaps_judge(Peer *peer);
#endif
