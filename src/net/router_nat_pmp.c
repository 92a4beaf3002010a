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

// TCP asks for the outside port that UDP was given. A lease of 0 removes both.
static RouterAnswer map(natpmp_t *client, uint16_t port, uint16_t *outside, uint32_t lease_s) {
    natpmpresp_t response;
    const RouterAnswer answer = await(
        client, sendnewportmappingrequest(client, NATPMP_PROTOCOL_UDP, port, *outside, lease_s),
        &response);
    if (answer != ROUTER_AGREES)
        return answer;
    *outside = response.pnu.newportmapping.mappedpublicport;
    await(client, sendnewportmappingrequest(client, NATPMP_PROTOCOL_TCP, port, *outside, lease_s),
          &response);
    return answer;
}

static RouterAnswer forward(Router *router, uint32_t lease_s) {
    natpmp_t client;
    natpmpresp_t response;
    RouterAnswer answer = initnatpmp(&client, 0, 0) == 0
                              ? await(&client, sendpublicaddressrequest(&client), &response)
                              : ROUTER_SILENT;
    if (answer == ROUTER_AGREES) {
        router->outside.address = address_from_ipv4(ntohl(response.pnu.publicaddress.addr.s_addr));
        if (map(&client, router->port, &router->outside.port, lease_s) != ROUTER_AGREES)
            answer = ROUTER_REFUSES;
    }
    closenatpmp(&client);
    return answer;
}

static void withdraw(const Router *router) {
    natpmp_t client;
    if (initnatpmp(&client, 0, 0) == 0)
        map(&client, router->port, &(uint16_t){0}, 0);
    closenatpmp(&client);
}

const RouterKind router_nat_pmp = {forward, withdraw};
