// gate/origins.h: which web pages may use a gate: its own, and those of the game's other gates.
#ifndef BZ_GATE_ORIGINS_H
#define BZ_GATE_ORIGINS_H
#include "base/address.h"
#include "base/invitation.h"

enum { ORIGINS_MOST_DOORS = 256 };

// Fill in the names that there are, and leave the rest zero.
typedef struct {
    char machine[HOST_BYTES]; // what this machine calls itself
    char chosen[HOST_BYTES];  // -invite-host
    int count;
    Endpoint doors[ORIGINS_MOST_DOORS]; // the one that was noted last comes first
} Origins;

// A page outlives the gate that it came from, so a door is forgotten only to make room.
void origins_note_door(Origins *origins, Endpoint door);
// Judges a request by its Origin and Host headers. A name that a stranger could have pointed at
// this machine does not make a page the gate's own.
bool origins_allow(const Origins *origins, const char *origin, const char *host);
#endif
