// net/socket_address.h: an Endpoint as the system takes and gives it.
#ifndef BZ_NET_SOCKET_ADDRESS_H
#define BZ_NET_SOCKET_ADDRESS_H
#include "base/address.h"

#include <netinet/in.h>
#include <string.h>
#include <sys/socket.h>

typedef union {
    struct sockaddr_in6 ipv6;
    struct sockaddr_in ipv4;
    struct sockaddr any;
} SocketAddress;

// The address of this process stands for IPv6's wildcard.
static inline SocketAddress socket_address_of(Endpoint endpoint, uint32_t interface) {
    SocketAddress out = {
        {.sin6_family = AF_INET6, .sin6_port = htons(endpoint.port), .sin6_scope_id = interface}};
    memcpy(&out.ipv6.sin6_addr, endpoint.address.bytes, sizeof endpoint.address.bytes);
    if (IN6_IS_ADDR_V4MAPPED(&out.ipv6.sin6_addr))
        out.ipv4 = (struct sockaddr_in){.sin_family = AF_INET,
                                        .sin_port = htons(endpoint.port),
                                        .sin_addr = {htonl(address_to_ipv4(endpoint.address))}};
    return out;
}

static inline socklen_t socket_address_size(const SocketAddress *address) {
    return address->any.sa_family == AF_INET6 ? sizeof address->ipv6 : sizeof address->ipv4;
}

// It must be of IPv4 or IPv6.
static inline SocketAddress socket_address_from(const struct sockaddr *address) {
    SocketAddress out = {.any = *address};
    memcpy(&out, address, socket_address_size(&out));
    return out;
}

static inline Endpoint socket_address_endpoint(const SocketAddress *address) {
    Endpoint out = {address_from_ipv4(ntohl(address->ipv4.sin_addr.s_addr)),
                    ntohs(address->ipv4.sin_port)};
    if (address->any.sa_family == AF_INET6)
        memcpy(out.address.bytes, &address->ipv6.sin6_addr, sizeof out.address.bytes);
    return out;
}

static inline uint32_t socket_address_zone(const SocketAddress *address) {
    return address->any.sa_family == AF_INET6 ? address->ipv6.sin6_scope_id : 0;
}

static inline Address socket_address_host(const struct sockaddr *address) {
    const SocketAddress copy = socket_address_from(address);
    return socket_address_endpoint(&copy).address;
}
#endif
