// net/interfaces.h: this machine's network interfaces and addresses, as they are now.
#ifndef BZ_NET_INTERFACES_H
#define BZ_NET_INTERFACES_H
#include "proto/delivery.h"

#include <net/if.h>

enum { MAX_INTERFACES = 64 };

typedef struct {
    unsigned index; // one that was deleted and made again has a new one
    char name[IF_NAMESIZE];
    bool loopback;
    WaySet ways;
} Interface;

// All zero is empty.
typedef struct {
    int count, address_count;
    Interface usable[MAX_INTERFACES]; // those with IPv4 first
    Address *addresses;               // of every interface, usable or not
} Interfaces;

// Lists those that are up and can multicast, or else the one that `only` names. On failure it sets
// errno, and leaves the list as it was.
bool interfaces_scan(Interfaces *interfaces, const char *only);
bool interfaces_have(const Interfaces *interfaces, Address address);
void interfaces_free(Interfaces *interfaces);
#endif
