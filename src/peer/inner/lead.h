// peer/inner/lead.h: what a peer does for those that ride on it. See peer_ride.
#ifndef BZ_PEER_INNER_LEAD_H
#define BZ_PEER_INNER_LEAD_H
#include "peer/inner/state.h"

// A record that a lead has taken, and that concerns a rider.
typedef struct {
    int sender; // a slot of the lead's
    int age_ms;
    Record record;
} Letter;

// A missile that is about to fly a tick.
typedef struct {
    Vec2 at, way;
    float speed_mps;
    Missile missile;
} Flight;

void lead_take_on(Peer *lead, Peer *rider);
// The lead's slot for its rider, to which letters go from now on. SLOT_NONE until it has heard it.
int lead_recognise(Peer *rider);
// Does nothing unless it rides.
void lead_set_down(Peer *rider);

// These do nothing for a player who does not ride on this peer.
void lead_tell(Peer *lead, PlayerTag rider, const Letter *letter);
void lead_tell_near(Peer *lead, Vec2 at, float radius_m, const Letter *letter);
// Fills `missiles` with Flights.
void lead_list_missiles(Peer *lead);
// Whether that is this player, or one who rides on it.
bool lead_speaks_for(const Peer *lead, PlayerTag tag);
#endif
