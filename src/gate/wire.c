#include "gate/wire.h"

#include "proto/codec.h"

#include <sodium.h>

enum { MAGIC_AND_VERSION = 0x424701, REFUSALS = 3, GAME_KINDS = 3, ITEM_HEAD_BYTES = 3 };

static void code_ticket(Codec *c, Ticket *ticket) {
    code_bytes(c, ticket->bytes, sizeof ticket->bytes);
}

static bool code_message(Codec *c, Message *message) {
    const bool ours = code_uint(c, MAGIC_AND_VERSION, 3) == MAGIC_AND_VERSION;
    message->type = (MessageType)code_uint(c, message->type, 1);
    switch (message->type) {
    case MESSAGE_HELLO:
        code_ticket(c, &message->guest);
        code_ticket(c, &message->cookie);
        code_ticket(c, &message->proof);
        return ours;
    case MESSAGE_COOKIE:
        code_ticket(c, &message->cookie);
        return ours;
    case MESSAGE_REFUSAL:
        code_ticket(c, &message->guest);
        message->refusal = code_choice(c, message->refusal, REFUSALS);
        return ours;
    case MESSAGE_CARGO:
        message->channel = code_uint(c, message->channel, 8);
        message->number = (uint32_t)code_uint(c, message->number, 4);
        return ours;
    }
    return false;
}

bool message_read(Bytes bytes, Message *out) {
    Codec c = {.in = reader_of(bytes)};
    *out = (Message){.whole = bytes};
    return bytes.size <= MESSAGE_MAX_BYTES && code_message(&c, out) && !c.in.failed;
}

void message_write(const Message *message, MessageBytes *out) {
    Writer w = {.data = out->bytes, .capacity = sizeof out->bytes};
    Message copy = *message;
    code_message(&(Codec){.out = &w}, &copy);
    out->size = w.size;
}

Pass pass_of_secret(const char *secret) {
    Pass pass = {{0}};
    if (*secret)
        crypto_generichash(pass.bytes, sizeof pass.bytes, (const uint8_t *)secret, strlen(secret),
                           NULL, 0);
    return pass;
}

Ticket pass_proof(const Pass *pass, Ticket guest, Ticket cookie) {
    const Ticket both[] = {guest, cookie};
    Ticket proof = {{0}};
    if (!sodium_is_zero(pass->bytes, sizeof pass->bytes))
        crypto_generichash(proof.bytes, sizeof proof.bytes, (const uint8_t *)both, sizeof both,
                           pass->bytes, sizeof pass->bytes);
    return proof;
}

bool ticket_equal(Ticket a, Ticket b) {
    return sodium_memcmp(a.bytes, b.bytes, sizeof a.bytes) == 0;
}

Item item_of_packet(Bytes packet, Address source) {
    return (Item){address_is_this_process(source) ? ITEM_PACKET
                  : address_is_ipv6(source)       ? ITEM_PACKET_IPV6
                                                  : ITEM_PACKET_IPV4,
                  .packet = packet, .source = source};
}

// It takes up the rest of its item.
static bool code_packet(Codec *c, Bytes *packet) {
    if (c->out)
        writer_bytes(c->out, packet->data, packet->size);
    else
        *packet = reader_bytes(&c->in, c->in.left);
    return packet->size <= PACKET_MAX_BYTES;
}

static bool code_item(Codec *c, Item *item) {
    Endpoint *endpoint = &item->door.endpoint;
    switch (item->type) {
    case ITEM_PACKET:
        return code_packet(c, &item->packet);
    case ITEM_PACKET_IPV4:
        item->source = address_from_ipv4((uint32_t)code_uint(c, address_to_ipv4(item->source), 4));
        return code_packet(c, &item->packet);
    case ITEM_PACKET_IPV6:
        code_bytes(c, item->source.bytes, sizeof item->source.bytes);
        return code_packet(c, &item->packet);
    case ITEM_STATUS:
        code_two_bits(c, &item->played, &item->muted);
        item->game.kind = code_choice(c, item->game.kind, GAME_KINDS);
        item->game.key_id = (uint32_t)code_uint(c, item->game.key_id, 4);
        code_text(c, item->game.key, sizeof item->game.key);
        return true;
    case ITEM_DOOR:
        code_bytes(c, endpoint->address.bytes, sizeof endpoint->address.bytes);
        endpoint->port = (uint16_t)code_uint(c, endpoint->port, 2);
        code_bytes(c, item->door.pass.bytes, sizeof item->door.pass.bytes);
        return true;
    case ITEM_GOODBYE:
        return true;
    }
    return false;
}

bool item_write(Writer *cargo, const Item *item) {
    const size_t room = cargo->capacity - cargo->size;
    if (room < ITEM_HEAD_BYTES)
        return false;
    Writer body = {.data = cargo->data + cargo->size + ITEM_HEAD_BYTES,
                   .capacity = room - ITEM_HEAD_BYTES};
    Item copy = *item;
    if (!code_item(&(Codec){.out = &body}, &copy) || body.failed)
        return false;
    writer_uint(cargo, item->type, 1);
    writer_uint(cargo, body.size, 2);
    cargo->size += body.size;
    return true;
}

bool item_next(Reader *cargo, Item *out) {
    while (cargo->left > 0) {
        *out = (Item){.type = reader_u8(cargo)};
        Codec c = {.in = reader_of(reader_bytes(cargo, reader_u16(cargo)))};
        if (cargo->failed)
            return false;
        if (code_item(&c, out) && !c.in.failed)
            return true;
    }
    return false;
}
