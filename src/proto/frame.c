#include "proto/frame.h"

enum { ETHER_IPV4 = 0x0800, ETHER_IPV6 = 0x86dd, ETHER_VLAN = 0x8100, ETHER_OUTER_VLAN = 0x88a8 };
enum { IP_UDP = 17, IP_FRAGMENT_BITS = 0x3fff };
enum { IP_BYTES = 20, IP_CHECKSUM_AT = 10, UDP_BYTES = 8 };
// The type that RFC 4727 sets aside for experiments, and the length of an option with an address.
enum { SOURCE_OPTION = 30 << 8 | (2 + sizeof(Address)) };

static uint16_t checksum(Bytes header) {
    uint32_t sum = 0;
    for (Reader r = reader_of(header); r.left > 0;)
        sum += reader_u16(&r);
    sum = (sum & 0xffff) + (sum >> 16);
    return (uint16_t) ~(sum + (sum >> 16));
}

// So that a release that knows only IPv4 can still tell machines apart.
static uint32_t stand_in(Address source) {
    return 0xf0000000U | bytes_hash((Bytes){source.bytes, sizeof source.bytes});
}

size_t frame_wrap(uint8_t out[FRAME_MAX_BYTES], const Datagram *datagram, Endpoint group) {
    const size_t size = datagram->packet.size;
    const Address source = datagram->source;
    const bool ipv6 = address_is_ipv6(source);
    const size_t ip_bytes = IP_BYTES + (ipv6 ? FRAME_OPTION_BYTES : 0);
    Writer w = {.data = out, .capacity = FRAME_MAX_BYTES};
    writer_uint(&w, 0x4000 | ip_bytes / 4 << 8, 2); // version 4, and the header's length
    writer_uint(&w, ip_bytes + UDP_BYTES + size, 2);
    writer_uint(&w, 0, 4); // not a fragment
    writer_uint(&w, 1, 1); // TTL
    writer_uint(&w, IP_UDP, 1);
    writer_uint(&w, 0, 2);
    writer_uint(&w, ipv6 ? stand_in(source) : address_to_ipv4(source), 4);
    writer_uint(&w, address_to_ipv4(group.address), 4);
    if (ipv6) {
        writer_uint(&w, SOURCE_OPTION, 2);
        writer_bytes(&w, source.bytes, sizeof source.bytes);
        writer_uint(&w, 0, 2); // the end of the options
    }
    const uint16_t sum = checksum((Bytes){out, ip_bytes});
    out[IP_CHECKSUM_AT] = (uint8_t)(sum >> 8);
    out[IP_CHECKSUM_AT + 1] = (uint8_t)sum;
    writer_uint(&w, group.port, 2);
    writer_uint(&w, group.port, 2);
    writer_uint(&w, UDP_BYTES + size, 2);
    writer_uint(&w, 0, 2); // UDP's checksum is optional
    writer_bytes(&w, datagram->packet.bytes, size);
    return w.size;
}

// Steps over the link's header, and says whether IP may follow.
static bool skip_link(Reader *r, FrameKind kind) {
    static const struct {
        size_t before, after; // the bytes on each side of the protocol's number
    } links[] = {[FRAME_ETHERNET] = {12, 0}, [FRAME_COOKED] = {14, 0}, [FRAME_COOKED2] = {0, 18}};
    if (kind == FRAME_RAW)
        return true;
    if (kind == FRAME_LOOPBACK) // an address family, in the byte order of whoever captured it
        return reader_u32(r) != 0;
    reader_bytes(r, links[kind].before);
    uint16_t protocol = reader_u16(r);
    reader_bytes(r, links[kind].after);
    while (protocol == ETHER_VLAN || protocol == ETHER_OUTER_VLAN)
        protocol = (uint16_t)reader_u32(r);
    return protocol == ETHER_IPV4 || protocol == ETHER_IPV6;
}

// False if the bytes are too few, or all zero, which no sender's address is.
static bool read_ipv6(Reader *r, Address *out) {
    Address address = {{0}};
    for (size_t i = 0; i < sizeof address.bytes; i++)
        address.bytes[i] = reader_u8(r);
    if (r->failed || address_is_this_process(address))
        return false;
    *out = address;
    return true;
}

// Each of these steps over an IP header, from its second byte, and says whether UDP follows.
static bool skip_ipv4(Reader *r, size_t ip_bytes, Address *source) {
    reader_bytes(r, 5);
    const bool fragment = reader_u16(r) & IP_FRAGMENT_BITS;
    const uint8_t protocol = (uint8_t)reader_u16(r);
    if (ip_bytes < IP_BYTES || fragment || protocol != IP_UDP)
        return false;
    reader_bytes(r, 2);
    *source = address_from_ipv4(reader_u32(r));
    reader_bytes(r, 4); // the destination
    Reader options = reader_of(reader_bytes(r, ip_bytes - IP_BYTES));
    if (reader_u16(&options) == SOURCE_OPTION)
        read_ipv6(&options, source);
    return true;
}

static bool skip_ipv6(Reader *r, Address *source) {
    reader_bytes(r, 5);
    if (reader_u8(r) != IP_UDP)
        return false;
    reader_bytes(r, 1);
    if (!read_ipv6(r, source))
        return false;
    reader_bytes(r, sizeof(Address)); // the destination
    return true;
}

// Steps up to a UDP datagram's payload, and returns the size that it should have. 0 for all else.
static size_t skip_headers(Reader *r, FrameKind kind, Address *source) {
    if (!skip_link(r, kind))
        return 0;
    const uint8_t first = reader_u8(r), version = first >> 4;
    if (!(version == 4 ? skip_ipv4(r, (size_t)(first & 15) * 4, source)
                       : version == 6 && skip_ipv6(r, source)))
        return 0;
    reader_bytes(r, 4); // both ports
    const size_t udp_bytes = reader_u16(r);
    reader_bytes(r, 2);
    return udp_bytes < UDP_BYTES ? 0 : udp_bytes - UDP_BYTES;
}

bool frame_unwrap(FrameKind kind, Bytes frame, Datagram *out) {
    Reader r = reader_of(frame);
    const size_t size = skip_headers(&r, kind, &out->source);
    const Bytes payload = reader_bytes(&r, size);
    if (!packet_header(payload, &(Header){0}))
        return false;
    out->packet.size = payload.size;
    memcpy(out->packet.bytes, payload.data, payload.size);
    return true;
}

bool frame_is_cut(FrameKind kind, Bytes frame) {
    Reader r = reader_of(frame);
    const size_t size = skip_headers(&r, kind, &(Address){0});
    if (r.failed || size <= r.left)
        return r.failed;
    return r.left < PACKET_HEADER_BYTES || packet_header((Bytes){r.next, r.left}, &(Header){0});
}
