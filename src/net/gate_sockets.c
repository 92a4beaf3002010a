#include "net/gate_sockets.h"

#include <errno.h>

enum { STRANGERS_SHARE = 64, GUESTS_SHARE = 4 };

// A machine may have no IPv6 at all.
bool gate_sockets_open(GateSockets *sockets, uint16_t port) {
    *sockets = (GateSockets){port, .count = UDP_FAMILIES};
    for (int i = 0; i < COUNT(sockets->each); i++)
        sockets->each[i] = (struct pollfd){.fd = -1, .events = POLLIN};
    for (int family = 0; family < UDP_FAMILIES; family++)
        if ((sockets->each[family].fd = udp_open(family, port)) < 0 && errno != EAFNOSUPPORT)
            return false;
    return true;
}

void gate_sockets_close(GateSockets *sockets) {
    for (int i = 0; i < sockets->count; i++)
        udp_close(sockets->each[i].fd);
}

// -1 if it cannot have one.
static int socket_of_seat(GateSockets *sockets, int seat, const Route *route) {
    int *socket = &sockets->each[UDP_FAMILIES + seat].fd;
    if (!route_equal(&sockets->routes[seat], route)) {
        udp_close(*socket);
        *socket = udp_open_route(route, sockets->port);
        sockets->routes[seat] = *route;
        sockets->count = max_int(sockets->count, UDP_FAMILIES + seat + 1);
    }
    return *socket;
}

void gate_sockets_send(GateSockets *sockets, int seat, const Route *route, Bytes message) {
    const int own = seat == GATE_NO_SEAT ? -1 : socket_of_seat(sockets, seat, route);
    if (own >= 0)
        udp_send_on(own, message);
    else
        udp_send(sockets->each[udp_family_of(route->far.address)].fd, route, message);
}

void gate_sockets_deliver(GateSockets *sockets, Gate *gate, int64_t now_ms) {
    const int count = sockets->count;
    Route route;
    MessageBytes message;
    if (poll(sockets->each, (nfds_t)count, 0) <= 0)
        return;
    for (int i = 0; i < count; i++) {
        const struct pollfd *socket = &sockets->each[i];
        for (int share = i < UDP_FAMILIES ? STRANGERS_SHARE : GUESTS_SHARE;
             share > 0 && socket->revents &&
             udp_receive(socket->fd, &route, &message, &(int64_t){0});
             share--)
            gate_hear_outside(gate, &route, message_bytes(&message), now_ms);
    }
}
