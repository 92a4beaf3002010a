// net/udp.h: UDP sockets between two machines, in IPv4 or IPv6. None of them blocks.
#ifndef BZ_NET_UDP_H
#define BZ_NET_UDP_H
#include "gate/gate.h"

enum { UDP_FAMILIES = 2 }; // IPv4, then IPv6

static inline int udp_family_of(Address address) {
    return address_is_ipv6(address);
}

// On every address of that family; port 0 is any. Each gives -1, with errno set, on failure.
int udp_open(int family, uint16_t port);
// One that takes over a single route from the socket that has the port. It has queues of its own,
// so whoever floods or stalls that route holds up no other.
int udp_open_route(const Route *route, uint16_t port);
void udp_close(int socket);

// A message that is too long comes out empty. `waited_ms` is how long it lay in the socket.
bool udp_receive(int socket, Route *route, MessageBytes *out, int64_t *waited_ms);
// From the route's near address, if it has one.
void udp_send(int socket, const Route *route, Bytes message);
// On a socket from udp_open_route.
void udp_send_on(int socket, Bytes message);

// The addresses of a host, which may take a while. Returns how many there are.
int udp_resolve(const char *host, uint16_t port, Route *out, int most);
// The address from which this machine would send to the Internet. It sends nothing.
bool udp_outward_address(Address *out);
#endif
