// peer/inner/contest.h: what the mode asks of this player from tick to tick: its zone, its points
// for each second, and its one life.
#ifndef BZ_PEER_INNER_CONTEST_H
#define BZ_PEER_INNER_CONTEST_H
#include "peer/inner/state.h"

void contest_tick(Peer *peer);
#endif
