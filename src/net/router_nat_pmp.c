// net/router_nat_pmp.c: asks the default gateway, through libnatpmp.
#include "net/router.h"

#include "os/clock.h"

#include <natpmp.h>

// Left to itself the library would try for two minutes.
enum { PATIENCE_MS = 1000, LOOK_MS = 10 };

static RouterAnswer await(natpmp_t *client, int sent, natpmpresp_t *response) {
    const int64_t end_ms = clock_now_ms() + PATIENCE_MS;
    int result = sent < 0 ? sent : NATPMP_TRYAGAIN;
    while (result == NATPMP_TRYAGAIN && clock_now_ms() < end_ms) {
        clock_sleep_us(LOOK_MS * 1000);
        result = readnatpmpresponseorretry(client, response);
    }
    if (result == 0)
        return ROUTER_AGREES;
    return result <= NATPMP_ERR_UNDEFINEDERROR && result != NATPMP_TRYAGAIN ? ROUTER_REFUSES
                                                                            : ROUTER_SILENT;
}

// The outside port that the router gives, or 0. A lease of 0 removes the mapping.
static uint16_t map(natpmp_t *client, int protocol, uint16_t port, uint16_t wish,
                    uint32_t lease_s) {
    natpmpresp_t response;
    const int sent = sendnewportmappingrequest(client, protocol, port, wish, lease_s);
    return await(client, sent, &response) == ROUTER_AGREES
               ? response.pnu.newportmapping.mappedpublicport
               : 0;
}

static RouterAnswer map_both(natpmp_t *client, Router *router, uint32_t lease_s) {
    const uint16_t given =
        map(client, NATPMP_PROTOCOL_UDP, router->port, router->outside.port, lease_s);
    if (!given)
        return ROUTER_REFUSES;
    router->outside.port = given;
    router->udp_only = map(client, NATPMP_PROTOCOL_TCP, router->port, given, lease_s) != given;
    return ROUTER_AGREES;
}

static RouterAnswer forward(Router *router, uint32_t lease_s) {
    natpmp_t client;
    natpmpresp_t response;
    RouterAnswer answer = initnatpmp(&client, 0, 0) == 0
                              ? await(&client, sendpublicaddressrequest(&client), &response)
                              : ROUTER_SILENT;
    if (answer == ROUTER_AGREES) {
        router->outside.address = address_from_ipv4(ntohl(response.pnu.publicaddress.addr.s_addr));
        answer = map_both(&client, router, lease_s);
    }
    closenatpmp(&client);
    return answer;
}

static void withdraw(const Router *router) {
    natpmp_t client;
    if (initnatpmp(&client, 0, 0) == 0) {
        map(&client, NATPMP_PROTOCOL_UDP, router->port, 0, 0);
        map(&client, NATPMP_PROTOCOL_TCP, router->port, 0, 0);
    }
    closenatpmp(&client);
}

const RouterKind router_nat_pmp = {forward, withdraw};
