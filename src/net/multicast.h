// net/multicast.h: the game's group, on every interface that is up, following changes as they come.
#ifndef BZ_NET_MULTICAST_H
#define BZ_NET_MULTICAST_H
#include "net/transport.h"

// `interface` names the only one to use, or is empty. NULL on failure.
Transport *multicast_open(Endpoint group, const char *interface, int ttl, Error *error);
#endif
