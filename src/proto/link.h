// proto/link.h: decides, for one interface, which ways a packet must go so that all hear all, and
// whose packets this program copies from one way to another. docs/protocol.md#ways has the rules.
#ifndef BZ_PROTO_LINK_H
#define BZ_PROTO_LINK_H
#include "proto/delivery.h"
#include "proto/packet.h"

typedef struct Link Link;

typedef struct {
    WaySet ways;         // those that the interface has
    uint16_t relay_port; // this program's; the lower it is, the sooner it relays
    int hops;            // its -T
    void *context;
    // Sends a datagram, with `relayed` from the relay's port.
    void (*put)(void *context, Way way, const Packet *packet, int hops, bool relayed);
} LinkConfig;

Link *link_create(LinkConfig config, int64_t now_ms);
void link_destroy(Link *link);
void link_set_ways(Link *link, WaySet ways);

// The ways by which to send this packet, which is the program's own or one that it answers for.
WaySet link_ways_for(Link *link, const Packet *packet, int64_t now_ms);
// Call it once that packet has gone. It may put hails.
void link_hail(Link *link, int64_t now_ms);
// Takes any datagram that came in. It may put copies, but only while the program keeps sending.
void link_receive(Link *link, const Packet *packet, Delivery delivery, int64_t now_ms);
#endif
