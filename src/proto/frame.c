#include "proto/frame.h"

enum { ETHER_IPV4 = 0x0800, ETHER_VLAN = 0x8100, ETHER_OUTER_VLAN = 0x88a8 };
enum { IP_UDP = 17, IP_FRAGMENT_BITS = 0x3fff };
enum { IP_BYTES = 20, IP_CHECKSUM_AT = 10, UDP_BYTES = 8 };

static uint16_t checksum(Bytes header) {
    uint32_t sum = 0;
    for (Reader r = reader_of(header); r.left > 0;)
        sum += reader_u16(&r);
    sum = (sum & 0xffff) + (sum >> 16);
    return (uint16_t) ~(sum + (sum >> 16));
}

size_t frame_wrap(uint8_t out[FRAME_MAX_BYTES], const Datagram *datagram, Endpoint group) {
    const size_t size = datagram->packet.size;
    Writer w = {.data = out, .capacity = FRAME_MAX_BYTES};
    writer_uint(&w, 0x4500, 2); // version 4, no options
    writer_uint(&w, IP_BYTES + UDP_BYTES + size, 2);
    writer_uint(&w, 0, 4); // not a fragment
    writer_uint(&w, 1, 1); // TTL
    writer_uint(&w, IP_UDP, 1);
    writer_uint(&w, 0, 2);
    writer_uint(&w, address_to_ipv4(datagram->source), 4);
    writer_uint(&w, address_to_ipv4(group.address), 4);
    const uint16_t sum = checksum((Bytes){out, IP_BYTES});
    out[IP_CHECKSUM_AT] = (uint8_t)(sum >> 8);
    out[IP_CHECKSUM_AT + 1] = (uint8_t)sum;
    writer_uint(&w, group.port, 2);
    writer_uint(&w, group.port, 2);
    writer_uint(&w, UDP_BYTES + size, 2);
    writer_uint(&w, 0, 2); // UDP's checksum is optional
    writer_bytes(&w, datagram->packet.bytes, size);
    return w.size;
}

// Steps over the link's header, and says whether IPv4 may follow.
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
    return protocol == ETHER_IPV4;
}

// Steps up to a UDP datagram's payload, and returns the size that it should have. 0 for all else.
static size_t skip_headers(Reader *r, FrameKind kind, Address *source) {
    if (!skip_link(r, kind))
        return 0;
    const uint8_t first = reader_u8(r);
    const size_t ip_bytes = (size_t)(first & 15) * 4;
    reader_bytes(r, 5);
    const bool fragment = reader_u16(r) & IP_FRAGMENT_BITS;
    const uint8_t protocol = (uint8_t)reader_u16(r);
    if (first >> 4 != 4 || ip_bytes < IP_BYTES || fragment || protocol != IP_UDP)
        return 0;
    reader_bytes(r, 2);
    *source = address_from_ipv4(reader_u32(r));
    reader_bytes(r, 4 + ip_bytes - IP_BYTES + 4); // the destination, options and both ports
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
