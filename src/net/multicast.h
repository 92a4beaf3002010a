// net/multicast.h: the LAN, on every interface that is up, following changes as they come. It uses
// IPv6 and broadcast where IPv4's multicast does not reach.
#ifndef BZ_NET_MULTICAST_H
#define BZ_NET_MULTICAST_H
#include "net/transport.h"

// `interface` names the only one to use, or is empty. NULL on failure. Each packet is received
// once, one's own too; a repeat, and whatever is no packet, comes as a datagram of size 0.
Transport *multicast_open(Endpoint group, const char *interface, int ttl, Error *error);
#endif
