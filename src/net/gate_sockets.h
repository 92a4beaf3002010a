// net/gate_sockets.h: a gate's UDP sockets: one of each family for strangers, and one for each
// guest.
#ifndef BZ_NET_GATE_SOCKETS_H
#define BZ_NET_GATE_SOCKETS_H
#include "net/udp.h"

#include <poll.h>

typedef struct {
    uint16_t port;
    int count;
    struct pollfd each[UDP_FAMILIES + GATE_MAX_GUESTS];
    Route routes[GATE_MAX_GUESTS];
} GateSockets;

// False, with errno set, if the port cannot be had. Close them in either case.
bool gate_sockets_open(GateSockets *sockets, uint16_t port);
void gate_sockets_close(GateSockets *sockets);

void gate_sockets_send(GateSockets *sockets, int seat, const Route *route, Bytes message);
// Hands the gate a bounded share of what each socket holds.
void gate_sockets_deliver(GateSockets *sockets, Gate *gate, int64_t now_ms);
#endif
