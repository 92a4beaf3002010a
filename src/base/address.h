// base/address.h: where a packet came from or goes, in IPv4 or IPv6.
#ifndef BZ_BASE_ADDRESS_H
#define BZ_BASE_ADDRESS_H
#include <stdbool.h>
#include <stdint.h>

// In network order, with IPv4 mapped as ::ffff:a.b.c.d. All zero is this very process.
typedef struct {
    uint8_t bytes[16];
} Address;

typedef struct {
    Address address;
    uint16_t port;
} Endpoint;

typedef struct {
    char text[56];
} AddressText;

// Both in host order. This process is 127.0.0.1, and an IPv6 address gives 0.
Address address_from_ipv4(uint32_t number);
uint32_t address_to_ipv4(Address address);

bool address_is_this_process(Address address);
bool address_is_ipv6(Address address);
// This process, or another that was heard on the loopback interface.
bool address_is_loopback(Address address);
bool address_equal(Address a, Address b);
bool endpoint_equal(Endpoint a, Endpoint b);

AddressText address_text(Address address);
// "192.0.2.1:16986" or "[2001:db8::1]:16986".
AddressText endpoint_text(Endpoint endpoint);
#endif
