// net/members.h: whether any program on this machine has joined a multicast group.
#ifndef BZ_NET_MEMBERS_H
#define BZ_NET_MEMBERS_H
#include "base/address.h"

// On the interface with this index. False if Linux does not tell.
bool members_any(Address group, unsigned interface);
#endif
