// net/transport.h: whatever carries packets. A kind of transport is a file with these five calls,
// whose struct begins with a Transport, and a line in net/choose.c.
#ifndef BZ_NET_TRANSPORT_H
#define BZ_NET_TRANSPORT_H
#include "proto/datagram.h"

typedef struct Transport Transport;

// None of these may block. A packet that cannot be sent is lost, as on any network.
typedef struct {
    void (*send)(Transport *transport, const Packet *packet, int64_t now_ms);
    // The datagram's time is when it reached this machine. Call it often, until it gives false.
    bool (*receive)(Transport *transport, int64_t now_ms, Datagram *out);
    // Call it after each batch. True, once each, when something ends or fails; `news` then says
    // what, or is empty for an input that ended in good order. It may be NULL.
    bool (*flush)(Transport *transport, Error *news);
    NetHealth (*health)(const Transport *transport);
    void (*close)(Transport *transport);
} TransportKind;

struct Transport {
    const TransportKind *kind;
};

// In each of these, NULL is a transport that carries nothing.
static inline void transport_send(Transport *transport, const Packet *packet, int64_t now_ms) {
    if (transport)
        transport->kind->send(transport, packet, now_ms);
}

static inline bool transport_receive(Transport *transport, int64_t now_ms, Datagram *out) {
    return transport && transport->kind->receive(transport, now_ms, out);
}

static inline bool transport_flush(Transport *transport, Error *news) {
    return transport && transport->kind->flush && transport->kind->flush(transport, news);
}

static inline NetHealth transport_health(const Transport *transport) {
    return transport ? transport->kind->health(transport) : (NetHealth){0};
}

static inline void transport_close(Transport *transport) {
    if (transport)
        transport->kind->close(transport);
}
#endif
