// peer/inner/departure.h: taking a player out of the game, and telling the others of a ban.
#ifndef BZ_PEER_INNER_DEPARTURE_H
#define BZ_PEER_INNER_DEPARTURE_H
#include "peer/inner/state.h"

void departure_drop(Peer *peer, int slot);
// The player has left, or is invalidated.
void departure_dismiss(Peer *peer, int slot, Status status);
// Takes this player out of the game, for good.
void departure_retire(Peer *peer, Status status);

// Invalidates another player, and says so.
void departure_ban(Peer *peer, int slot, Status reason);
void departure_take_ban(Peer *peer, BanRecord record);
// An invalidated player is still sending, so it has yet to be told.
void departure_remind(Peer *peer, int slot);
// Returns whether there was a ban of this player to tell.
bool departure_write_ban(Peer *peer, int slot, Writer *out);
#endif
