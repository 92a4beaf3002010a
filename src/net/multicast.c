#include "net/multicast.h"

#include "base/language.h"
#include "base/text.h"
#include "config/options.h"
#include "net/jack.h"
#include "os/clock.h"
#include "proto/sieve.h"

#include <errno.h>
#include <poll.h>
#include <sodium.h>
#include <stdlib.h>

enum {
    RESCAN_MS = 1000,
    NO_ECHO_MS = 1000, // of sending with nothing coming back
    UNSENT_MS = 1500,  // outlasts a full queue, and an interface that the next scan will drop
    LOCAL_MS = 5000,   // loopback is used for so long after a packet with TTL 0
};

typedef struct {
    Transport transport;
    JackConfig config;
    WaySet ways; // that may be used
    char pinned[IF_NAMESIZE];
    int64_t scanned_ms, looked_ms, polled_ms;
    int64_t unechoed_ms; // since when packets have gone out and none come in, or 0
    int64_t local_ms;    // when a player who keeps to this machine was last heard, or 0
    int64_t unsent_ms;   // since when no packet could be sent, or 0
    int send_error;      // why, once that has lasted
    bool no_echo;
    int open_error; // why the last socket could not be opened
    int count, next;
    Jack *jacks[MAX_INTERFACES];
    Interfaces interfaces;
    Sieve sieve;
} Multicast;

// Takes it out of the list, or makes one.
static Jack *take_jack(Multicast *multicast, const Interface *interface, int64_t now_ms) {
    for (int i = 0; i < multicast->count; i++) {
        Jack *jack = multicast->jacks[i];
        if (jack->interface.index == interface->index) {
            multicast->jacks[i] = multicast->jacks[--multicast->count];
            return jack;
        }
    }
    return jack_create(multicast->config, interface, now_ms);
}

static void rescan(Multicast *multicast, int64_t now_ms) {
    Interfaces *interfaces = &multicast->interfaces;
    if (!interfaces_scan(interfaces, multicast->pinned)) {
        multicast->open_error = errno;
        return;
    }
    Jack *kept[MAX_INTERFACES];
    int count = 0;
    for (int i = 0; i < interfaces->count; i++) {
        const Interface *interface = &interfaces->usable[i];
        // Linux lets TTL 0 reach the wire, so a game for this machine alone keeps to loopback.
        if (multicast->config.ttl == 0 && !interface->loopback)
            continue;
        Jack *jack = take_jack(multicast, interface, now_ms);
        jack_set_ways(jack, interface->ways & multicast->ways, &multicast->open_error);
        if (jack->interface.ways)
            kept[count++] = jack;
        else
            jack_destroy(jack);
    }
    for (int i = 0; i < multicast->count; i++)
        jack_destroy(multicast->jacks[i]);
    for (int i = 0; i < count; i++)
        multicast->jacks[i] = kept[i];
    multicast->count = count;
}

static void look_after(Multicast *multicast, int64_t now_ms) {
    if (now_ms == multicast->looked_ms)
        return;
    for (int i = 0; i < multicast->count && multicast->looked_ms; i++)
        for (Way way = 0; way < WAYS; way++)
            way_socket_renew(&multicast->jacks[i]->sockets[way], multicast->looked_ms, now_ms);
    multicast->looked_ms = now_ms;
    if (now_ms - multicast->scanned_ms >= RESCAN_MS) {
        rescan(multicast, now_ms);
        multicast->scanned_ms = now_ms;
    }
    if (now_ms - multicast->local_ms >= LOCAL_MS)
        multicast->local_ms = 0;
}

// Firewalls and broken routes spare loopback, so what goes that way says nothing of the LAN.
static bool tells_of_lan(const Multicast *multicast, const Jack *jack) {
    return !jack->interface.loopback || multicast->count == 1;
}

// Whether any interface but loopback has IPv4, or lacks it.
static bool some_lan_has_ipv4(const Multicast *multicast, bool has) {
    for (int i = 0; i < multicast->count; i++) {
        const Interface *interface = &multicast->jacks[i]->interface;
        if (!interface->loopback && (bool)(interface->ways & way_bit(WAY_IPV4)) == has)
            return true;
    }
    return false;
}

// Loopback is always listened to. It carries our packets while a player may be there who listens
// nowhere else: one with TTL 0, or a released build on a machine with no IPv4.
static bool sends_on(const Multicast *multicast, const Jack *jack) {
    return !jack->interface.loopback || multicast->local_ms || !some_lan_has_ipv4(multicast, true);
}

static void send_packet(Transport *transport, const Packet *packet, int64_t now_ms) {
    Multicast *multicast = (Multicast *)transport;
    bool sent = false;
    int cause = 0;
    look_after(multicast, now_ms);
    sieve_note_sent(&multicast->sieve, packet, now_ms);
    for (int i = 0; i < multicast->count; i++) {
        Jack *jack = multicast->jacks[i];
        if (sends_on(multicast, jack) && jack_send(jack, packet, now_ms, &cause))
            sent = sent || tells_of_lan(multicast, jack);
    }
    if (sent || !multicast->unsent_ms)
        multicast->unsent_ms = sent ? 0 : now_ms;
    multicast->send_error = !sent && now_ms - multicast->unsent_ms >= UNSENT_MS ? cause : 0;
    if (!sent || !multicast->unechoed_ms)
        multicast->unechoed_ms = sent ? now_ms : 0;
    multicast->no_echo = sent && now_ms - multicast->unechoed_ms >= NO_ECHO_MS;
}

static void take(Multicast *multicast, const Jack *jack, Datagram *datagram, Delivery delivery,
                 int64_t now_ms) {
    if (jack->interface.loopback && delivery.hops == 0)
        multicast->local_ms = now_ms;
    if (tells_of_lan(multicast, jack)) {
        multicast->unechoed_ms = 0;
        multicast->no_echo = false;
    }
    if (!sieve_passes(&multicast->sieve, datagram, delivery, now_ms))
        datagram->packet.size = 0;
}

// In turn, so that a flood on one interface does not starve the rest.
static bool receive_waiting(Multicast *multicast, int64_t now_ms, Datagram *out) {
    for (int tried = 0; tried < multicast->count; tried++) {
        multicast->next = (multicast->next + 1) % multicast->count;
        Jack *jack = multicast->jacks[multicast->next];
        Delivery delivery;
        if (!jack_receive(jack, &multicast->interfaces, now_ms, out, &delivery))
            continue;
        if (out->packet.size > 0)
            take(multicast, jack, out, delivery, now_ms);
        return true;
    }
    return false;
}

static void find_waiting(Multicast *multicast, int64_t now_ms) {
    struct pollfd polls[MAX_INTERFACES * WAYS];
    const int count = multicast->count * WAYS;
    for (int i = 0; i < count; i++) {
        const WaySocket *socket = &multicast->jacks[i / WAYS]->sockets[i % WAYS];
        polls[i] = (struct pollfd){.fd = socket->open ? socket->fd : -1, .events = POLLIN};
    }
    poll(polls, (nfds_t)count, 0);
    for (int i = 0; i < count; i++)
        multicast->jacks[i / WAYS]->waiting |= polls[i].revents ? way_bit((Way)(i % WAYS)) : 0;
    multicast->polled_ms = now_ms;
}

static bool receive_packet(Transport *transport, int64_t now_ms, Datagram *out) {
    Multicast *multicast = (Multicast *)transport;
    look_after(multicast, now_ms);
    if (multicast->polled_ms == now_ms && receive_waiting(multicast, now_ms, out))
        return true;
    find_waiting(multicast, now_ms);
    return receive_waiting(multicast, now_ms, out);
}

static void name_interfaces(const Multicast *multicast, NetHealth *health) {
    enum { ROOM = sizeof health->interfaces - sizeof " and 99 more" };
    Buffer names = {0};
    int unnamed = 0;
    for (int i = 0; i < multicast->count; i++) {
        const Jack *jack = multicast->jacks[i];
        const char *name = jack->interface.name;
        if (!tells_of_lan(multicast, jack) && !multicast->local_ms)
            continue;
        if (names.size + strlen(", ") + strlen(name) > ROOM)
            unnamed++;
        else
            buffer_printf(&names, "%s%s", names.size ? ", " : "", name);
    }
    if (unnamed > 0)
        text_format(health->interfaces, sizeof health->interfaces,
                    tr_count("%s and %d more", "%s and %d more", unnamed), buffer_text(&names),
                    unnamed);
    else
        text_format(health->interfaces, sizeof health->interfaces, "%s", buffer_text(&names));
    buffer_free(&names);
}

// The group of each interface's best way.
static AddressText name_groups(const Multicast *multicast) {
    const AddressText ipv4 = endpoint_text(multicast->config.group),
                      ipv6 =
                          endpoint_text(way_socket_destination(WAY_IPV6, multicast->config.group));
    if (!some_lan_has_ipv4(multicast, false))
        return ipv4;
    if (!some_lan_has_ipv4(multicast, true))
        return ipv6;
    AddressText both;
    text_format(both.text, sizeof both.text, "%s, %s", ipv4.text, ipv6.text);
    return both;
}

static NetHealth health_of(const Transport *transport) {
    const Multicast *multicast = (const Multicast *)transport;
    NetHealth health = {.group = name_groups(multicast),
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
        jack_destroy(multicast->jacks[i]);
    interfaces_free(&multicast->interfaces);
    free(multicast);
}

// Broadcast knows no groups, so it would join games that -group is to keep apart.
static WaySet ways_to(Endpoint group) {
    const bool usual = address_equal(group.address, options_default(PROGRAM_BZ).net.group.address);
    return way_bit(WAY_IPV4) | way_bit(WAY_IPV6) | (usual ? way_bit(WAY_BROADCAST) : 0);
}

static uint16_t draw_relay_port(Endpoint group) {
    uint16_t port = group.port;
    while (port == group.port)
        port = (uint16_t)(RELAY_FIRST_PORT + randombytes_uniform(RELAY_PORTS));
    return port;
}

Transport *multicast_open(Endpoint group, const char *interface, int ttl, Error *error) {
    static const TransportKind kind = {send_packet, receive_packet, NULL, health_of, close_all};
    if (*interface && !if_nametoindex(interface)) {
        error_format(error, tr("-interface: this machine has no interface '%s'"), interface);
        return NULL;
    }
    Multicast *multicast = allocate(1, sizeof *multicast);
    multicast->transport.kind = &kind;
    multicast->config =
        (JackConfig){group, strcmp(interface, "lo") == 0 ? 0 : ttl, draw_relay_port(group)};
    multicast->ways = ways_to(group);
    if (multicast->config.ttl > 0)
        strncpy(multicast->pinned, interface, sizeof multicast->pinned - 1);
    rescan(multicast, clock_now_ms());
    // With no interface up there is no error: the player is told, and the game waits for one.
    if (multicast->count > 0 || !multicast->open_error)
        return &multicast->transport;
    error_format(error, tr("cannot listen to %s: %s; -group chooses another"),
                 endpoint_text(group).text, tr_errno(multicast->open_error));
    close_all(&multicast->transport);
    return NULL;
}
