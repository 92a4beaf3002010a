// net/multicast.h: the game's group, on every interface that is up, following changes as they come.
#ifndef BZ_NET_MULTICAST_H
#define BZ_NET_MULTICAST_H
#include "proto/frame.h"
#include "session/session.h"

typedef struct Multicast Multicast;

// Takes the group, the TTL and the interface from the options. NULL on failure.
Multicast *multicast_open(const Options *options, Error *error);
void multicast_close(Multicast *multicast);

// Neither blocks. A packet that cannot be sent is lost, as on any network.
void multicast_send(Multicast *multicast, const Packet *packet, int64_t now_ms);
// The datagram's time is when it reached this machine. Call this often, as it also looks after
// the interfaces.
bool multicast_receive(Multicast *multicast, int64_t now_ms, Datagram *out);

LinkStatus multicast_status(const Multicast *multicast);
#endif
