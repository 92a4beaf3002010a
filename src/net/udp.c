#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier): for struct in6_pktinfo
#include "net/udp.h"

#include "net/receipt.h"
#include "net/socket_setup.h"

#include <netdb.h>

enum { BUFFER_BYTES = 1 << 20 };

typedef union {
    struct cmsghdr aligned;
    char bytes[CMSG_SPACE(sizeof(struct in6_pktinfo))];
} Notes;

static int make_socket(int family) {
    const int fd =
        socket(family ? AF_INET6 : AF_INET, SOCK_DGRAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
    const bool made = fd >= 0 && socket_set(fd, SOL_SOCKET, SO_TIMESTAMP, 1) &&
                      (family ? socket_set(fd, IPPROTO_IPV6, IPV6_V6ONLY, 1) &&
                                    socket_set(fd, IPPROTO_IPV6, IPV6_RECVPKTINFO, 1)
                              : socket_set(fd, IPPROTO_IP, IP_PKTINFO, 1));
    return made ? fd : socket_give_up(fd);
}

// The port is shared only once it is bound, so that a second gate finds it taken.
int udp_open(int family, uint16_t port) {
    const SocketAddress place = socket_everywhere(family, port);
    const int fd = make_socket(family);
    const bool bound = fd >= 0 && socket_set(fd, SOL_SOCKET, SO_RCVBUF, BUFFER_BYTES) &&
                       bind(fd, &place.any, socket_address_size(&place)) == 0 &&
                       (port == 0 || socket_set(fd, SOL_SOCKET, SO_REUSEPORT, 1));
    return bound ? fd : socket_give_up(fd);
}

int udp_open_route(const Route *route, uint16_t port) {
    const SocketAddress near = socket_address_of((Endpoint){route->near, port}, route->interface);
    const SocketAddress far = socket_address_of(route->far, route->interface);
    const int fd = make_socket(udp_family_of(route->far.address));
    const bool connected = fd >= 0 && socket_set(fd, SOL_SOCKET, SO_REUSEPORT, 1) &&
                           bind(fd, &near.any, socket_address_size(&near)) == 0 &&
                           connect(fd, &far.any, socket_address_size(&far)) == 0;
    return connected ? fd : socket_give_up(fd);
}

void udp_close(int socket) {
    if (socket >= 0)
        close(socket);
}

bool udp_receive(int socket, Route *route, MessageBytes *out, int64_t *waited_ms) {
    Receipt receipt;
    if (!receipt_take(socket, out->bytes, sizeof out->bytes, &receipt))
        return false;
    out->size = receipt.size;
    *route = (Route){receipt.from, receipt.to, .interface = receipt.zone};
    *waited_ms = receipt.waited_ms;
    return true;
}

static size_t write_note(Notes *notes, int level, int type, const void *value, size_t size) {
    notes->aligned =
        (struct cmsghdr){.cmsg_len = CMSG_LEN(size), .cmsg_level = level, .cmsg_type = type};
    memcpy(notes->bytes + CMSG_LEN(0), value, size);
    return CMSG_SPACE(size);
}

// A NAT lets an answer in only from the address that was asked.
static size_t note_source(Notes *notes, Address source) {
    const struct in_pktinfo ipv4 = {.ipi_spec_dst.s_addr = htonl(address_to_ipv4(source))};
    struct in6_pktinfo ipv6 = {0};
    memcpy(&ipv6.ipi6_addr, source.bytes, sizeof source.bytes);
    if (address_is_this_process(source))
        return 0;
    return address_is_ipv6(source)
               ? write_note(notes, IPPROTO_IPV6, IPV6_PKTINFO, &ipv6, sizeof ipv6)
               : write_note(notes, IPPROTO_IP, IP_PKTINFO, &ipv4, sizeof ipv4);
}

void udp_send(int socket, const Route *route, Bytes message) {
    SocketAddress far = socket_address_of(route->far, route->interface);
    Notes notes = {.bytes = {0}};
    struct iovec data = {(void *)message.data, message.size};
    sendmsg(socket,
            &(struct msghdr){.msg_name = &far,
                             .msg_namelen = socket_address_size(&far),
                             .msg_iov = &data,
                             .msg_iovlen = 1,
                             .msg_control = &notes,
                             .msg_controllen = note_source(&notes, route->near)},
            0);
}

void udp_send_on(int socket, Bytes message) {
    send(socket, message.data, message.size, 0);
}

int udp_resolve(const char *host, uint16_t port, Route *out, int most) {
    struct addrinfo *found = NULL;
    int count = 0;
    if (getaddrinfo(host, NULL, &(struct addrinfo){.ai_socktype = SOCK_DGRAM}, &found) != 0)
        return 0;
    for (const struct addrinfo *each = found; each && count < most; each = each->ai_next) {
        const SocketAddress address = socket_address_from(each->ai_addr);
        out[count] =
            (Route){socket_address_endpoint(&address), .interface = socket_address_zone(&address)};
        out[count++].far.port = port;
    }
    freeaddrinfo(found);
    return count;
}

bool udp_outward_address(Address *out) {
    const Endpoint nowhere = {address_from_ipv4(0xc0000201), 9}; // 192.0.2.1, kept for examples
    const SocketAddress far = socket_address_of(nowhere, 0);
    SocketAddress near = {0};
    const int fd = make_socket(0);
    const bool routed = fd >= 0 && connect(fd, &far.any, socket_address_size(&far)) == 0 &&
                        getsockname(fd, &near.any, &(socklen_t){sizeof near}) == 0;
    udp_close(fd);
    *out = socket_address_endpoint(&near).address;
    return routed;
}
