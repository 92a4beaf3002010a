#include "net/interfaces.h"

#include "base/text.h"
#include "base/util.h"
#include "net/socket_address.h"

#include <ifaddrs.h>
#include <stdlib.h>

// Linux cannot multicast in IPv6 on loopback.
static WaySet ways_of(const struct ifaddrs *entry) {
    const unsigned flags = entry->ifa_flags;
    if (entry->ifa_addr->sa_family == AF_INET6)
        return flags & IFF_LOOPBACK ? 0 : way_bit(WAY_IPV6);
    return way_bit(WAY_IPV4) | (flags & IFF_BROADCAST ? way_bit(WAY_BROADCAST) : 0);
}

static bool is_usable(const struct ifaddrs *entry, const char *only) {
    const unsigned flags = entry->ifa_flags;
    if (!(flags & IFF_UP) || !(flags & IFF_RUNNING) || !ways_of(entry))
        return false;
    return *only ? if_nametoindex(entry->ifa_name) == if_nametoindex(only)
                 : flags & (IFF_MULTICAST | IFF_LOOPBACK);
}

static void add_usable(Interfaces *interfaces, const struct ifaddrs *entry) {
    Interface found = {.index = if_nametoindex(entry->ifa_name),
                       .loopback = entry->ifa_flags & IFF_LOOPBACK,
                       .ways = ways_of(entry)};
    for (int i = 0; i < interfaces->count; i++) {
        if (interfaces->usable[i].index == found.index) {
            interfaces->usable[i].ways |= found.ways;
            return;
        }
    }
    text_format(found.name, sizeof found.name, "%s", entry->ifa_name);
    if (found.index && interfaces->count < MAX_INTERFACES)
        interfaces->usable[interfaces->count++] = found;
}

static void add_family(Interfaces *interfaces, const struct ifaddrs *entries, int family,
                       const char *only) {
    for (const struct ifaddrs *entry = entries; entry; entry = entry->ifa_next) {
        if (!entry->ifa_addr || entry->ifa_addr->sa_family != family)
            continue;
        interfaces->addresses = reallocate(interfaces->addresses,
                                           (size_t)interfaces->address_count + 1, sizeof(Address));
        interfaces->addresses[interfaces->address_count++] = socket_address_host(entry->ifa_addr);
        if (is_usable(entry, only))
            add_usable(interfaces, entry);
    }
}

bool interfaces_scan(Interfaces *interfaces, const char *only) {
    struct ifaddrs *entries = NULL;
    if (getifaddrs(&entries) != 0)
        return false;
    interfaces->count = interfaces->address_count = 0;
    add_family(interfaces, entries, AF_INET, only);
    add_family(interfaces, entries, AF_INET6, only);
    freeifaddrs(entries);
    return true;
}

bool interfaces_have(const Interfaces *interfaces, Address address) {
    for (int i = 0; i < interfaces->address_count; i++)
        if (address_equal(interfaces->addresses[i], address))
            return true;
    return false;
}

void interfaces_free(Interfaces *interfaces) {
    free(interfaces->addresses);
}
