// peer/inner/deafness.h: judges a player whose machine hears no other. It cannot know, so the
// others decide for it.
#ifndef BZ_PEER_INNER_DEAFNESS_H
#define BZ_PEER_INNER_DEAFNESS_H
#include "peer/inner/state.h"

void deafness_judge(Peer *peer);
#endif
