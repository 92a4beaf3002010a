// peer/inner/referee.h: whether another player can have done what its event says. It catches a
// program's mistakes, such as a shot from no tank, and makes no attempt to catch cheats.
#ifndef BZ_PEER_INNER_REFEREE_H
#define BZ_PEER_INNER_REFEREE_H
#include "peer/inner/state.h"

// Takes the tank of a newest packet, after its events.
void referee_note_tank(Peer *peer, int slot, const TankRecord *tank, uint32_t clock_ms);
// Takes a SHOT, BLAST or DEATH that happened at that time by its sender's clock. `tank` is what its
// packet told, or NULL.
bool referee_allows(Peer *peer, int slot, const Record *event, uint32_t clock_ms,
                    const TankRecord *tank);
#endif
