#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier): for struct in6_pktinfo
#include "net/way_socket.h"

#include "net/members.h"
#include "peer/peer.h"

#include <errno.h>
#include <netinet/in.h>
#include <sys/time.h>
#include <unistd.h>

enum {
    RENEW_MS = 60000, // a snooping switch with no querier forgets a member after about 260 s
    ASIDE_MS = 2000,  // time for every bz on this machine to leave the group
    BUFFER_BYTES = 1 << 21,
};

// What each way calls its socket's options, and the note of a datagram's hops.
static const struct {
    int family, level, send_hops, tell_hops, hops_note, tell_interface, any_group, join, leave;
} names[WAYS] = {
    [WAY_IPV4] = {AF_INET, IPPROTO_IP, IP_MULTICAST_TTL, IP_RECVTTL, IP_TTL, IP_PKTINFO,
                  IP_MULTICAST_ALL, IP_ADD_MEMBERSHIP, IP_DROP_MEMBERSHIP},
    [WAY_IPV6] = {AF_INET6, IPPROTO_IPV6, IPV6_MULTICAST_HOPS, IPV6_RECVHOPLIMIT, IPV6_HOPLIMIT,
                  IPV6_RECVPKTINFO, IPV6_MULTICAST_ALL, IPV6_JOIN_GROUP, IPV6_LEAVE_GROUP},
    [WAY_BROADCAST] = {AF_INET, IPPROTO_IP, IP_TTL, IP_RECVTTL, IP_TTL, IP_PKTINFO},
};

typedef struct {
    union {
        struct sockaddr any;
        struct sockaddr_in ipv4;
        struct sockaddr_in6 ipv6;
    };
    socklen_t size;
} SocketAddress;

// ff18::/16 is for groups that nobody assigned, within an organisation, as 239.192.0.0/14 is. No
// router passes on the broadcast address of all ones.
Endpoint way_socket_destination(Way way, Endpoint group) {
    static const uint8_t prefix[12] = {0xff, 0x18};
    if (way == WAY_IPV6)
        memcpy(group.address.bytes, prefix, sizeof prefix);
    if (way == WAY_BROADCAST)
        group.address = address_from_ipv4(INADDR_BROADCAST);
    return group;
}

Endpoint way_socket_endpoint(const struct sockaddr *address) {
    SocketAddress copy;
    if (address->sa_family == AF_INET) {
        memcpy(&copy.ipv4, address, sizeof copy.ipv4);
        return (Endpoint){address_from_ipv4(ntohl(copy.ipv4.sin_addr.s_addr)),
                          ntohs(copy.ipv4.sin_port)};
    }
    memcpy(&copy.ipv6, address, sizeof copy.ipv6);
    Endpoint endpoint = {.port = ntohs(copy.ipv6.sin6_port)};
    memcpy(endpoint.address.bytes, &copy.ipv6.sin6_addr, sizeof endpoint.address.bytes);
    return endpoint;
}

static SocketAddress socket_address(Address address, uint16_t port) {
    if (!address_is_ipv6(address))
        return (SocketAddress){.ipv4 = {AF_INET, htons(port), {htonl(address_to_ipv4(address))}},
                               .size = sizeof(struct sockaddr_in)};
    SocketAddress out = {.ipv6 = {AF_INET6, htons(port)}, .size = sizeof(struct sockaddr_in6)};
    memcpy(&out.ipv6.sin6_addr, address.bytes, sizeof address.bytes);
    return out;
}

static bool set_int(const WaySocket *socket, int level, int name, int value) {
    return setsockopt(socket->fd, level, name, &value, sizeof value) == 0;
}

static bool set_option(const WaySocket *socket, int name, int value) {
    return set_int(socket, names[socket->way].level, name, value);
}

// For an option that takes a group and an interface.
static bool set_group(const WaySocket *socket, int name) {
    const SocketAddress group = socket_address(socket->to.address, 0);
    if (socket->way == WAY_IPV6) {
        const struct ipv6_mreq request = {group.ipv6.sin6_addr, socket->interface};
        return setsockopt(socket->fd, IPPROTO_IPV6, name, &request, sizeof request) == 0;
    }
    // With no address given, the source follows the interface's; on loopback it would be 0.0.0.0.
    const struct ip_mreqn request = {.imr_multiaddr = group.ipv4.sin_addr,
                                     .imr_address = {htonl(socket->loopback ? INADDR_LOOPBACK : 0)},
                                     .imr_ifindex = (int)socket->interface};
    return setsockopt(socket->fd, IPPROTO_IP, name, &request, sizeof request) == 0;
}

static bool set_up_sending(const WaySocket *socket) {
    if (socket->way == WAY_IPV4)
        return set_group(socket, IP_MULTICAST_IF);
    if (socket->way == WAY_IPV6)
        return set_option(socket, IPV6_MULTICAST_IF, (int)socket->interface);
    return set_int(socket, SOL_SOCKET, SO_BROADCAST, 1) &&
           set_option(socket, IP_UNICAST_IF, (int)htonl(socket->interface));
}

static bool set_up_hearing(const WaySocket *socket) {
    const Way way = socket->way;
    // This only spares us other interfaces' datagrams, and needs privilege before Linux 5.7.
    set_int(socket, SOL_SOCKET, SO_BINDTOIFINDEX, (int)socket->interface);
    return set_int(socket, SOL_SOCKET, SO_TIMESTAMP, 1) &&
           set_int(socket, SOL_SOCKET, SO_RCVBUF, BUFFER_BYTES) &&
           set_option(socket, names[way].tell_hops, 1) &&
           set_option(socket, names[way].tell_interface, 1) &&
           (way == WAY_BROADCAST ||
            (set_option(socket, names[way].any_group, 0) && set_group(socket, names[way].join)));
}

static int open_descriptor(Way way) {
    return socket(names[way].family, SOCK_DGRAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
}

bool way_socket_open(WaySocket *socket, uint16_t relay_port) {
    // Binding to the destination shuts out unicast, and every other group.
    const SocketAddress own =
        socket_address(socket->to.address, relay_port ? relay_port : socket->to.port);
    socket->fd = open_descriptor(socket->way);
    socket->open = socket->fd >= 0;
    socket->hops = -1;
    if (socket->open && set_int(socket, SOL_SOCKET, SO_REUSEADDR, 1) && set_up_sending(socket) &&
        (relay_port || set_up_hearing(socket)) && bind(socket->fd, &own.any, own.size) == 0)
        return true;
    const int cause = errno;
    way_socket_close(socket);
    errno = cause;
    return false;
}

void way_socket_close(WaySocket *socket) {
    if (socket->open)
        close(socket->fd);
    socket->open = socket->aside = false;
}

bool way_socket_send(WaySocket *socket, const Packet *packet, int hops) {
    if (hops != socket->hops && !set_option(socket, names[socket->way].send_hops, hops))
        return false;
    socket->hops = hops;
    const SocketAddress to = socket_address(socket->to.address, socket->to.port);
    return sendto(socket->fd, packet->bytes, packet->size, 0, &to.any, to.size) >= 0;
}

// Copies out what the kernel noted about a datagram, if it did.
static bool find_note(struct msghdr *message, int level, int type, void *out, size_t size) {
    for (struct cmsghdr *note = CMSG_FIRSTHDR(message); note; note = CMSG_NXTHDR(message, note)) {
        if (note->cmsg_level == level && note->cmsg_type == type) {
            memcpy(out, CMSG_DATA(note), size);
            return true;
        }
    }
    return false;
}

// How long a datagram has lain in the socket.
static int64_t waited_ms(struct msghdr *message) {
    struct timeval then, now;
    if (!find_note(message, SOL_SOCKET, SCM_TIMESTAMP, &then, sizeof then))
        return 0;
    gettimeofday(&now, NULL);
    const int64_t waited =
        (int64_t)(now.tv_sec - then.tv_sec) * 1000 + (now.tv_usec - then.tv_usec) / 1000;
    return waited > 0 && waited < PEER_STALL_MS ? waited : 0; // the wall clock may have been set
}

static bool came_elsewhere(struct msghdr *message, unsigned interface) {
    struct in_pktinfo ipv4;
    struct in6_pktinfo ipv6;
    if (find_note(message, IPPROTO_IP, IP_PKTINFO, &ipv4, sizeof ipv4))
        return (unsigned)ipv4.ipi_ifindex != interface;
    return find_note(message, IPPROTO_IPV6, IPV6_PKTINFO, &ipv6, sizeof ipv6) &&
           ipv6.ipi6_ifindex != interface;
}

static bool is_relay_port(uint16_t port, Endpoint group) {
    return port != group.port && port >= RELAY_FIRST_PORT && port < RELAY_FIRST_PORT + RELAY_PORTS;
}

bool way_socket_receive(const WaySocket *socket, int64_t now_ms, Datagram *out,
                        Delivery *delivery) {
    enum {
        NOTE_BYTES = CMSG_SPACE(sizeof(struct timeval)) + CMSG_SPACE(sizeof(int)) +
                     CMSG_SPACE(sizeof(struct in6_pktinfo))
    };
    SocketAddress from = {0};
    struct iovec data = {out->packet.bytes, sizeof out->packet.bytes};
    _Alignas(struct cmsghdr) char notes[NOTE_BYTES] = {0};
    struct msghdr message = {.msg_name = &from.ipv6,
                             .msg_namelen = sizeof from.ipv6,
                             .msg_iov = &data,
                             .msg_iovlen = 1,
                             .msg_control = notes,
                             .msg_controllen = sizeof notes};
    const ssize_t size = recvmsg(socket->fd, &message, 0);
    if (size < 0)
        return false;
    const Way way = socket->way;
    const Endpoint source = way_socket_endpoint(&from.any);
    const bool ours =
        !(message.msg_flags & MSG_TRUNC) && !came_elsewhere(&message, socket->interface);
    out->packet.size = ours ? (size_t)size : 0;
    out->source = source.address;
    out->time_ms = now_ms - waited_ms(&message);
    *delivery =
        (Delivery){way, .relay_port = is_relay_port(source.port, socket->to) ? source.port : 0};
    find_note(&message, names[way].level, names[way].hops_note, &delivery->hops, sizeof(int));
    return true;
}

static void step_aside(WaySocket *socket) {
    socket->aside = true;
    set_option(socket, names[socket->way].any_group, 1);
    set_group(socket, names[socket->way].leave);
}

static void step_back(WaySocket *socket) {
    socket->aside = false;
    if (!set_group(socket, names[socket->way].join) ||
        !set_option(socket, names[socket->way].any_group, 0))
        way_socket_close(socket);
}

// Linux tells the switch only of this machine's first member. So every bz on it leaves the group
// at the same turn of the clock that they share; the last to go joins again at once, as the first
// member, and the rest follow later.
void way_socket_renew(WaySocket *socket, int64_t before_ms, int64_t now_ms) {
    if (!socket->open || socket->loopback || socket->way == WAY_BROADCAST)
        return;
    if (now_ms / RENEW_MS != before_ms / RENEW_MS)
        step_aside(socket);
    if (socket->aside &&
        (now_ms % RENEW_MS >= ASIDE_MS || !members_any(socket->to.address, socket->interface)))
        step_back(socket);
}
