// net/way_socket.h: a UDP socket for one way, on one interface.
#ifndef BZ_NET_WAY_SOCKET_H
#define BZ_NET_WAY_SOCKET_H
#include "proto/datagram.h"
#include "proto/delivery.h"

// All zero is closed.
typedef struct {
    Way way;
    Endpoint to; // the group, or the address of broadcast
    unsigned interface;
    bool loopback;

    bool open;
    bool aside; // out of the group, and hearing through another program's membership
    int fd, hops;
} WaySocket;

// Where a way leads, for the IPv4 group of -group.
Endpoint way_socket_destination(Way way, Endpoint group);

// Fill in the first four fields. With a `relay_port` the socket sends from that, and hears nothing.
// On failure it sets errno, as sending does.
bool way_socket_open(WaySocket *socket, uint16_t relay_port);
void way_socket_close(WaySocket *socket);
bool way_socket_send(WaySocket *socket, const Packet *packet, int hops);
// False if nothing waits. A datagram that cannot be ours has a size of 0. `local` is left false.
bool way_socket_receive(const WaySocket *socket, int64_t now_ms, Datagram *out, Delivery *delivery);
// Keeps a snooping switch mindful of the group. Call it often. It closes a socket that cannot
// rejoin.
void way_socket_renew(WaySocket *socket, int64_t before_ms, int64_t now_ms);
#endif
