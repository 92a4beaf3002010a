// peer/inner/deafness.h: judges a player who hears too few to learn of its gaps. It cannot know, so
// the others decide for it.
#ifndef BZ_PEER_INNER_DEAFNESS_H
#define BZ_PEER_INNER_DEAFNESS_H
#include "peer/inner/state.h"

void deafness_judge(Peer *peer);
#endif
