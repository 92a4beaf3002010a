// net/members.h: whether any program on this machine has joined a multicast group.
#ifndef BZ_NET_MEMBERS_H
#define BZ_NET_MEMBERS_H
#include <netinet/in.h>
#include <stdbool.h>

// On the interface with this index. False if Linux does not tell.
bool members_any(struct in_addr group, unsigned interface);
#endif
