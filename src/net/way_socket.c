#include "net/way_socket.h"

#include "net/members.h"
#include "net/receipt.h"
#include "net/socket_setup.h"

enum {
    RENEW_MS = 60000, // a snooping switch with no querier forgets a member after about 260 s
    ASIDE_MS = 2000,  // time for every bz on this machine to leave the group
    BUFFER_BYTES = 1 << 21,
};

// What each way calls its socket's options.
static const struct {
    int family, level, send_hops, tell_hops, tell_interface, any_group, join, leave;
} names[WAYS] = {
    [WAY_IPV4] = {AF_INET, IPPROTO_IP, IP_MULTICAST_TTL, IP_RECVTTL, IP_PKTINFO, IP_MULTICAST_ALL,
                  IP_ADD_MEMBERSHIP, IP_DROP_MEMBERSHIP},
    [WAY_IPV6] = {AF_INET6, IPPROTO_IPV6, IPV6_MULTICAST_HOPS, IPV6_RECVHOPLIMIT, IPV6_RECVPKTINFO,
                  IPV6_MULTICAST_ALL, IPV6_JOIN_GROUP, IPV6_LEAVE_GROUP},
    [WAY_BROADCAST] = {AF_INET, IPPROTO_IP, IP_TTL, IP_RECVTTL, IP_PKTINFO},
};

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

static bool set_option(const WaySocket *socket, int name, int value) {
    return socket_set(socket->fd, names[socket->way].level, name, value);
}

// For an option that takes a group and an interface.
static bool set_group(const WaySocket *socket, int name) {
    const SocketAddress group = socket_address_of(socket->to, 0);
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
    return socket_set(socket->fd, SOL_SOCKET, SO_BROADCAST, 1) &&
           set_option(socket, IP_UNICAST_IF, (int)htonl(socket->interface));
}

static bool set_up_hearing(const WaySocket *socket) {
    const Way way = socket->way;
    // This only spares us other interfaces' datagrams, and needs privilege before Linux 5.7.
    socket_set(socket->fd, SOL_SOCKET, SO_BINDTOIFINDEX, (int)socket->interface);
    return socket_set(socket->fd, SOL_SOCKET, SO_TIMESTAMP, 1) &&
           socket_set(socket->fd, SOL_SOCKET, SO_RCVBUF, BUFFER_BYTES) &&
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
    const SocketAddress own = socket_address_of(
        (Endpoint){socket->to.address, relay_port ? relay_port : socket->to.port}, 0);
    socket->fd = open_descriptor(socket->way);
    socket->open = socket->fd >= 0;
    socket->hops = -1;
    if (socket->open && socket_set(socket->fd, SOL_SOCKET, SO_REUSEADDR, 1) &&
        set_up_sending(socket) && (relay_port || set_up_hearing(socket)) &&
        bind(socket->fd, &own.any, socket_address_size(&own)) == 0)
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
    const SocketAddress to = socket_address_of(socket->to, 0);
    return sendto(socket->fd, packet->bytes, packet->size, 0, &to.any, socket_address_size(&to)) >=
           0;
}

static bool is_relay_port(uint16_t port, Endpoint group) {
    return port != group.port && port >= RELAY_FIRST_PORT && port < RELAY_FIRST_PORT + RELAY_PORTS;
}

bool way_socket_receive(const WaySocket *socket, int64_t now_ms, Datagram *out,
                        Delivery *delivery) {
    Receipt receipt;
    if (!receipt_take(socket->fd, out->packet.bytes, sizeof out->packet.bytes, &receipt))
        return false;
    out->packet.size = receipt.interface == socket->interface ? receipt.size : 0;
    out->source = receipt.from.address;
    out->time_ms = now_ms - receipt.waited_ms;
    *delivery = (Delivery){
        socket->way, receipt.hops,
        .relay_port = is_relay_port(receipt.from.port, socket->to) ? receipt.from.port : 0};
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
