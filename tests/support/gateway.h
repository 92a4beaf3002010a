// support/gateway.h: gates on one make-believe LAN, and guests outside it, on a seeded network.
#ifndef BZ_SUPPORT_GATEWAY_H
#define BZ_SUPPORT_GATEWAY_H
#include "base/random.h"
#include "gate/gate.h"
#include "gate/guest.h"

enum { GATEWAY_GATES = 2, GATEWAY_GUESTS = 4, GATEWAY_FLIGHTS = 128, GATEWAY_STEP_MS = 10 };

typedef struct Gateway Gateway;

typedef struct {
    Gateway *way;
    Gate *gate; // NULL unless it is open
    Endpoint at;
    bool dead; // it neither hears nor is heard
} GatewayGate;

typedef struct {
    Gateway *way;
    Guest guest;
    bool present;
    Endpoint at;
    int heard;     // game packets
    Datagram last; // of them
} GatewayGuest;

typedef struct {
    Endpoint from, to;
    int64_t due_ms;
    MessageBytes message;
} Flight;

// Large: made by gateway_create. 198.51.100.0/24 is the gates' subnet.
struct Gateway {
    GateGame game;
    GameKey key;
    Random random;
    int64_t now_ms;
    int delay_ms, loss_percent; // each way, outside the LAN
    GatewayGate gates[GATEWAY_GATES];
    GatewayGuest guests[GATEWAY_GUESTS];

    int flight_count, lan_count;
    Flight flights[GATEWAY_FLIGHTS];
    Datagram lan[GATEWAY_FLIGHTS];
    int lan_packets; // those that gates have sent there, but for their notices
    Packet last_on_lan;
    uint32_t sequence;
    // Sees every message as it is sent. It may be NULL.
    void (*tap)(Gateway *way, const Flight *flight);
    void *tapped;
};

Gateway *gateway_create(GameKind kind, uint64_t seed);
void gateway_destroy(Gateway *way);

GatewayGate *gateway_open(Gateway *way, int number, const char *secret, int most_guests);
void gateway_close(GatewayGate *gate);
// At 203.0.113.N, or 198.51.100.N if it is a neighbour.
GatewayGuest *gateway_invite(Gateway *way, int number, const GatewayGate *gate, const char *secret,
                             bool neighbour);
void gateway_run(Gateway *way, int duration_ms);

// A fresh packet of the game, whose records are these bytes.
Packet gateway_packet(Gateway *way, const char *records);
void gateway_multicast(Gateway *way, const Packet *packet, Address source);
void gateway_post(Gateway *way, Endpoint from, Endpoint to, Bytes message);
#endif
