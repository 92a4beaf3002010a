#include "proto/sieve.h"

#include "base/allowance.h"

enum { SOURCE_MS = 2000 }; // an address that is silent for so long gives way to any other

static SieveSender *sender_of(Sieve *sieve, PlayerId id, int64_t now_ms, bool *is_new) {
    SieveSender *sender = &sieve->senders[senders_note(&sieve->places, id, now_ms, is_new)];
    if (*is_new)
        *sender = (SieveSender){.source.heard_ms = NEVER_MS};
    return sender;
}

void sieve_note_sent(Sieve *sieve, const Packet *packet, int64_t now_ms) {
    Header header;
    bool is_new = false;
    if (packet_header(packet_bytes(packet), &header))
        prints_add(&sender_of(sieve, header.sender, now_ms, &is_new)->sent, &header, packet);
}

// A sender's own before a relay's, a LAN's before loopback, and then the least, which is IPv4's.
static bool is_as_good(const SieveSource *heard, const SieveSource *known) {
    if (heard->relayed != known->relayed)
        return known->relayed;
    if (address_is_loopback(heard->address) != address_is_loopback(known->address))
        return address_is_loopback(known->address);
    return memcmp(&heard->address, &known->address, sizeof(Address)) <= 0;
}

bool sieve_passes(Sieve *sieve, Datagram *datagram, Delivery delivery, int64_t now_ms) {
    const Packet *packet = &datagram->packet;
    const SieveSource heard = {datagram->source, delivery.relay_port != 0, now_ms};
    Header header;
    // What a relay on this machine hears is heard here too, and its copy would look like a
    // lodger's.
    if (!packet_header(packet_bytes(packet), &header) || (heard.relayed && delivery.local))
        return false;
    bool is_new = false;
    SieveSender *sender = sender_of(sieve, header.sender, now_ms, &is_new);
    // A stranger's own packet may be next in the queue, and a peer keeps to the first address.
    if (heard.relayed && (is_new || prints_hold(&sender->sent, &header, packet)))
        return false;
    if (now_ms - sender->source.heard_ms >= SOURCE_MS || is_as_good(&heard, &sender->source))
        sender->source = heard;
    datagram->source = sender->source.address;
    return prints_add(&sender->passed, &header, packet);
}
