// web/network.c: a page is always a guest. Its messages to a gate are those of UDP, each in one of
// a WebSocket's.
#include "net/udp.h"

#include "base/language.h"
#include "net/choose.h"
#include "net/guest_transport.h"
#include "peer/peer.h"
#include "web/page.h"

#include <arpa/inet.h>

// A page cannot look a name up, so the link's host stands under an address that nobody has.
enum { NAMED_ADDRESS = 1 };
static Invitation named;

const bool transport_has_lan = false;

Transport *transport_choose(const NetOptions *options, int ttl, bool sends, EventQueue *notices,
                            Error *error) {
    (void)ttl, (void)sends, (void)notices;
    if (*options->gate.host)
        return guest_transport_open(&options->gate, error);
    error_format(error, tr("a browser plays only through a gate"));
    return NULL;
}

int udp_open(int family, uint16_t port) {
    (void)port;
    return family;
}

void udp_close(int socket) {
    (void)socket;
    page_disconnect();
}

int udp_resolve(const char *host, uint16_t port, Route *out, int most) {
    struct in_addr ipv4;
    *out = (Route){.far = {address_from_ipv4(NAMED_ADDRESS), port}};
    if (inet_pton(AF_INET, host, &ipv4) == 1) {
        out->far.address = address_from_ipv4(ntohl(ipv4.s_addr));
    } else if (!strchr(host, ':') || inet_pton(AF_INET6, host, out->far.address.bytes) != 1) {
        invitation_set_host(&named, host, &(Error){0});
        named.port = port;
    }
    return min_int(most, 1);
}

void udp_send(int socket, const Route *route, Bytes message) {
    (void)socket;
    page_send(address_to_ipv4(route->far.address) == NAMED_ADDRESS ? invitation_place(&named).text
                                                                   : endpoint_text(route->far).text,
              message.data, message.size);
}

bool udp_receive(int socket, Route *route, MessageBytes *out, int64_t *waited_ms) {
    LinkText place;
    Invitation from;
    double waited = 0;
    (void)socket;
    const int size =
        page_receive(place.text, sizeof place.text, out->bytes, sizeof out->bytes, &waited);
    if (size < 0 || !invitation_read(place.text, &from, &(Error){0}))
        return false;
    out->size = (size_t)size;
    *waited_ms = waited < PEER_STALL_MS ? (int64_t)waited : 0;
    return udp_resolve(from.host, from.port, route, 1);
}
