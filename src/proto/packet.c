#include "proto/packet.h"

#include <sodium.h>

enum { MAGIC = 0x425a, VERSION = 1, FLAG_SEALED = 1 };
enum { FLAGS_AT = 3, NONCE_AT = 12 }; // the nonce is the sender and the sequence number
enum { ARGON_PASSES = 2, ARGON_BYTES = 64 << 20, WINDOW = 64 };

// The first four bytes of a 16-byte BLAKE2b under the game's secret.
static uint32_t keyed_name(const GameKey *key, Bytes message) {
    uint8_t hash[16];
    crypto_generichash(hash, sizeof hash, message.data, message.size, key->secret,
                       sizeof key->secret);
    return reader_u32(&(Reader){.next = hash, .left = sizeof hash});
}

bool game_key_derive(GameKey *out, GameKind kind, const char *text) {
    // Players share nothing but the key, so the salt has to be fixed.
    static const char salt[] = "bz private game.";
    _Static_assert(sizeof salt - 1 == crypto_pwhash_SALTBYTES, "the salt's length is set");
    if (sodium_init() < 0)
        return false;
    *out = (GameKey){.sealed = kind == GAME_PRIVATE};
    const Bytes key = bytes_of_text(kind == GAME_OPEN ? "" : text);
    if (!out->sealed)
        crypto_generichash(out->secret, sizeof out->secret, key.data, key.size, NULL, 0);
    else if (crypto_pwhash(out->secret, sizeof out->secret, text, key.size, (const uint8_t *)salt,
                           ARGON_PASSES, ARGON_BYTES, crypto_pwhash_ALG_ARGON2ID13) != 0)
        return false;
    out->id = keyed_name(out, bytes_of_text("key"));
    return true;
}

uint32_t game_variant(const GameKey *key, const GameSpec *spec) {
    uint8_t bytes[9];
    Writer w = {.data = bytes, .capacity = sizeof bytes};
    writer_uint(&w, (unsigned)(spec->fast | spec->noflag << 1), 1);
    writer_uint(&w, spec->arena.hash, 4);
    writer_uint(&w, spec->rules.hash, 4);
    return keyed_name(key, (Bytes){bytes, w.size});
}

Writer packet_begin(Packet *packet, const Header *header) {
    Writer w = {.data = packet->bytes, .capacity = PACKET_MAX_BYTES - PACKET_SEAL_BYTES};
    writer_uint(&w, MAGIC, 2);
    writer_uint(&w, VERSION, 1);
    writer_uint(&w, header->sealed ? FLAG_SEALED : 0, 1);
    writer_uint(&w, header->key_id, 4);
    writer_uint(&w, header->variant, 4);
    writer_uint(&w, header->sender, 8);
    writer_uint(&w, header->sequence, 4);
    writer_uint(&w, header->clock_ms, 4);
    return w;
}

void packet_end(Packet *packet, const Writer *records, const GameKey *key) {
    packet->size = records->size;
    if (!(packet->bytes[FLAGS_AT] & FLAG_SEALED))
        return;
    uint8_t *body = packet->bytes + PACKET_HEADER_BYTES;
    crypto_aead_chacha20poly1305_ietf_encrypt(body, NULL, body, packet->size - PACKET_HEADER_BYTES,
                                              packet->bytes, PACKET_HEADER_BYTES, NULL,
                                              packet->bytes + NONCE_AT, key->secret);
    packet->size += PACKET_SEAL_BYTES;
}

bool packet_header(Bytes datagram, Header *out) {
    Reader r = reader_of(datagram);
    const uint16_t magic = reader_u16(&r);
    const uint8_t version = reader_u8(&r);
    out->sealed = reader_u8(&r) & FLAG_SEALED;
    out->key_id = reader_u32(&r);
    out->variant = reader_u32(&r);
    out->sender = reader_uint(&r, 8);
    out->sequence = reader_u32(&r);
    out->clock_ms = reader_u32(&r);
    return !r.failed && magic == MAGIC && version == VERSION && out->sender != 0 &&
           datagram.size <= PACKET_MAX_BYTES;
}

bool packet_open(Bytes datagram, const Header *header, const GameKey *key, Packet *scratch,
                 Reader *records) {
    const Bytes body = {datagram.data + PACKET_HEADER_BYTES, datagram.size - PACKET_HEADER_BYTES};
    if (!header->sealed) {
        *records = reader_of(body);
        return true;
    }
    if (!key || !key->sealed || key->id != header->key_id ||
        crypto_aead_chacha20poly1305_ietf_decrypt(scratch->bytes, NULL, NULL, body.data, body.size,
                                                  datagram.data, PACKET_HEADER_BYTES,
                                                  datagram.data + NONCE_AT, key->secret) != 0)
        return false;
    scratch->size = body.size - PACKET_SEAL_BYTES;
    *records = reader_of(packet_bytes(scratch));
    return true;
}

bool sequence_window_note(SequenceWindow *window, uint32_t sequence) {
    if (window->span == 0) {
        *window = (SequenceWindow){.newest = sequence, .span = 1, .seen = 1};
        return true;
    }
    if (sequence > window->newest) {
        const uint32_t ahead = sequence - window->newest;
        window->seen = ahead < WINDOW ? window->seen << ahead | 1 : 1;
        window->span = ahead < WINDOW ? min_int(window->span + (int)ahead, WINDOW) : WINDOW;
        window->newest = sequence;
        return true;
    }
    const uint32_t behind = window->newest - sequence;
    if (behind >= WINDOW || window->seen >> behind & 1)
        return false;
    window->seen |= UINT64_C(1) << behind;
    window->span = max_int(window->span, (int)behind + 1);
    return true;
}

int sequence_window_loss_percent(const SequenceWindow *window) {
    const int lost = window->span - __builtin_popcountll(window->seen);
    return window->span ? 100 * lost / window->span : 0;
}
