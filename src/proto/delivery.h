// proto/delivery.h: the ways in which a LAN may carry a packet, and how one came.
#ifndef BZ_PROTO_DELIVERY_H
#define BZ_PROTO_DELIVERY_H
#include "base/address.h"

// Best first: multicast in IPv4, which is all that the first release knows, and in IPv6.
typedef enum { WAY_IPV4, WAY_IPV6, WAY_BROADCAST, WAYS } Way;
typedef unsigned WaySet;

static inline WaySet way_bit(Way way) {
    return 1U << way;
}

// A relay sends its copies from one of these UDP ports, and a packet's own sender from any other.
enum { RELAY_FIRST_PORT = 61000, RELAY_PORTS = 4096 };

typedef struct {
    Way way;
    int hops;            // the TTL or hop limit that it had left
    bool local;          // it came from an address of this machine
    uint16_t relay_port; // 0 if it came first-hand
} Delivery;
#endif
