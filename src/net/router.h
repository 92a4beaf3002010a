// net/router.h: the two languages in which a home router can be asked to forward a port. Each call
// waits for the answer, some seconds at most.
#ifndef BZ_NET_ROUTER_H
#define BZ_NET_ROUTER_H
#include "base/address.h"

// From the worst to the best.
typedef enum { ROUTER_SILENT, ROUTER_REFUSES, ROUTER_AGREES } RouterAnswer;

typedef struct {
    uint16_t port;    // of this machine
    Endpoint outside; // its port is a wish until the router has agreed
    uint32_t lease_s; // a wish too, which the router may shorten
    bool udp_only;    // it has not agreed to the same for TCP
    char url[512];    // where UPnP found it
} Router;

typedef struct {
    RouterAnswer (*forward)(Router *router);
    void (*withdraw)(const Router *router);
} RouterKind;

extern const RouterKind router_nat_pmp, router_upnp;
#endif
