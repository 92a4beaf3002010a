// peer/inner/flight.h: missiles, from the muzzle to whatever ends them.
#ifndef BZ_PEER_INNER_FLIGHT_H
#define BZ_PEER_INNER_FLIGHT_H
#include "peer/inner/state.h"

// Takes a shot of the player in `slot`, which may be this one.
void flight_take_shot(Peer *peer, int slot, const ShotRecord *shot, int age_ms);
// Takes the state of another player's guided missile; NULL when it has none in flight.
void flight_take_guided(Peer *peer, int slot, const GuidedRecord *record, int64_t sent_ms);

// Flies the missiles, and tests this player's tank against them.
void flight_tick(Peer *peer);
#endif
