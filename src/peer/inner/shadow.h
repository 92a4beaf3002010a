// peer/inner/shadow.h: this player's tank as the others take it to be. They drive it on under the
// last command that they were told, so the better that foretells, the less need be said.
#ifndef BZ_PEER_INNER_SHADOW_H
#define BZ_PEER_INNER_SHADOW_H
#include "peer/inner/state.h"

// Starts the shadow afresh from the tank, for a packet to tell.
void shadow_cast(Peer *peer);
void shadow_tick(Peer *peer);
// Whether the tank has got so far from it, or the guided missile from its course.
bool shadow_strays(Peer *peer, float most_m, float most_rad);
#endif
