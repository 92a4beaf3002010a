// proto/datagram.h: a packet on its way, and the state of what carries it.
#ifndef BZ_PROTO_DATAGRAM_H
#define BZ_PROTO_DATAGRAM_H
#include "base/address.h"
#include "proto/guest_status.h"

typedef struct {
    int64_t time_ms;
    Address source;
    Packet packet;
} Datagram;

// How the network looks from this machine.
typedef struct {
    bool from_file, file_ended; // packets come from a file, and not from the network
    AddressText group;          // as 239.192.66.90:16986; empty unless it is listened to
    char interfaces[64];        // their names; empty when none is usable
    bool send_refused;          // by this machine's firewall
    char send_fault[128];       // the system's reason why no packet can be sent, or empty
    bool no_echo;               // not even our own packets come back
    GuestStatus guest;
} NetHealth;
#endif
