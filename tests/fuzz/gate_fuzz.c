// All that a gate and a guest read: bare messages, sealed cargo, and packets and notices on the
// LAN. Whatever one guest or a stranger sends, another guest stays in.
#include "support/gateway.h"

#include <assert.h>

#define SECRET "k7mw2qx9hd4rt6bn"

typedef enum { TO_GATE, TO_GUEST, AS_CARGO, AS_GATES_CARGO, ON_LAN, AS_PACKET, TARGETS } Target;

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void send_as_cargo(Gateway *way, Channel *channel, Endpoint from, Endpoint to, Bytes bytes) {
    MessageBytes message;
    channel->loaded = (size_t)min_int((int)bytes.size, CARGO_MAX_BYTES);
    memcpy(channel->cargo, bytes.data, channel->loaded);
    channel_seal(channel, &message);
    gateway_post(way, from, to, message_bytes(&message));
}

static void feed(Gateway *way, Target target, Bytes bytes) {
    GatewayGuest *guest = &way->guests[0];
    const Endpoint gate = way->gates[0].at;
    Channel gates_end = guest->guest.channel;
    gates_end.end = END_GATE;
    gates_end.sent = gates_end.taken.newest;
    Packet packet = gateway_packet(way, "");
    const size_t head = target == AS_PACKET ? packet.size : 0;
    memcpy(packet.bytes + head, bytes.data, bytes.size);
    packet.size = head + bytes.size;
    if (target == TO_GATE)
        gateway_post(way, guest->at, gate, bytes);
    else if (target == TO_GUEST)
        gateway_post(way, gate, guest->at, bytes);
    else if (target == AS_CARGO)
        send_as_cargo(way, &guest->guest.channel, guest->at, gate, bytes);
    else if (target == AS_GATES_CARGO)
        send_as_cargo(way, &gates_end, gate, guest->at, bytes);
    else
        gateway_multicast(way, &packet, gate.address);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Gateway *way = gateway_create(GAME_PUBLIC, 1);
    gateway_invite(way, 0, gateway_open(way, 0, SECRET, 4), SECRET, false);
    const GatewayGuest *other = gateway_invite(way, 1, way->gates, SECRET, false);
    gateway_run(way, 60);
    for (Reader r = reader_of((Bytes){data, size}); r.left > 0 && !r.failed;) {
        const uint8_t choice = reader_u8(&r);
        feed(way, choice % TARGETS, reader_bytes(&r, reader_u8(&r)));
        gateway_run(way, choice < 240 ? GATEWAY_STEP_MS : 1100);
    }
    assert(guest_status(&other->guest).state == GUEST_IN);
    gateway_destroy(way);
    return 0;
}
