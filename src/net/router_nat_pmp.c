// net/router_nat_pmp.c: asks the default gateway, through libnatpmp.
#include "net/router.h"

#include "os/clock.h"

#include <natpmp.h>

// Left to itself the library would try for two minutes.
enum { PATIENCE_MS = 1000, LOOK_MS = 10 };

typedef struct {
    int protocol; // 0 asks for the outside address
    uint16_t port, wish;
    uint32_t lease_s; // 0 removes the mapping
} Request;

static int send_request(natpmp_t *client, Request request) {
    return request.protocol ? sendnewportmappingrequest(client, request.protocol, request.port,
                                                        request.wish, request.lease_s)
                            : sendpublicaddressrequest(client);
}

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

// Each request has a socket of its own. One that was repeated is answered twice, and the library
// would pass the second answer off as that to the next request.
static RouterAnswer ask(Request request, natpmpresp_t *response) {
    natpmp_t client;
    const RouterAnswer answer = initnatpmp(&client, 0, 0) == 0
                                    ? await(&client, send_request(&client, request), response)
                                    : ROUTER_SILENT;
    closenatpmp(&client);
    return answer;
}

// The outside port that the router gives, or 0.
static uint16_t map(Router *router, int protocol) {
    const Request request = {protocol, router->port, router->outside.port, router->lease_s};
    natpmpresp_t response;
    if (ask(request, &response) != ROUTER_AGREES || response.pnu.newportmapping.lifetime == 0)
        return 0;
    if (response.pnu.newportmapping.lifetime < router->lease_s)
        router->lease_s = response.pnu.newportmapping.lifetime;
    return response.pnu.newportmapping.mappedpublicport;
}

static RouterAnswer forward(Router *router) {
    natpmpresp_t response;
    const RouterAnswer answer = ask((Request){0}, &response);
    if (answer != ROUTER_AGREES)
        return answer;
    router->outside.address = address_from_ipv4(ntohl(response.pnu.publicaddress.addr.s_addr));
    const uint16_t given = map(router, NATPMP_PROTOCOL_UDP);
    if (!given)
        return ROUTER_REFUSES;
    router->outside.port = given;
    router->udp_only = map(router, NATPMP_PROTOCOL_TCP) != given;
    return ROUTER_AGREES;
}

static void withdraw(const Router *router) {
    natpmpresp_t response;
    ask((Request){NATPMP_PROTOCOL_UDP, .port = router->port}, &response);
    ask((Request){NATPMP_PROTOCOL_TCP, .port = router->port}, &response);
}

const RouterKind router_nat_pmp = {forward, withdraw};
