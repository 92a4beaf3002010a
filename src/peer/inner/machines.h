// peer/inner/machines.h: which players share a machine. They share its link and often its program,
// so together they are one witness, and they always hear each other.
#ifndef BZ_PEER_INNER_MACHINES_H
#define BZ_PEER_INNER_MACHINES_H
#include "peer/inner/state.h"

// Notes where a packet of the player in `slot` came from. This player's own show its machine's
// address.
void machines_note(Peer *peer, int slot, Address source);
// The slot is to be given to another.
void machines_forget(Peer *peer, int slot);

// Players who say the same thing. All zero is nobody.
typedef struct {
    int machines, players;
    uint64_t counted[MAX_MACHINES / 64 + 1];
} Camp;

void camp_add(Camp *camp, int machine);
// Above 0 if `a` outweighs `b`: by its machines, or else by its players.
int camp_compare(const Camp *a, const Camp *b);
// Whether the player in `slot` counts in a camp. A newcomer has yet to learn how things stand.
bool camp_counts(const Peer *peer, int slot);
#endif
