#include "net/subnets.h"

#include "net/socket_address.h"
#include "net/udp.h"

#include <ifaddrs.h>
#include <net/if.h>

// An address that is good only on its link needs the name of the guest's own interface.
static int appeal_of(const struct ifaddrs *entry, const char *interface, Address outward) {
    const SocketAddress place = socket_address_from(entry->ifa_addr);
    const Address address = socket_address_host(entry->ifa_addr);
    if (address_is_loopback(address) || !(entry->ifa_flags & IFF_RUNNING) ||
        (address_is_ipv6(address) && IN6_IS_ADDR_LINKLOCAL(&place.ipv6.sin6_addr)))
        return 0;
    return 1 + !address_is_ipv6(address) + 2 * address_equal(address, outward) +
           4 * (strcmp(entry->ifa_name, interface) == 0);
}

static void insert(Subnets *subnets, Subnet subnet) {
    int place = subnets->count++;
    for (; place > 0 && subnets->each[place - 1].appeal < subnet.appeal; place--)
        subnets->each[place] = subnets->each[place - 1];
    subnets->each[place] = subnet;
}

void subnets_read(Subnets *subnets, const char *interface) {
    struct ifaddrs *entries = NULL;
    Address outward;
    if (getifaddrs(&entries) != 0)
        return;
    udp_outward_address(&outward);
    subnets->count = 0;
    for (const struct ifaddrs *entry = entries; entry && subnets->count < SUBNETS_MOST;
         entry = entry->ifa_next) {
        const int family = entry->ifa_addr && entry->ifa_netmask ? entry->ifa_addr->sa_family : 0;
        if ((family == AF_INET || family == AF_INET6) && entry->ifa_flags & IFF_UP)
            insert(subnets, (Subnet){socket_address_host(entry->ifa_addr),
                                     socket_address_host(entry->ifa_netmask),
                                     appeal_of(entry, interface, outward)});
    }
    freeifaddrs(entries);
}

static bool includes(const Subnet *subnet, Address address) {
    bool same = address_is_ipv6(address) == address_is_ipv6(subnet->address);
    for (size_t i = 0; i < sizeof address.bytes; i++)
        same = same && !((address.bytes[i] ^ subnet->address.bytes[i]) & subnet->mask.bytes[i]);
    return same;
}

bool subnets_include(const Subnets *subnets, Address address) {
    for (int i = 0; i < subnets->count; i++)
        if (includes(&subnets->each[i], address))
            return true;
    return false;
}

bool subnets_own(const Subnets *subnets, Address address) {
    for (int i = 0; i < subnets->count; i++)
        if (address_equal(subnets->each[i].address, address))
            return true;
    return address_is_loopback(address);
}
