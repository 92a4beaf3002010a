#include "base/address.h"

#include "base/bytes.h"
#include "base/text.h"

#include <arpa/inet.h>

enum { IPV4_AT = 12, IPV4_LOOPBACK = 0x7f000001 };
static const Address ipv4_prefix = {{[IPV4_AT - 2] = 0xff, 0xff}}, ipv6_loopback = {{[15] = 1}};

Address address_from_ipv4(uint32_t number) {
    Address address = ipv4_prefix;
    writer_uint(&(Writer){.data = address.bytes + IPV4_AT, .capacity = 4}, number, 4);
    return address;
}

uint32_t address_to_ipv4(Address address) {
    if (address_is_this_process(address))
        return IPV4_LOOPBACK;
    Reader r = reader_of((Bytes){address.bytes + IPV4_AT, 4});
    return address_is_ipv6(address) ? 0 : reader_u32(&r);
}

bool address_is_this_process(Address address) {
    return address_equal(address, (Address){{0}});
}

bool address_is_ipv6(Address address) {
    return !address_is_this_process(address) &&
           memcmp(address.bytes, ipv4_prefix.bytes, IPV4_AT) != 0;
}

bool address_is_loopback(Address address) {
    return address_to_ipv4(address) >> 24 == IPV4_LOOPBACK >> 24 ||
           address_equal(address, ipv6_loopback);
}

bool address_equal(Address a, Address b) {
    return memcmp(a.bytes, b.bytes, sizeof a.bytes) == 0;
}

bool endpoint_equal(Endpoint a, Endpoint b) {
    return address_equal(a.address, b.address) && a.port == b.port;
}

AddressText address_text(Address address) {
    AddressText out = {""};
    const uint32_t ipv4 = htonl(address_to_ipv4(address));
    if (address_is_ipv6(address))
        inet_ntop(AF_INET6, address.bytes, out.text, sizeof out.text);
    else
        inet_ntop(AF_INET, &ipv4, out.text, sizeof out.text);
    return out;
}

AddressText endpoint_text(Endpoint endpoint) {
    AddressText out;
    text_format(out.text, sizeof out.text, address_is_ipv6(endpoint.address) ? "[%s]:%d" : "%s:%d",
                address_text(endpoint.address).text, endpoint.port);
    return out;
}
