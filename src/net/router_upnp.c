// net/router_upnp.c: asks whichever router answers on the LAN, through miniupnpc.
#include "net/router.h"

#include "base/text.h"

#include <arpa/inet.h>
#include <miniupnpc/miniupnpc.h>
#include <miniupnpc/upnpcommands.h>

enum { DISCOVERY_MS = 1500, HOPS = 1 }; // the router is on this link
enum { ONLY_PERMANENT_LEASES = 725 };   // as UPnP numbers that refusal

typedef struct {
    struct UPNPUrls urls;
    struct IGDdatas description;
    char inside[64]; // this machine's address
} Gateway;

typedef struct {
    char text[12];
} Digits;

static Digits digits(uint32_t number) {
    Digits out;
    text_format(out.text, sizeof out.text, "%u", number);
    return out;
}

static bool is_connected(Gateway *gateway) {
    return UPNPIGD_IsConnected(&gateway->urls, &gateway->description);
}

static void swap_connections(Gateway *gateway, const char *url) {
    const struct IGDdatas_service first = gateway->description.first;
    gateway->description.first = gateway->description.second;
    gateway->description.second = first;
    FreeUPNPUrls(&gateway->urls);
    GetUPNPUrls(&gateway->urls, &gateway->description, url, 0);
}

// A DSL router may list a connection by IP and one by PPP, and use either. The library's
// UPNP_GetValidIGD knows that, but its parameters differ from release to release.
static bool describe(Gateway *gateway, const char *url) {
    *gateway = (Gateway){0};
    if (UPNP_GetIGDFromUrl(url, &gateway->urls, &gateway->description, gateway->inside,
                           sizeof gateway->inside) != 1)
        return false;
    if (*gateway->description.second.servicetype && !is_connected(gateway)) {
        swap_connections(gateway, url);
        if (!is_connected(gateway))
            swap_connections(gateway, url);
    }
    return true;
}

static bool add(const Gateway *gateway, const Router *router, const char *protocol,
                uint32_t lease_s) {
    const int result =
        UPNP_AddPortMapping(gateway->urls.controlURL, gateway->description.first.servicetype,
                            digits(router->outside.port).text, digits(router->port).text,
                            gateway->inside, "bz", protocol, NULL, digits(lease_s).text);
    return result == UPNPCOMMAND_SUCCESS ||
           (result == ONLY_PERMANENT_LEASES && lease_s && add(gateway, router, protocol, 0));
}

// Printers and televisions answer too, but have no outside address.
static RouterAnswer ask(Router *router, const char *url) {
    Gateway gateway;
    char outside[64] = "";
    struct in_addr number = {0};
    RouterAnswer answer = ROUTER_SILENT;
    if (describe(&gateway, url) &&
        UPNP_GetExternalIPAddress(gateway.urls.controlURL, gateway.description.first.servicetype,
                                  outside) == UPNPCOMMAND_SUCCESS)
        answer = add(&gateway, router, "UDP", router->lease_s) ? ROUTER_AGREES : ROUTER_REFUSES;
    if (answer == ROUTER_AGREES) {
        router->udp_only = !add(&gateway, router, "TCP", router->lease_s);
        inet_pton(AF_INET, outside, &number);
        router->outside.address = address_from_ipv4(ntohl(number.s_addr));
        text_format(router->url, sizeof router->url, "%s", url);
    }
    FreeUPNPUrls(&gateway.urls);
    return answer;
}

static RouterAnswer forward(Router *router) {
    struct UPNPDev *devices =
        upnpDiscover(DISCOVERY_MS, NULL, NULL, UPNP_LOCAL_PORT_ANY, 0, HOPS, &(int){0});
    RouterAnswer answer = ROUTER_SILENT;
    for (const struct UPNPDev *device = devices; device && answer == ROUTER_SILENT;
         device = device->pNext)
        answer = ask(router, device->descURL);
    freeUPNPDevlist(devices);
    return answer;
}

static void withdraw(const Router *router) {
    static const char *const protocols[] = {"UDP", "TCP"};
    Gateway gateway;
    const bool described = describe(&gateway, router->url);
    for (int i = 0; i < COUNT(protocols) && described; i++)
        UPNP_DeletePortMapping(gateway.urls.controlURL, gateway.description.first.servicetype,
                               digits(router->outside.port).text, protocols[i], NULL);
    FreeUPNPUrls(&gateway.urls);
}

const RouterKind router_upnp = {forward, withdraw};
