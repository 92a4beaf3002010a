// peer/inner/weapons.h: the missiles in flight and the mines in the ground.
#ifndef BZ_PEER_INNER_WEAPONS_H
#define BZ_PEER_INNER_WEAPONS_H
#include "peer/inner/state.h"

// NULL once it has ended.
Missile *weapons_missile(Peer *peer, PlayerId owner, uint16_t shot);
Missile *weapons_own_guided(Peer *peer);
void weapons_remove_missile(World *world, Missile *missile);
// A player's mines, by kind.
Mine *weapons_mines(Peer *peer, int slot);
// Takes away a player's missiles and mines.
void weapons_disarm(Peer *peer, int slot);

bool weapons_mines_harm_me(const Peer *peer, int owner);
// The slot of a player whose mine lies in wait on this path, or SLOT_NONE.
int weapons_mine_on_path(const Peer *peer, Vec2 from, Vec2 to, MineKind *kind);
#endif
