#include "net/multicast.h"

#include "base/language.h"
#include "base/text.h"
#include "net/members.h"
#include "peer/peer.h"

#include <errno.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netinet/in.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <sys/time.h>
#include <unistd.h>

enum {
    MAX_INTERFACES = 64,
    RESCAN_MS = 1000,
    RENEW_MS = 60000,  // a snooping switch with no querier forgets a member after about 260 s
    ASIDE_MS = 2000,   // time for every bz on this machine to leave the group
    NO_ECHO_MS = 1000, // of sending with nothing coming back
    UNSENT_MS = 1500,  // outlasts a full queue, and an interface that the next scan will drop
    LOCAL_MS = 5000,   // loopback is used for so long after a packet with TTL 0
    BUFFER_BYTES = 1 << 21,
};

// One socket to an interface: Linux lets a socket join only 20 times.
typedef struct {
    unsigned index;
    char name[IF_NAMESIZE];
    bool loopback, wanted;
    bool aside; // out of the group, and hearing through another program's membership
    int socket;
    int64_t drained_ms; // when it was last found empty
} Interface;

typedef struct {
    Transport transport;
    Endpoint name; // of the group
    struct sockaddr_in group;
    int ttl;
    char pinned[IF_NAMESIZE];
    int64_t scanned_ms, looked_ms;
    int64_t unechoed_ms; // since when packets have gone out and none come in, or 0
    int64_t local_ms;    // when a player who keeps to this machine was last heard, or 0
    int64_t unsent_ms;   // since when no packet could be sent, or 0
    int send_error;      // why, once that has lasted
    bool no_echo;
    int open_error; // why the last socket could not be opened
    int count, next;
    Interface interfaces[MAX_INTERFACES];
} Multicast;

static struct ip_mreqn membership(const Multicast *multicast, const Interface *interface) {
    // With no address given, the source follows the interface's; on loopback it would be 0.0.0.0.
    return (struct ip_mreqn){.imr_multiaddr = multicast->group.sin_addr,
                             .imr_address.s_addr = htonl(interface->loopback ? INADDR_LOOPBACK : 0),
                             .imr_ifindex = (int)interface->index};
}

static bool set_int(int socket, int level, int name, int value) {
    return setsockopt(socket, level, name, &value, sizeof value) == 0;
}

static bool set_membership(const Multicast *multicast, const Interface *interface, int name) {
    const struct ip_mreqn request = membership(multicast, interface);
    return setsockopt(interface->socket, IPPROTO_IP, name, &request, sizeof request) == 0;
}

static bool open_socket(Multicast *multicast, Interface *interface) {
    const int fd = interface->socket =
        socket(AF_INET, SOCK_DGRAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
    // Binding to the group shuts out unicast; IP_MULTICAST_ALL, other interfaces' copies.
    if (fd >= 0 && set_int(fd, SOL_SOCKET, SO_REUSEADDR, 1) &&
        set_int(fd, SOL_SOCKET, SO_TIMESTAMP, 1) &&
        set_int(fd, SOL_SOCKET, SO_RCVBUF, BUFFER_BYTES) &&
        set_int(fd, IPPROTO_IP, IP_MULTICAST_ALL, 0) && set_int(fd, IPPROTO_IP, IP_PKTINFO, 1) &&
        set_int(fd, IPPROTO_IP, IP_RECVTTL, interface->loopback) &&
        set_int(fd, IPPROTO_IP, IP_MULTICAST_TTL, multicast->ttl) &&
        bind(fd, (const struct sockaddr *)&multicast->group, sizeof multicast->group) == 0 &&
        set_membership(multicast, interface, IP_MULTICAST_IF) &&
        set_membership(multicast, interface, IP_ADD_MEMBERSHIP))
        return true;
    multicast->open_error = errno;
    if (fd >= 0)
        close(fd);
    return false;
}

// Linux lets TTL 0 reach the wire, so a game for this machine alone keeps to loopback.
static bool is_usable(const Multicast *multicast, const struct ifaddrs *entry) {
    const unsigned flags = entry->ifa_flags;
    if (!entry->ifa_addr || entry->ifa_addr->sa_family != AF_INET || !(flags & IFF_UP) ||
        !(flags & IFF_RUNNING))
        return false;
    if (multicast->ttl == 0)
        return flags & IFF_LOOPBACK;
    if (multicast->pinned[0])
        return if_nametoindex(entry->ifa_name) == if_nametoindex(multicast->pinned);
    return flags & (IFF_MULTICAST | IFF_LOOPBACK);
}

static void want(Multicast *multicast, const struct ifaddrs *entry) {
    Interface found = {.index = if_nametoindex(entry->ifa_name),
                       .loopback = entry->ifa_flags & IFF_LOOPBACK,
                       .wanted = true};
    for (int i = 0; i < multicast->count; i++) {
        if (multicast->interfaces[i].index == found.index) {
            multicast->interfaces[i].wanted = true;
            return;
        }
    }
    text_format(found.name, sizeof found.name, "%s", entry->ifa_name);
    if (found.index && multicast->count < MAX_INTERFACES && open_socket(multicast, &found))
        multicast->interfaces[multicast->count++] = found;
}

// An interface that was deleted and made again has a new index, and so gets a new socket.
static void rescan(Multicast *multicast) {
    struct ifaddrs *entries = NULL;
    if (getifaddrs(&entries) != 0) {
        multicast->open_error = errno;
        return;
    }
    for (int i = 0; i < multicast->count; i++)
        multicast->interfaces[i].wanted = false;
    for (const struct ifaddrs *entry = entries; entry; entry = entry->ifa_next)
        if (is_usable(multicast, entry))
            want(multicast, entry);
    freeifaddrs(entries);
    int kept = 0;
    for (int i = 0; i < multicast->count; i++) {
        if (multicast->interfaces[i].wanted)
            multicast->interfaces[kept++] = multicast->interfaces[i];
        else
            close(multicast->interfaces[i].socket);
    }
    multicast->count = kept;
}

static void step_aside(const Multicast *multicast, Interface *interface) {
    interface->aside = true;
    set_int(interface->socket, IPPROTO_IP, IP_MULTICAST_ALL, 1);
    set_membership(multicast, interface, IP_DROP_MEMBERSHIP);
}

static void step_back(const Multicast *multicast, Interface *interface) {
    interface->aside = false;
    if (!set_membership(multicast, interface, IP_ADD_MEMBERSHIP))
        interface->index = 0; // the next scan replaces it
    set_int(interface->socket, IPPROTO_IP, IP_MULTICAST_ALL, 0);
}

// Linux tells the switch only of this machine's first member. So every bz on it leaves the group
// at the same turn of the clock that they share; the last to go joins again at once, as the first
// member, and the rest follow later.
static void renew(Multicast *multicast, int64_t now_ms) {
    const bool due = multicast->looked_ms && now_ms / RENEW_MS != multicast->looked_ms / RENEW_MS;
    if (now_ms == multicast->looked_ms)
        return;
    multicast->looked_ms = now_ms;
    for (int i = 0; i < multicast->count; i++) {
        Interface *interface = &multicast->interfaces[i];
        if (due && !interface->loopback)
            step_aside(multicast, interface);
        if (interface->aside && (now_ms % RENEW_MS >= ASIDE_MS ||
                                 !members_any(multicast->group.sin_addr, interface->index)))
            step_back(multicast, interface);
    }
}

static void look_after(Multicast *multicast, int64_t now_ms) {
    renew(multicast, now_ms);
    if (now_ms - multicast->scanned_ms >= RESCAN_MS) {
        rescan(multicast);
        multicast->scanned_ms = now_ms;
    }
    if (now_ms - multicast->local_ms >= LOCAL_MS)
        multicast->local_ms = 0;
}

// Loopback is always listened to. It carries our packets when nothing else can, or while a player
// is heard who listens nowhere else.
static bool sends_on(const Multicast *multicast, const Interface *interface) {
    return !interface->loopback || multicast->count == 1 || multicast->local_ms;
}

// Firewalls and broken routes spare loopback, so what goes that way says nothing of the LAN.
static bool tells_of_lan(const Multicast *multicast, const Interface *interface) {
    return !interface->loopback || multicast->count == 1;
}

static void send_packet(Transport *transport, const Packet *packet, int64_t now_ms) {
    Multicast *multicast = (Multicast *)transport;
    bool sent = false;
    int cause = 0;
    look_after(multicast, now_ms);
    for (int i = 0; i < multicast->count; i++) {
        const Interface *interface = &multicast->interfaces[i];
        if (!sends_on(multicast, interface))
            continue;
        if (sendto(interface->socket, packet->bytes, packet->size, 0,
                   (const struct sockaddr *)&multicast->group, sizeof multicast->group) >= 0)
            sent = sent || tells_of_lan(multicast, interface);
        else if (cause != EPERM)
            cause = errno;
    }
    if (sent || !multicast->unsent_ms)
        multicast->unsent_ms = sent ? 0 : now_ms;
    multicast->send_error = !sent && now_ms - multicast->unsent_ms >= UNSENT_MS ? cause : 0;
    if (!sent || !multicast->unechoed_ms)
        multicast->unechoed_ms = sent ? now_ms : 0;
    multicast->no_echo = sent && now_ms - multicast->unechoed_ms >= NO_ECHO_MS;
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

static bool receive_on(Multicast *multicast, const Interface *interface, int64_t now_ms,
                       Datagram *out) {
    struct sockaddr_in source = {0};
    struct iovec data = {out->packet.bytes, sizeof out->packet.bytes};
    _Alignas(
        struct cmsghdr) char control[CMSG_SPACE(sizeof(struct timeval)) + CMSG_SPACE(sizeof(int)) +
                                     CMSG_SPACE(sizeof(struct in_pktinfo))] = {0};
    struct msghdr message = {.msg_name = &source,
                             .msg_namelen = sizeof source,
                             .msg_iov = &data,
                             .msg_iovlen = 1,
                             .msg_control = control,
                             .msg_controllen = sizeof control};
    const ssize_t size = recvmsg(interface->socket, &message, 0);
    if (size < 0)
        return false;
    out->packet.size = message.msg_flags & MSG_TRUNC ? 0 : (size_t)size; // too long to be ours
    out->source = address_from_ipv4(ntohl(source.sin_addr.s_addr));
    out->time_ms = now_ms - waited_ms(&message);
    struct in_pktinfo way;
    if (find_note(&message, IPPROTO_IP, IP_PKTINFO, &way, sizeof way) &&
        (unsigned)way.ipi_ifindex != interface->index) {
        out->packet.size = 0; // another interface's, let in while this one stood aside
        return true;
    }
    int ttl = 0;
    if (find_note(&message, IPPROTO_IP, IP_TTL, &ttl, sizeof ttl) && ttl == 0)
        multicast->local_ms = now_ms;
    if (tells_of_lan(multicast, interface)) {
        multicast->unechoed_ms = 0;
        multicast->no_echo = false;
    }
    return true;
}

static bool receive_packet(Transport *transport, int64_t now_ms, Datagram *out) {
    Multicast *multicast = (Multicast *)transport;
    look_after(multicast, now_ms);
    // In turn, so that a flood on one interface does not starve the rest.
    for (int tried = 0; tried < multicast->count; tried++) {
        multicast->next = (multicast->next + 1) % multicast->count;
        Interface *interface = &multicast->interfaces[multicast->next];
        if (interface->drained_ms != now_ms && receive_on(multicast, interface, now_ms, out))
            return true;
        interface->drained_ms = now_ms;
    }
    return false;
}

static void name_interfaces(const Multicast *multicast, NetHealth *health) {
    enum { ROOM = sizeof health->interfaces - sizeof " and 99 more" };
    Buffer names = {0};
    int unnamed = 0;
    for (int i = 0; i < multicast->count; i++) {
        const Interface *interface = &multicast->interfaces[i];
        if (!sends_on(multicast, interface))
            continue;
        if (names.size + strlen(", ") + strlen(interface->name) > ROOM)
            unnamed++;
        else
            buffer_printf(&names, "%s%s", names.size ? ", " : "", interface->name);
    }
    if (unnamed > 0)
        text_format(health->interfaces, sizeof health->interfaces,
                    tr_count("%s and %d more", "%s and %d more", unnamed), buffer_text(&names),
                    unnamed);
    else
        text_format(health->interfaces, sizeof health->interfaces, "%s", buffer_text(&names));
    buffer_free(&names);
}

static NetHealth health_of(const Transport *transport) {
    const Multicast *multicast = (const Multicast *)transport;
    NetHealth health = {.group = endpoint_text(multicast->name),
                        .send_refused = multicast->send_error == EPERM,
                        .no_echo = multicast->no_echo};
    if (multicast->send_error)
        text_format(health.send_fault, sizeof health.send_fault, "%s",
                    tr_errno(multicast->send_error));
    name_interfaces(multicast, &health);
    return health;
}

static void close_all(Transport *transport) {
    Multicast *multicast = (Multicast *)transport;
    for (int i = 0; i < multicast->count; i++)
        close(multicast->interfaces[i].socket);
    free(multicast);
}

Transport *multicast_open(Endpoint group, const char *interface, int ttl, Error *error) {
    static const TransportKind kind = {send_packet, receive_packet, NULL, health_of, close_all};
    if (*interface && !if_nametoindex(interface)) {
        error_format(error, tr("-interface: this machine has no interface '%s'"), interface);
        return NULL;
    }
    Multicast *multicast = allocate(1, sizeof *multicast);
    multicast->transport.kind = &kind;
    multicast->name = group;
    multicast->group =
        (struct sockaddr_in){.sin_family = AF_INET,
                             .sin_port = htons(group.port),
                             .sin_addr.s_addr = htonl(address_to_ipv4(group.address))};
    multicast->ttl = strcmp(interface, "lo") == 0 ? 0 : ttl;
    strncpy(multicast->pinned, interface, sizeof multicast->pinned - 1);
    rescan(multicast);
    // With no interface up there is no error: the player is told, and the game waits for one.
    if (multicast->count > 0 || !multicast->open_error)
        return &multicast->transport;
    error_format(error, tr("cannot listen to %s: %s; -group chooses another"),
                 endpoint_text(group).text, tr_errno(multicast->open_error));
    free(multicast);
    return NULL;
}
