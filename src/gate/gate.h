// gate/gate.h: forwards one game's packets, byte for byte, between a LAN and guests who cannot hear
// it. It holds no game state. Like a peer, it takes time and bytes.
#ifndef BZ_GATE_GATE_H
#define BZ_GATE_GATE_H
#include "base/invitation.h"
#include "gate/doors.h"
#include "proto/datagram.h"

enum { GATE_NO_SEAT = -1 };
// What one guest may send: enough for 32 tanks, or for a few and the largest arena.
enum { GUEST_BYTES_A_SECOND = 50000, GUEST_LEAST_PACKET_BYTES = 250, GUEST_BURST_S = 4 };
enum { GUEST_MUTED_MS = 5000 };

// How a message came, and how its answer goes back.
typedef struct {
    Endpoint far;
    Address near;        // of this machine
    uint32_t interface;  // for an address that means nothing without one
    uint32_t connection; // or 0 for UDP
} Route;

bool route_equal(const Route *a, const Route *b);

typedef struct {
    GateGame game;
    GameKey key;
    Pass pass;
    bool trusts_neighbours; // so that they need no secret
    int most_guests;
    uint8_t entropy[32]; // never used before
    void (*to_lan)(void *context, const Packet *packet);
    void (*to_outside)(void *context, int seat, const Route *route, Bytes message);
    // Whether an address lies in one of this machine's subnets.
    bool (*is_neighbour)(void *context, Address address);
    void *context;
} GateConfig;

typedef struct Gate Gate;

Gate *gate_create(const GateConfig *config);
// Tells the guests, who then look for another at once.
void gate_destroy(Gate *gate);
// Where it can be reached, the most public first. Other gates and the guests are told.
void gate_set_doors(Gate *gate, const Endpoint *endpoints, int count);

// The source of a packet from this machine must be this process.
void gate_hear_lan(Gate *gate, const Datagram *datagram);
void gate_hear_outside(Gate *gate, const Route *route, Bytes bytes, int64_t now_ms);
// Frees the seat of a connection that has closed.
void gate_lose_route(Gate *gate, const Route *route);
// Sends each guest what has gathered for it. Call it after each batch, and many times a second.
void gate_advance(Gate *gate, int64_t now_ms);

int gate_guest_count(const Gate *gate);
// Of the gates that it hears now, itself too.
const Doors *gate_doors(const Gate *gate);
#endif
