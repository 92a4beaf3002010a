// peer/inner/crates.h: pick-ups, on the ground and in hand. All that peers share of a crate is how
// often it has been taken: its place and its kind follow from that.
#ifndef BZ_PEER_INNER_CRATES_H
#define BZ_PEER_INNER_CRATES_H
#include "peer/inner/state.h"

void crates_init(Peer *peer);
// Sets out those that are due, lets this player take one, and runs down what it holds.
void crates_tick(Peer *peer);
// Gives this player a pick-up that comes from no crate.
void crates_equip(Peer *peer, PickupKind kind);
// Ends what this player holds, if anything.
void crates_let_go(Peer *peer);

void crates_write(const Peer *peer, Writer *out);
void crates_take_counts(Peer *peer, int slot, const CratesRecord *record);
// Of two who hold the same, the greater id keeps it. `news` is false for a player first heard now.
void crates_take_hold(Peer *peer, int slot, HoldRecord hold, bool news);
#endif
