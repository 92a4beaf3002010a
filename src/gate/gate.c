#include "gate/gate.h"

#include "base/allowance.h"
#include "gate/channel.h"

#include <sodium.h>
#include <stdlib.h>

enum {
    COOKIE_MS = 8000, // a cookie is good in the period that it was made in, and the next
    NOTICE_MS = 1000,
    DOORS_MS = 2000,
    PLAYED_MS = 2000,
    REMEMBERED_PACKETS = 1 << 15,
};

typedef struct {
    Channel channel; // with no id, the seat is free
    Ticket guest;
    Route route;
    bool has_secret;
    int64_t heard_ms, status_ms, doors_ms;
    int64_t spent_until; // its allowance, by a clock that counts bytes
    int64_t muted_until_ms;
} GuestSeat;

struct Gate {
    GateConfig config;
    PlayerId id; // for its notices
    uint32_t notices;
    uint64_t channels;
    int64_t now_ms, noticed_ms, played_ms;
    int own_count;
    Door own[DOORS_OF_A_GATE];
    Doors doors; // of every gate, this one too
    uint64_t forwarded[REMEMBERED_PACKETS];
    GuestSeat seats[GATE_MAX_GUESTS];
};

#define EACH_SEAT(seat, gate)                                                                      \
    for (GuestSeat * (seat) = (gate)->seats; (seat) < (gate)->seats + GATE_MAX_GUESTS; (seat)++)

bool route_equal(const Route *a, const Route *b) {
    return endpoint_equal(a->far, b->far) && address_equal(a->near, b->near) &&
           a->interface == b->interface && a->connection == b->connection;
}

// What nobody else can work out.
static Ticket derive(const Gate *gate, Bytes from) {
    Ticket ticket;
    crypto_generichash(ticket.bytes, sizeof ticket.bytes, from.data, from.size,
                       gate->config.entropy, sizeof gate->config.entropy);
    return ticket;
}

static uint64_t fresh_id(Gate *gate) {
    const uint64_t count = gate->channels++;
    const Ticket ticket = derive(gate, (Bytes){(const uint8_t *)&count, sizeof count});
    return reader_uint(&(Reader){.next = ticket.bytes, .left = sizeof ticket.bytes}, 8) | 1;
}

static Ticket cookie_for(const Gate *gate, const Route *route, int64_t time_ms) {
    uint8_t bytes[32];
    Writer w = {.data = bytes, .capacity = sizeof bytes};
    writer_bytes(&w, route->far.address.bytes, sizeof route->far.address.bytes);
    writer_uint(&w, route->far.port, 2);
    writer_uint(&w, route->connection, 4);
    writer_uint(&w, (uint64_t)(time_ms / COOKIE_MS), 8);
    return derive(gate, (Bytes){bytes, w.size});
}

static void dispatch(Gate *gate, GuestSeat *seat) {
    MessageBytes message;
    channel_seal(&seat->channel, &message);
    gate->config.to_outside(gate->config.context, (int)(seat - gate->seats), &seat->route,
                            message_bytes(&message));
    if (seat->channel.sent == UINT32_MAX) // it will be asked to say hello again
        seat->channel.id = 0;
}

static void load(Gate *gate, GuestSeat *seat, const Item *item) {
    if (!seat->channel.id || channel_load(&seat->channel, item))
        return;
    dispatch(gate, seat);
    channel_load(&seat->channel, item);
}

Gate *gate_create(const GateConfig *config) {
    Gate *gate = allocate(1, sizeof *gate);
    gate->config = *config;
    gate->id = fresh_id(gate);
    gate->noticed_ms = gate->played_ms = NEVER_MS;
    return gate;
}

void gate_destroy(Gate *gate) {
    EACH_SEAT(seat, gate) {
        load(gate, seat, &(Item){.type = ITEM_GOODBYE});
        if (seat->channel.id)
            dispatch(gate, seat);
    }
    free(gate);
}

void gate_set_doors(Gate *gate, const Endpoint *endpoints, int count) {
    gate->own_count = min_int(count, DOORS_OF_A_GATE);
    for (int i = 0; i < gate->own_count; i++)
        gate->own[i] = (Door){endpoints[i], gate->config.pass};
}

int gate_guest_count(const Gate *gate) {
    int count = 0;
    for (int i = 0; i < GATE_MAX_GUESTS; i++)
        count += gate->seats[i].channel.id != 0;
    return count;
}

const Doors *gate_doors(const Gate *gate) {
    return &gate->doors;
}

static void note_door(Gate *gate, const Door *door) {
    if (!doors_note(&gate->doors, door, gate->now_ms))
        return;
    gate->noticed_ms = NEVER_MS; // a gate that is new knows of no other
    EACH_SEAT(seat, gate) {
        seat->doors_ms = NEVER_MS;
    }
}

// Whether a packet is of this game, and has not come before. The content counts too, so that a
// forgery cannot take the place of the true packet.
static bool is_to_forward(Gate *gate, Bytes packet) {
    const GameKey *key = &gate->config.key;
    Header header;
    if (!packet_header(packet, &header) || header.key_id != key->id ||
        header.sealed != key->sealed || doors_is_notice(packet) ||
        !packet_open(packet, &header, key, &(Packet){0}, &(Reader){0}))
        return false;
    const uint32_t hash = bytes_hash(packet);
    const uint64_t print = header.sender ^ ((uint64_t)header.sequence << 32 | hash);
    uint64_t *remembered = &gate->forwarded[hash % REMEMBERED_PACKETS];
    if (*remembered == print)
        return false;
    *remembered = print;
    gate->played_ms = gate->now_ms;
    return true;
}

// A guest hears its own packets too, as on a LAN.
static void to_guests(Gate *gate, Item item) {
    EACH_SEAT(seat, gate) {
        load(gate, seat, &item);
    }
}

void gate_hear_lan(Gate *gate, const Datagram *datagram) {
    const Bytes packet = packet_bytes(&datagram->packet);
    Packet scratch;
    Reader items = {0};
    if (is_to_forward(gate, packet))
        to_guests(gate, item_of_packet(packet, datagram->source));
    else if (doors_open_notice(packet, &gate->config.key, &scratch, &items))
        for (Item item; item_next(&items, &item);)
            if (item.type == ITEM_DOOR)
                note_door(gate, &item.door);
}

// All of a guest's packets pass or none do, for a player who is half heard upsets a game.
static bool is_within_allowance(const Gate *gate, GuestSeat *seat, size_t size) {
    const int cost = max_int((int)size, GUEST_LEAST_PACKET_BYTES);
    const Allowance allowance = {cost, GUEST_BURST_S * GUEST_BYTES_A_SECOND / cost};
    if (!allowance_take(allowance, &seat->spent_until, gate->now_ms * GUEST_BYTES_A_SECOND / 1000))
        seat->muted_until_ms = gate->now_ms + GUEST_MUTED_MS;
    return gate->now_ms >= seat->muted_until_ms;
}

static void take_packet(Gate *gate, GuestSeat *seat, Bytes bytes) {
    if (!is_within_allowance(gate, seat, bytes.size) || !is_to_forward(gate, bytes))
        return;
    Packet packet = {.size = bytes.size};
    memcpy(packet.bytes, bytes.data, bytes.size);
    gate->config.to_lan(gate->config.context, &packet);
    to_guests(gate, item_of_packet(bytes, (Address){{0}}));
}

static void take_cargo(Gate *gate, GuestSeat *seat, const Message *message) {
    MessageBytes scratch;
    Reader items;
    if (!channel_open(&seat->channel, message, &scratch, &items))
        return;
    seat->heard_ms = gate->now_ms;
    for (Item item; seat->channel.id && item_next(&items, &item);)
        if (item.type == ITEM_PACKET)
            take_packet(gate, seat, item.packet);
        else if (item.type == ITEM_GOODBYE)
            seat->channel.id = 0;
}

// A stranger is never sent more than it sent, so the gate amplifies nothing.
static void answer(const Gate *gate, const Route *route, const Message *asked, Message message) {
    MessageBytes bytes;
    message_write(&message, &bytes);
    if (bytes.size <= asked->whole.size)
        gate->config.to_outside(gate->config.context, GATE_NO_SEAT, route, message_bytes(&bytes));
}

// The one that this guest or this route has had, with what is left of its allowance, or else a free
// one. NULL if the gate is full.
static GuestSeat *seat_for(Gate *gate, const Route *route, Ticket guest) {
    const bool full = gate_guest_count(gate) >= gate->config.most_guests;
    GuestSeat *spare = NULL;
    EACH_SEAT(seat, gate) {
        if ((seat->channel.id || !full) &&
            (ticket_equal(seat->guest, guest) || route_equal(&seat->route, route)))
            return seat;
        spare = spare || seat->channel.id ? spare : seat;
    }
    if (!full)
        *spare = (GuestSeat){.spent_until = NEVER_MS, .muted_until_ms = NEVER_MS};
    return full ? NULL : spare;
}

static void let_in(Gate *gate, GuestSeat *seat, const Route *route, Ticket guest, bool has_secret) {
    if (!seat->channel.id || !route_equal(&seat->route, route) ||
        !ticket_equal(seat->guest, guest) || seat->has_secret != has_secret) {
        seat->channel = channel_make(END_GATE, fresh_id(gate),
                                     has_secret ? &gate->config.pass : &(Pass){{0}}, guest);
        seat->guest = guest;
        seat->route = *route;
        seat->has_secret = has_secret;
    }
    seat->heard_ms = gate->now_ms;
    seat->status_ms = seat->doors_ms = NEVER_MS;
}

static void take_hello(Gate *gate, const Route *route, const Message *hello) {
    const GateConfig *config = &gate->config;
    const bool has_secret = !ticket_equal(hello->proof, (Ticket){{0}});
    Message refusal = {MESSAGE_REFUSAL, .guest = hello->guest, .refusal = REFUSED_FULL};
    GuestSeat *seat = NULL;
    if (has_secret &&
        !ticket_equal(hello->proof, pass_proof(&config->pass, hello->guest, hello->cookie)))
        refusal.refusal = REFUSED_WRONG_SECRET;
    else if (!has_secret && !(config->trusts_neighbours &&
                              config->is_neighbour(config->context, route->far.address)))
        refusal.refusal = REFUSED_NO_SECRET;
    else
        seat = seat_for(gate, route, hello->guest);
    if (seat)
        let_in(gate, seat, route, hello->guest, has_secret);
    else
        answer(gate, route, hello, refusal);
}

static GuestSeat *seat_on(Gate *gate, const Route *route, uint64_t channel) {
    EACH_SEAT(seat, gate) {
        if (channel && seat->channel.id == channel && route_equal(&seat->route, route))
            return seat;
    }
    return NULL;
}

// Nothing is kept of anyone until a cookie has come back, which proves the address. Cargo from an
// unknown address gets one too: its guest has moved, or has been given up.
void gate_hear_outside(Gate *gate, const Route *route, Bytes bytes, int64_t now_ms) {
    Message message;
    gate->now_ms = now_ms;
    if (!message_read(bytes, &message) ||
        (message.type != MESSAGE_HELLO && message.type != MESSAGE_CARGO))
        return;
    GuestSeat *seat = seat_on(gate, route, message.channel);
    if (seat) {
        take_cargo(gate, seat, &message);
        return;
    }
    const Ticket cookie = cookie_for(gate, route, now_ms);
    if (message.type == MESSAGE_HELLO &&
        (ticket_equal(message.cookie, cookie) ||
         ticket_equal(message.cookie, cookie_for(gate, route, now_ms - COOKIE_MS))))
        take_hello(gate, route, &message);
    else
        answer(gate, route, &message, (Message){MESSAGE_COOKIE, .cookie = cookie});
}

void gate_lose_route(Gate *gate, const Route *route) {
    EACH_SEAT(seat, gate) {
        if (route_equal(&seat->route, route))
            seat->channel.id = 0;
    }
}

static void give_notice(Gate *gate) {
    Packet notice;
    for (int i = 0; i < gate->own_count; i++)
        note_door(gate, &gate->own[i]);
    doors_forget_before(&gate->doors, gate->now_ms - GATE_SILENCE_MS);
    doors_write_notice(gate->own, gate->own_count, &gate->config.key, gate->id, ++gate->notices,
                       &notice);
    gate->config.to_lan(gate->config.context, &notice);
    gate->noticed_ms = gate->now_ms;
}

static void look_after(Gate *gate, GuestSeat *seat) {
    const int64_t now_ms = gate->now_ms;
    if (now_ms - seat->status_ms >= GATE_BEAT_MS) {
        seat->status_ms = now_ms;
        load(gate, seat,
             &(Item){ITEM_STATUS, .game = gate->config.game,
                     .played = now_ms - gate->played_ms < PLAYED_MS,
                     .muted = now_ms < seat->muted_until_ms});
    }
    if (now_ms - seat->doors_ms >= DOORS_MS) {
        seat->doors_ms = now_ms;
        for (int i = 0; i < gate->doors.count; i++)
            load(gate, seat, &(Item){ITEM_DOOR, .door = gate->doors.each[i]});
    }
    if (seat->channel.id && seat->channel.loaded > 0)
        dispatch(gate, seat);
}

void gate_advance(Gate *gate, int64_t now_ms) {
    gate->now_ms = now_ms;
    if (now_ms - gate->noticed_ms >= NOTICE_MS)
        give_notice(gate);
    EACH_SEAT(seat, gate) {
        if (now_ms - seat->heard_ms >= GATE_SILENCE_MS)
            seat->channel.id = 0;
        if (seat->channel.id)
            look_after(gate, seat);
    }
}
