// net/gatehouse.h: a gate with its sockets, on a thread of its own. It is on the LAN as any other
// program is, so bzgate and a player's bz run just the same one.
#ifndef BZ_NET_GATEHOUSE_H
#define BZ_NET_GATEHOUSE_H
#include "config/options.h"
#include "proto/guest_status.h"
#include "proto/packet.h"

typedef struct {
    InviteOptions options;
    NetOptions net;
    int ttl;
    GateGame game;
    GameKey key;
} GatehouseConfig;

// That browsers will find no client, and why the link may not work from the Internet although that
// was asked for.
enum { GATE_WARNING_CLIENT, GATE_WARNING_ROUTER, GATE_WARNINGS };

typedef struct {
    LinkText link; // empty while the router is being asked. It follows the machine's address.
    int guests;
    Error warnings[GATE_WARNINGS]; // each may be empty
} GateReport;

typedef struct Gatehouse Gatehouse;

// NULL on failure.
Gatehouse *gatehouse_open(const GatehouseConfig *config, Error *error);
GateReport gatehouse_report(Gatehouse *house);
bool gate_report_warns_anew(const GateReport *report, const GateReport *before, int warning);
// Closes the gate without waiting for the router.
void gatehouse_shut(Gatehouse *house);
// Whether closing it would no longer wait. In both of these it may be NULL.
bool gatehouse_is_done(const Gatehouse *house);
// Shuts it, and waits.
void gatehouse_close(Gatehouse *house);
#endif
