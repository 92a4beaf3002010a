// peer/inner/combat.h: hits, mines and deaths. Only a tank's own peer decides that it has been
// destroyed, by what it showed on its own screen; the killer scores on hearing of it.
#ifndef BZ_PEER_INNER_COMBAT_H
#define BZ_PEER_INNER_COMBAT_H
#include "peer/inner/state.h"

// Each of these takes an event of the player in `slot`, which may be this one.
void combat_take_death(Peer *peer, int slot, const DeathRecord *death, int age_ms);
void combat_take_parry(Peer *peer, int slot, const ParryRecord *parry);
void combat_take_blast(Peer *peer, int slot, Vec2 at, int age_ms);

bool combat_vulnerable(const Peer *peer);
// This player's tank is hit, and dies unless a shield stops that. `cause` need only name the
// killer and its weapon.
void combat_hit(Peer *peer, DeathRecord cause);
void combat_die(Peer *peer, DeathRecord cause);

// Tests this player's tank against mines and rams.
void combat_tick(Peer *peer);

// Sets off this player's regular mine, if it is laid.
void combat_detonate(Peer *peer);
#endif
