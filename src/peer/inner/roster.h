// peer/inner/roster.h: who is in the game. A slot indexes both the world's players and the peer's
// members.
#ifndef BZ_PEER_INNER_ROSTER_H
#define BZ_PEER_INNER_ROSTER_H
#include "peer/inner/state.h"

// Puts this player on its own roster.
void roster_init(Peer *peer);
// Leaves only this player on it, with no word of those who go.
void roster_clear(Peer *peer);
// SLOT_NONE, or NULL, for a player who is not known.
int roster_find(const Peer *peer, PlayerId id);
int roster_find_tag(const Peer *peer, PlayerTag tag);
const Player *roster_player(const Peer *peer, PlayerId id);
// Gives a newcomer a slot, taking that of someone long gone if it must. SLOT_NONE if the game is
// full.
int roster_admit(Peer *peer, PlayerId id);
// Names a player who was just admitted, and whose clock tells how long it has been in the game.
void roster_introduce(Peer *peer, int slot, const char *name, uint32_t clock_ms, EventKind kind);
void roster_rename(Peer *peer, int slot, const char *name);
// Call when a player whose name has this look comes or goes.
void roster_relabel(World *world, uint32_t look);
// A summary has come from this player.
void roster_heard(Peer *peer, int slot);
#endif
