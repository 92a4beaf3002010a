// peer/inner/life.h: the start and the end of this player's tank.
#ifndef BZ_PEER_INNER_LIFE_H
#define BZ_PEER_INNER_LIFE_H
#include "peer/inner/state.h"

// Puts a new tank on the field.
void life_begin(Peer *peer);
void life_end(Peer *peer);
// As at the start of a round.
void life_begin_at_home(Peer *peer);
// Puts a newcomer with no team of its own choosing on the smaller one, if there are teams.
void life_fill_in(Peer *peer);
// Where teams are needed and one is empty, every second player changes sides.
void life_find_opponents(Peer *peer);
#endif
