// proto/sieve.h: a packet may come by several ways, interfaces and relays. This lets it through
// once, and under one steady address, since the rules of liveness know a machine by its address.
#ifndef BZ_PROTO_SIEVE_H
#define BZ_PROTO_SIEVE_H
#include "proto/datagram.h"
#include "proto/delivery.h"
#include "proto/senders.h"

typedef struct {
    Address address;
    bool relayed;
    int64_t heard_ms;
} SieveSource;

typedef struct {
    SieveSource source; // the best that it was heard from lately
    Prints passed, sent;
} SieveSender;

// All zero is empty. Large.
typedef struct {
    Senders places;
    SieveSender senders[MAX_SENDERS];
} Sieve;

// This program has sent the packet. Its echo passes, but no relay's copy of it does.
void sieve_note_sent(Sieve *sieve, const Packet *packet, int64_t now_ms);
// Whether to hand the datagram on. If so, its source is now the one that its sender goes by.
bool sieve_passes(Sieve *sieve, Datagram *datagram, Delivery delivery, int64_t now_ms);
#endif
