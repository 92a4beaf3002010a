// net/subnets.h: this machine's addresses, and the subnets that they lie in.
#ifndef BZ_NET_SUBNETS_H
#define BZ_NET_SUBNETS_H
#include "base/address.h"

enum { SUBNETS_MOST = 128 };

typedef struct {
    Address address, mask;
    int appeal; // as an address to give out; 0 if it is not to be
} Subnet;

// The best address to give out is the first.
typedef struct {
    int count;
    Subnet each[SUBNETS_MOST];
} Subnets;

// `interface` names the one whose addresses are to be preferred, or is empty.
void subnets_read(Subnets *subnets, const char *interface);
bool subnets_include(const Subnets *subnets, Address address);
bool subnets_own(const Subnets *subnets, Address address);
#endif
