// What a LAN's interface does with datagrams. Each has a byte for how it came, one for the time
// since the last, and one for its size. No copy is copied, changed, or let through twice.
#include "base/util.h"
#include "proto/link.h"
#include "proto/sieve.h"

#include <assert.h>
#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

enum { OURS = WAYS, HOPS = 2 }; // in place of a way: the program sends it

typedef struct {
    Datagram datagram;
    Delivery delivery;
    WaySet copied;
} Turn;

static void put(void *context, Way way, const Packet *packet, int hops, bool relayed) {
    Turn *turn = context;
    if (!relayed)
        return;
    assert(!turn->delivery.relay_port && way != turn->delivery.way);
    assert(!(turn->copied & way_bit(way)));
    assert(hops > 0 && hops <= HOPS && hops <= turn->delivery.hops);
    assert(packet == &turn->datagram.packet);
    turn->copied |= way_bit(way);
}

static void take(Link *link, Sieve *sieve, Turn *turn, int64_t now_ms) {
    link_receive(link, &turn->datagram.packet, turn->delivery, now_ms);
    link_receive(link, &turn->datagram.packet, turn->delivery, now_ms);
    const bool first = sieve_passes(sieve, &turn->datagram, turn->delivery, now_ms);
    const bool again = sieve_passes(sieve, &turn->datagram, turn->delivery, now_ms);
    assert(!(first && again));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Turn turn;
    int64_t now_ms = 0;
    Sieve *sieve = allocate(1, sizeof *sieve);
    Link *link =
        link_create((LinkConfig){(1 << WAYS) - 1, RELAY_FIRST_PORT + 2, HOPS, &turn, put}, now_ms);
    for (Reader r = reader_of((Bytes){data, size}); r.left > 0 && !r.failed;) {
        const uint8_t how = reader_u8(&r), rank = how >> 5 & 3;
        now_ms += reader_u8(&r) * 8;
        const Bytes bytes = reader_bytes(&r, reader_u8(&r));
        turn = (Turn){.datagram = {now_ms, address_from_ipv4(how), {.size = bytes.size}},
                      .delivery = {(Way)(how & 3), how >> 2 & 3, how & 16,
                                   (uint16_t)(rank ? RELAY_FIRST_PORT + rank : 0)}};
        memcpy(turn.datagram.packet.bytes, bytes.data, bytes.size);
        if ((how & 3) != OURS) {
            take(link, sieve, &turn, now_ms);
            continue;
        }
        sieve_note_sent(sieve, &turn.datagram.packet, now_ms);
        const WaySet ways = link_ways_for(link, &turn.datagram.packet, now_ms);
        assert(ways & way_bit(WAY_IPV4));
        link_hail(link, now_ms);
    }
    link_destroy(link);
    free(sieve);
    return 0;
}
