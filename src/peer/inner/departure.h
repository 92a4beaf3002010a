// peer/inner/departure.h: taking a player out of the game.
#ifndef BZ_PEER_INNER_DEPARTURE_H
#define BZ_PEER_INNER_DEPARTURE_H
#include "peer/inner/state.h"

// Takes its tank, weapons and flag off the field, without a word.
void departure_remove(Peer *peer, int slot, Presence presence);
void departure_drop(Peer *peer, int slot);
// The player has left, or is invalidated.
void departure_dismiss(Peer *peer, int slot, Status status);
// Takes this player out of the game, for good.
void departure_retire(Peer *peer, Status status);
#endif
