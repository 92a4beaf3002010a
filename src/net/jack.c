#include "net/jack.h"

#include "base/util.h"

#include <errno.h>
#include <stdlib.h>

static void put(void *context, Way way, const Packet *packet, int hops, bool relayed) {
    Jack *jack = context;
    WaySocket *socket = relayed ? &jack->relay_sockets[way] : &jack->sockets[way];
    if (socket->open || (relayed && way_socket_open(socket, jack->config.relay_port)))
        way_socket_send(socket, packet, hops);
}

Jack *jack_create(JackConfig config, const Interface *interface, int64_t now_ms) {
    Jack *jack = allocate(1, sizeof *jack);
    const LinkConfig link = {
        .relay_port = config.relay_port, .hops = config.ttl, .context = jack, .put = put};
    *jack = (Jack){config, *interface, .link = link_create(link, now_ms)};
    for (Way way = 0; way < WAYS; way++)
        jack->sockets[way] = jack->relay_sockets[way] =
            (WaySocket){.way = way,
                        .to = way_socket_destination(way, config.group),
                        .interface = interface->index,
                        .loopback = interface->loopback};
    return jack;
}

void jack_destroy(Jack *jack) {
    for (Way way = 0; way < WAYS; way++) {
        way_socket_close(&jack->sockets[way]);
        way_socket_close(&jack->relay_sockets[way]);
    }
    link_destroy(jack->link);
    free(jack);
}

void jack_set_ways(Jack *jack, WaySet ways, int *cause) {
    jack->interface.ways = 0;
    for (Way way = 0; way < WAYS; way++) {
        WaySocket *socket = &jack->sockets[way];
        if (!(ways & way_bit(way)))
            way_socket_close(socket);
        else if (socket->open || way_socket_open(socket, 0))
            jack->interface.ways |= way_bit(way);
        else
            *cause = errno;
    }
    link_set_ways(jack->link, jack->interface.ways);
}

bool jack_send(Jack *jack, const Packet *packet, int64_t now_ms, int *cause) {
    const WaySet ways = link_ways_for(jack->link, packet, now_ms);
    bool sent = false;
    for (Way way = 0; way < WAYS; way++) {
        if (!(ways & way_bit(way)) || !jack->sockets[way].open)
            continue;
        if (way_socket_send(&jack->sockets[way], packet, jack->config.ttl))
            sent = true;
        else if (*cause != EPERM)
            *cause = errno;
    }
    link_hail(jack->link, now_ms);
    return sent;
}

// The best way is read first, as it is sent first, so that a newcomer is met under the address
// that it will keep.
bool jack_receive(Jack *jack, const Interfaces *machine, int64_t now_ms, Datagram *out,
                  Delivery *delivery) {
    for (Way way = 0; way < WAYS; way++) {
        const WaySocket *socket = &jack->sockets[way];
        if (jack->waiting & way_bit(way) && socket->open &&
            way_socket_receive(socket, now_ms, out, delivery)) {
            delivery->local = interfaces_have(machine, out->source);
            link_receive(jack->link, &out->packet, *delivery, now_ms);
            return true;
        }
        jack->waiting &= ~way_bit(way);
    }
    return false;
}
