// peer/inner/roster.h: who is in the game. A slot indexes both the world's players and the peer's
// members. Slot 0 is this player, so in a search it means "nobody else".
#ifndef BZ_PEER_INNER_ROSTER_H
#define BZ_PEER_INNER_ROSTER_H
#include "peer/inner/state.h"

int roster_find(const Peer *peer, PlayerId id);
int roster_find_tag(const Peer *peer, PlayerTag tag);

// Gives a newcomer a slot, taking that of someone long gone if it must. 0 if the game is full.
int roster_admit(Peer *peer, PlayerId id, const SummaryRecord *summary);
void roster_rename(Peer *peer, int slot, const char *name);
// A summary has come from this player.
void roster_heard(Peer *peer, int slot);
// The player has left, or is invalidated.
void roster_dismiss(Peer *peer, int slot, Status status);

// Makes ghosts of the silent, and drops them.
void roster_tick(Peer *peer);
// This process did not run for a while, so the silence in it was nobody's fault.
void roster_forgive(Peer *peer, int64_t gap_ms);
#endif
