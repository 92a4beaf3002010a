#include "gate/doors.h"

#include <sodium.h>

// A sealed packet would show in bzwho as a private game, so a notice seals only its one record.
enum { NOTICE_VARIANT = 0, RECORD_DOORS = 35, RECORD_MAX_BYTES = 255 };
enum { NONCE_AT = 12, SEALED_AT = PACKET_HEADER_BYTES + 2 };

int doors_find(const Doors *doors, Endpoint endpoint) {
    for (int i = 0; i < doors->count; i++)
        if (endpoint_equal(doors->each[i].endpoint, endpoint))
            return i;
    return -1;
}

static int oldest(const Doors *doors) {
    int found = 0;
    for (int i = 1; i < doors->count; i++)
        found = doors->noted_ms[i] < doors->noted_ms[found] ? i : found;
    return found;
}

bool doors_note(Doors *doors, const Door *door, int64_t now_ms) {
    const int known = doors_find(doors, door->endpoint);
    const int place = known >= 0                  ? known
                      : doors->count < DOORS_MOST ? doors->count++
                                                  : oldest(doors);
    const bool news = known < 0 || memcmp(&doors->each[place].pass, &door->pass, sizeof(Pass)) != 0;
    doors->each[place] = *door;
    doors->noted_ms[place] = now_ms;
    return news;
}

void doors_forget_before(Doors *doors, int64_t time_ms) {
    int kept = 0;
    for (int i = 0; i < doors->count; i++) {
        doors->each[kept] = doors->each[i];
        doors->noted_ms[kept] = doors->noted_ms[i];
        kept += doors->noted_ms[i] >= time_ms;
    }
    doors->count = kept;
}

void doors_write_notice(const Door *doors, int count, const GameKey *key, PlayerId sender,
                        uint32_t sequence, Packet *out) {
    uint8_t plain[RECORD_MAX_BYTES - PACKET_SEAL_BYTES];
    Writer items = {.data = plain, .capacity = sizeof plain};
    for (int i = 0; i < count; i++)
        item_write(&items, &(Item){ITEM_DOOR, .door = doors[i]});
    Writer w = packet_begin(
        out, &(Header){.key_id = key->id, NOTICE_VARIANT, .sender = sender, .sequence = sequence});
    writer_uint(&w, RECORD_DOORS, 1);
    writer_uint(&w, items.size + PACKET_SEAL_BYTES, 1);
    crypto_aead_chacha20poly1305_ietf_encrypt(out->bytes + SEALED_AT, NULL, plain, items.size,
                                              out->bytes, SEALED_AT, NULL, out->bytes + NONCE_AT,
                                              key->secret);
    out->size = SEALED_AT + items.size + PACKET_SEAL_BYTES;
}

bool doors_is_notice(Bytes packet) {
    Header header;
    return packet_header(packet, &header) && !header.sealed && header.variant == NOTICE_VARIANT &&
           packet.size >= SEALED_AT && packet.data[PACKET_HEADER_BYTES] == RECORD_DOORS;
}

bool doors_open_notice(Bytes packet, const GameKey *key, Packet *scratch, Reader *items) {
    if (!doors_is_notice(packet) ||
        crypto_aead_chacha20poly1305_ietf_decrypt(
            scratch->bytes, NULL, NULL, packet.data + SEALED_AT, packet.size - SEALED_AT,
            packet.data, SEALED_AT, packet.data + NONCE_AT, key->secret) != 0)
        return false;
    scratch->size = packet.size - SEALED_AT - PACKET_SEAL_BYTES;
    *items = reader_of(packet_bytes(scratch));
    return true;
}
