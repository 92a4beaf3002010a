// net/jack.h: one interface in use, with a socket for each of its ways. They are its own, since
// Linux lets one socket join only 20 times.
#ifndef BZ_NET_JACK_H
#define BZ_NET_JACK_H
#include "net/interfaces.h"
#include "net/way_socket.h"
#include "proto/link.h"

typedef struct {
    Endpoint group;
    int ttl;
    uint16_t relay_port;
} JackConfig;

typedef struct {
    JackConfig config;
    Interface interface; // with the ways whose sockets are open
    Link *link;
    WaySocket sockets[WAYS], relay_sockets[WAYS];
    WaySet waiting; // the caller adds the ways on which datagrams have come
} Jack;

// It has no ways yet.
Jack *jack_create(JackConfig config, const Interface *interface, int64_t now_ms);
void jack_destroy(Jack *jack);
// Opens and closes sockets to match. If one cannot be opened, `cause` gets the errno.
void jack_set_ways(Jack *jack, WaySet ways, int *cause);

// Returns whether it went by any way. A failure sets `cause`, unless that is a firewall's EPERM.
bool jack_send(Jack *jack, const Packet *packet, int64_t now_ms, int *cause);
// Reads from a way that is waiting, and relays if that is called for. `machine` tells its
// addresses.
bool jack_receive(Jack *jack, const Interfaces *machine, int64_t now_ms, Datagram *out,
                  Delivery *delivery);
#endif
