#include "net/port_map.h"

#include "base/language.h"
#include "net/router.h"
#include "os/clock.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>

// A mapping that a crash leaves behind lapses by itself.
enum { LEASE_S = 600, RENEWALS_A_LEASE = 3, RETRY_MS = 30000, LOOK_MS = 50 };

struct PortMap {
    uint16_t port;
    pthread_t thread;
    atomic_bool ending;
    pthread_mutex_t lock; // guards the status
    PortMapStatus status;
};

// RFC 1918's, RFC 6598's for providers, and none at all.
static bool is_private(Address address) {
    const uint32_t number = address_to_ipv4(address);
    return number >> 24 == 10 || number >> 20 == 0xac1 || number >> 16 == 0xc0a8 ||
           number >> 22 == 0x191 || number == 0;
}

static PortMapStatus judge(RouterAnswer answer, const Router *router) {
    const Endpoint outside = router->outside;
    PortMapStatus status = {PORT_MAP_FAILED, .outside = outside};
    if (answer == ROUTER_SILENT)
        error_format(&status.fault, tr("no router answers by UPnP or NAT-PMP"));
    else if (answer == ROUTER_REFUSES)
        error_format(&status.fault, tr("the router refuses to forward the port"));
    else if (is_private(outside.address))
        error_format(&status.fault, tr("the router, at %s, is itself behind another"),
                     address_text(outside.address).text);
    else
        status.state = PORT_MAP_MADE;
    if (status.state == PORT_MAP_MADE && router->udp_only)
        error_format(&status.fault, tr("the router does not forward TCP, which browsers need"));
    return status;
}

// Returns the way in which the router agreed, or NULL. While a lease runs, a failure is no news.
static const RouterKind *ask(PortMap *map, Router *router, bool leased) {
    static const RouterKind *const kinds[] = {&router_nat_pmp, &router_upnp};
    const RouterKind *agreed = NULL;
    RouterAnswer best = ROUTER_SILENT;
    for (int i = 0; i < COUNT(kinds) && !agreed && !map->ending; i++) {
        router->lease_s = LEASE_S;
        const RouterAnswer answer = kinds[i]->forward(router);
        best = answer > best ? answer : best;
        agreed = answer == ROUTER_AGREES ? kinds[i] : NULL;
    }
    pthread_mutex_lock(&map->lock);
    if (agreed || !leased)
        map->status = judge(best, router);
    pthread_mutex_unlock(&map->lock);
    return agreed;
}

static void *run(void *argument) {
    PortMap *map = argument;
    Router router = {map->port, .outside.port = map->port};
    const RouterKind *agreed = NULL;
    for (int64_t due_ms = 0, lapse_ms = 0; !map->ending; clock_sleep_us(LOOK_MS * 1000)) {
        const int64_t now_ms = clock_now_ms();
        if (now_ms < due_ms)
            continue;
        const RouterKind *kind = ask(map, &router, now_ms < lapse_ms);
        const int64_t lease_ms = (int64_t)router.lease_s * 1000;
        agreed = kind ? kind : agreed;
        lapse_ms = kind ? now_ms + lease_ms : lapse_ms;
        due_ms = now_ms + (kind ? lease_ms / RENEWALS_A_LEASE : RETRY_MS);
    }
    if (agreed)
        agreed->withdraw(&router);
    return NULL;
}

PortMap *port_map_start(uint16_t port, Error *error) {
    PortMap *map = allocate(1, sizeof *map);
    map->port = port;
    pthread_mutex_init(&map->lock, NULL);
    if (pthread_create(&map->thread, NULL, run, map) == 0)
        return map;
    error_format(error, tr("cannot start a thread"));
    free(map);
    return NULL;
}

PortMapStatus port_map_status(PortMap *map) {
    pthread_mutex_lock(&map->lock);
    const PortMapStatus status = map->status;
    pthread_mutex_unlock(&map->lock);
    return status;
}

void port_map_end(PortMap *map) {
    if (!map)
        return;
    map->ending = true;
    pthread_join(map->thread, NULL);
    pthread_mutex_destroy(&map->lock);
    free(map);
}
