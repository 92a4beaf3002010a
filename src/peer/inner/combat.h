// peer/inner/combat.h: missiles, mines and deaths. Only a tank's own peer decides that it has been
// destroyed, by what it showed on its own screen; the killer scores on hearing of it.
#ifndef BZ_PEER_INNER_COMBAT_H
#define BZ_PEER_INNER_COMBAT_H
#include "peer/inner/state.h"

// Each of these takes an event of the player in `slot`, which may be this one.
void combat_take_shot(Peer *peer, int slot, const ShotRecord *shot, int age_ms);
void combat_take_death(Peer *peer, int slot, const DeathRecord *death, int age_ms);
void combat_take_blast(Peer *peer, int slot, Vec2 at, int age_ms);
// Takes the state of another player's guided missile; NULL when it has none in flight.
void combat_take_guided(Peer *peer, int slot, const GuidedRecord *record, int64_t sent_ms);

// Flies the missiles, and tests this player's tank against them and against mines.
void combat_tick(Peer *peer);

// Sets off this player's regular mine, if it is laid.
void combat_detonate(Peer *peer);
#endif
