#include "net/guest_transport.h"

#include "base/language.h"
#include "gate/guest.h"
#include "net/udp.h"
#include "os/clock.h"

#include <errno.h>
#include <sodium.h>
#include <stdlib.h>

typedef struct {
    Transport transport;
    Guest guest;
    int sockets[UDP_FAMILIES];
    uint32_t interface; // that the link names, if any
    int64_t now_ms, arrived_ms;
} GuestTransport;

static void send_message(void *context, Endpoint to, Bytes message) {
    const GuestTransport *line = context;
    udp_send(line->sockets[udp_family_of(to.address)], &(Route){to, .interface = line->interface},
             message);
}

static void send_packet(Transport *transport, const Packet *packet, int64_t now_ms) {
    GuestTransport *line = (GuestTransport *)transport;
    line->now_ms = now_ms;
    guest_send(&line->guest, packet);
}

static bool receive_message(GuestTransport *line) {
    Route route;
    MessageBytes message;
    int64_t waited_ms = 0;
    for (int family = 0; family < UDP_FAMILIES; family++) {
        if (udp_receive(line->sockets[family], &route, &message, &waited_ms)) {
            line->arrived_ms = line->now_ms - waited_ms;
            guest_receive(&line->guest, route.far, message_bytes(&message), line->now_ms);
            return true;
        }
    }
    return false;
}

static bool receive_packet(Transport *transport, int64_t now_ms, Datagram *out) {
    GuestTransport *line = (GuestTransport *)transport;
    line->now_ms = now_ms;
    if (guest_next_packet(&line->guest, out)) {
        out->time_ms = line->arrived_ms;
        return true;
    }
    *out = (Datagram){.time_ms = now_ms}; // empty, so that the caller bounds a flood of junk too
    return receive_message(line);
}

static bool flush(Transport *transport, Error *news) {
    GuestTransport *line = (GuestTransport *)transport;
    (void)news;
    guest_advance(&line->guest, line->now_ms);
    return false;
}

static NetHealth health_of(const Transport *transport) {
    const Guest *guest = &((const GuestTransport *)transport)->guest;
    NetHealth health = {.guest = guest_status(guest)};
    if (guest->doors.count == 0)
        health.guest.state = GUEST_NO_SUCH_HOST;
    return health;
}

static void close_all(Transport *transport) {
    GuestTransport *line = (GuestTransport *)transport;
    guest_say_goodbye(&line->guest);
    for (int family = 0; family < UDP_FAMILIES; family++)
        udp_close(line->sockets[family]);
    free(line);
}

Transport *guest_transport_open(const Invitation *invitation, Error *error) {
    static const TransportKind kind = {send_packet, receive_packet, flush, health_of, close_all};
    Route routes[DOORS_OF_A_GATE];
    const int count = udp_resolve(invitation->host, invitation->port, routes, COUNT(routes));
    const int ipv4 = udp_open(0, 0);
    if (ipv4 < 0) {
        error_format(error, tr("cannot open a socket: %s"), tr_errno(errno));
        return NULL;
    }
    GuestTransport *line = allocate(1, sizeof *line);
    *line = (GuestTransport){{&kind}, .sockets = {ipv4, udp_open(1, 0)}, .now_ms = clock_now_ms()};
    GuestConfig config = {.send = send_message, .context = line};
    randombytes_buf(config.id.bytes, sizeof config.id.bytes);
    guest_init(&line->guest, config, line->now_ms);
    for (int i = 0; i < count; i++) {
        doors_note(&line->guest.doors, &(Door){routes[i].far, pass_of_secret(invitation->secret)},
                   line->now_ms);
        if (routes[i].interface)
            line->interface = routes[i].interface;
    }
    return &line->transport;
}
