#include "proto/frame.h"
#include "support/check.h"

static const Address six = {{0x20, 0x01, 0x0d, 0xb8, [15] = 1}};

static Datagram datagram_from(Address source) {
    Datagram datagram = {.source = source};
    datagram.packet.size = packet_begin(&datagram.packet, &(Header){.sender = 7}).size;
    return datagram;
}

// Wraps a packet, checks that it comes back, and returns the source in its IPv4 header.
static uint32_t written_source(Address source) {
    const Datagram datagram = datagram_from(source);
    uint8_t frame[FRAME_MAX_BYTES];
    const Bytes written = {frame, frame_wrap(frame, &datagram, (Endpoint){.port = 1})};
    Datagram again;
    assert_true(frame_unwrap(FRAME_RAW, written, &again));
    assert_true(address_equal(again.source, source));
    assert_int_equal(frame[0] >> 4, 4);
    uint32_t sum = 0;
    for (Reader r = reader_of((Bytes){frame, (frame[0] & 15U) * 4}); r.left > 0;)
        sum += reader_u16(&r);
    assert_int_equal(sum % 0xffff, 0);
    return reader_u32(&(Reader){.next = frame + 12, .left = 4});
}

TEST(an_ipv6_source_survives_in_an_ipv4_frame_and_has_a_stand_in_of_its_own) {
    Address other = six;
    other.bytes[15]++;
    assert_int_equal(written_source(address_from_ipv4(0xc0000201)), 0xc0000201);
    assert_int_equal(written_source(six) >> 28, 0xf);
    assert_int_not_equal(written_source(six), written_source(other));
}

TEST(a_captured_ipv6_frame_is_read_only_if_it_is_whole_and_holds_udp) {
    enum { NEXT_HEADER_AT = 14 + 6 };
    const Packet packet = datagram_from(six).packet;
    uint8_t frame[200] = {0};
    Writer w = {.data = frame, .capacity = sizeof frame, .size = 12};
    writer_uint(&w, 0x86dd60000000, 6);
    writer_uint(&w, 8 + packet.size, 2);
    writer_uint(&w, 17 << 8 | 1, 2);
    writer_bytes(&w, six.bytes, sizeof six.bytes);
    w.size += sizeof(Address) + 4;
    writer_uint(&w, (8 + packet.size) << 16, 4);
    writer_bytes(&w, packet.bytes, packet.size);
    Datagram got;
    for (size_t size = 0; size < w.size; size++) {
        assert_false(frame_unwrap(FRAME_ETHERNET, (Bytes){frame, size}, &got));
        assert_true(frame_is_cut(FRAME_ETHERNET, (Bytes){frame, size}));
    }
    assert_true(frame_unwrap(FRAME_ETHERNET, (Bytes){frame, w.size}, &got));
    assert_string_equal(address_text(got.source).text, "2001:db8::1");
    assert_int_equal(got.packet.size, packet.size);
    frame[NEXT_HEADER_AT] = 6;
    assert_false(frame_unwrap(FRAME_ETHERNET, (Bytes){frame, w.size}, &got));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_ipv6_source_survives_in_an_ipv4_frame_and_has_a_stand_in_of_its_own),
        cmocka_unit_test(a_captured_ipv6_frame_is_read_only_if_it_is_whole_and_holds_udp),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
