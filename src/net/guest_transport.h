// net/guest_transport.h: a game that is reached through a gate, and not on this machine's LAN.
#ifndef BZ_NET_GUEST_TRANSPORT_H
#define BZ_NET_GUEST_TRANSPORT_H
#include "base/invitation.h"
#include "net/transport.h"

// It waits for the host's name to be looked up, but not for the gate: the health tells of that.
// NULL on failure.
Transport *guest_transport_open(const Invitation *invitation, Error *error);
#endif
