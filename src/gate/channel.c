#include "gate/channel.h"

#include <sodium.h>

enum { HEAD_BYTES = 16, SEAL_BYTES = crypto_aead_chacha20poly1305_ietf_ABYTES };
_Static_assert(HEAD_BYTES + CARGO_MAX_BYTES + SEAL_BYTES == MESSAGE_MAX_BYTES, "full cargo fits");

typedef struct {
    uint8_t bytes[crypto_aead_chacha20poly1305_ietf_NPUBBYTES];
} Nonce;

static Nonce nonce_of(ChannelEnd sender, uint32_t number) {
    Nonce nonce;
    Writer w = {.data = nonce.bytes, .capacity = sizeof nonce.bytes};
    writer_uint(&w, sender, 8);
    writer_uint(&w, number, 4);
    return nonce;
}

Channel channel_make(ChannelEnd end, uint64_t id, const Pass *pass, Ticket guest) {
    Channel channel = {.id = id, .end = end};
    uint8_t both[sizeof guest.bytes + sizeof id];
    Writer w = {.data = both, .capacity = sizeof both};
    writer_bytes(&w, guest.bytes, sizeof guest.bytes);
    writer_uint(&w, id, sizeof id);
    crypto_generichash(channel.key, sizeof channel.key, both, sizeof both, pass->bytes,
                       sizeof pass->bytes);
    return channel;
}

bool channel_load(Channel *channel, const Item *item) {
    Writer w = {.data = channel->cargo, .capacity = sizeof channel->cargo, .size = channel->loaded};
    const bool fits = item_write(&w, item);
    channel->loaded = w.size;
    return fits;
}

void channel_seal(Channel *channel, MessageBytes *out) {
    const Nonce nonce = nonce_of(channel->end, ++channel->sent);
    message_write(&(Message){MESSAGE_CARGO, .channel = channel->id, .number = channel->sent}, out);
    crypto_aead_chacha20poly1305_ietf_encrypt(out->bytes + HEAD_BYTES, NULL, channel->cargo,
                                              channel->loaded, out->bytes, HEAD_BYTES, NULL,
                                              nonce.bytes, channel->key);
    out->size += channel->loaded + SEAL_BYTES;
    channel->loaded = 0;
}

bool channel_open(Channel *channel, const Message *message, MessageBytes *scratch, Reader *items) {
    const Bytes whole = message->whole;
    const Nonce nonce = nonce_of(channel->end == END_GATE ? END_GUEST : END_GATE, message->number);
    if (!channel->id || message->channel != channel->id ||
        crypto_aead_chacha20poly1305_ietf_decrypt(
            scratch->bytes, NULL, NULL, whole.data + HEAD_BYTES, whole.size - HEAD_BYTES,
            whole.data, HEAD_BYTES, nonce.bytes, channel->key) != 0 ||
        !sequence_window_note(&channel->taken, message->number))
        return false;
    scratch->size = whole.size - HEAD_BYTES - SEAL_BYTES;
    *items = reader_of(message_bytes(scratch));
    return true;
}
