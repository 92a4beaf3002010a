#include "gate/guest.h"

#include "base/allowance.h"

enum {
    DOUBT_MS = 4 * GATE_BEAT_MS, // of silence, before it looks for another gate
    KNOCK_MS = 200,
    IDLE_KNOCK_MS = 1000, // once it has gone unanswered for long
    COURT_MS = 1000,
    SHUN_MS = 2000,
    ANSWER_MS = 4000,
    LONGEST_STEP_MS = 500,
};

static bool has_gate(const Guest *guest) {
    return guest->open && guest->now_ms - guest->heard_ms < DOUBT_MS;
}

static bool is_courting(const Guest *guest) {
    return guest->now_ms - guest->courted_ms < COURT_MS;
}

static bool courts(const Guest *guest, Endpoint endpoint) {
    return guest->courted_ms != NEVER_MS && endpoint_equal(guest->courted.endpoint, endpoint);
}

// Time in which the program did not run is no evidence against the gate.
static void set_clock(Guest *guest, int64_t now_ms) {
    if (now_ms - guest->now_ms > LONGEST_STEP_MS)
        guest->heard_ms += now_ms - guest->now_ms - LONGEST_STEP_MS;
    guest->now_ms = now_ms;
}

void guest_init(Guest *guest, GuestConfig config, int64_t now_ms) {
    *guest = (Guest){config, .now_ms = now_ms, .heard_ms = now_ms, .knocked_ms = NEVER_MS,
                     .courted_ms = NEVER_MS};
}

static void dispatch(Guest *guest) {
    MessageBytes message;
    channel_seal(&guest->channel, &message);
    guest->config.send(guest->config.context, guest->gate, message_bytes(&message));
    guest->sent_ms = guest->now_ms;
}

static void load(Guest *guest, const Item *item) {
    if (channel_load(&guest->channel, item))
        return;
    dispatch(guest);
    channel_load(&guest->channel, item);
}

void guest_say_goodbye(Guest *guest) {
    if (!guest->open)
        return;
    load(guest, &(Item){.type = ITEM_GOODBYE});
    dispatch(guest);
    guest->open = false;
}

void guest_send(Guest *guest, const Packet *packet) {
    if (guest->open)
        load(guest, &(Item){ITEM_PACKET, .packet = packet_bytes(packet)});
}

static void knock(const Guest *guest, Endpoint endpoint) {
    Message hello = {MESSAGE_HELLO, .guest = guest->config.id};
    MessageBytes bytes;
    if (is_courting(guest) && courts(guest, endpoint)) {
        hello.cookie = guest->cookie;
        hello.proof = pass_proof(&guest->courted.pass, hello.guest, hello.cookie);
    }
    message_write(&hello, &bytes);
    guest->config.send(guest->config.context, endpoint, message_bytes(&bytes));
}

// From the gate that it is in, a cookie means that its own address has changed.
static void take_cookie(Guest *guest, Endpoint from, Ticket cookie) {
    const int door = doors_find(&guest->doors, from);
    if (door < 0 || guest->now_ms < guest->shunned_until_ms[door] ||
        (has_gate(guest) && !endpoint_equal(from, guest->gate)) ||
        (is_courting(guest) && !courts(guest, from)))
        return;
    if (!is_courting(guest))
        guest->courted_ms = guest->now_ms;
    guest->courted = guest->doors.each[door];
    guest->cookie = cookie;
    knock(guest, from);
}

static void shun(Guest *guest, Endpoint endpoint, GuestState why) {
    const int door = doors_find(&guest->doors, endpoint);
    if (door >= 0)
        guest->shunned_until_ms[door] = guest->now_ms + SHUN_MS;
    guest->refusal = why;
    guest->courted_ms = guest->knocked_ms = NEVER_MS;
}

static void take_refusal(Guest *guest, Endpoint from, const Message *message) {
    static const GuestState states[] = {[REFUSED_NO_SECRET] = GUEST_NEEDS_SECRET,
                                        [REFUSED_WRONG_SECRET] = GUEST_WRONG_SECRET,
                                        [REFUSED_FULL] = GUEST_GATE_FULL};
    if (courts(guest, from) && ticket_equal(message->guest, guest->config.id))
        shun(guest, from, states[message->refusal]);
}

// The numbers go on from the last channel's, so that none comes twice under one key, even if an
// old channel is taken up again.
static bool take_up_channel(Guest *guest, Endpoint from, const Message *message) {
    if (!courts(guest, from))
        return false;
    Channel channel =
        channel_make(END_GUEST, message->channel, &guest->courted.pass, guest->config.id);
    if (!channel_open(&channel, message, &guest->cargo, &guest->unread))
        return false;
    channel.sent = guest->channel.sent;
    guest->channel = channel;
    guest->gate = from;
    guest->open = true;
    return true;
}

static void take_cargo(Guest *guest, Endpoint from, const Message *message) {
    const bool known = guest->open && message->channel == guest->channel.id;
    if (known ? !channel_open(&guest->channel, message, &guest->cargo, &guest->unread)
              : !take_up_channel(guest, from, message))
        return;
    // Old cargo may still be on its way while a new address is being proved.
    if (!known || !has_gate(guest))
        guest->courted_ms = NEVER_MS;
    if (known) // a new gate counts only once it has named its game
        guest->heard_ms = guest->now_ms;
}

void guest_receive(Guest *guest, Endpoint from, Bytes bytes, int64_t now_ms) {
    Message message;
    set_clock(guest, now_ms);
    guest->unread = (Reader){0};
    if (!message_read(bytes, &message))
        return;
    if (message.type == MESSAGE_COOKIE)
        take_cookie(guest, from, message.cookie);
    else if (message.type == MESSAGE_REFUSAL)
        take_refusal(guest, from, &message);
    else if (message.type == MESSAGE_CARGO)
        take_cargo(guest, from, &message);
}

// A gate that was opened anew at a known address may be for another game.
static void take_status(Guest *guest, const Item *item) {
    if (guest->knows_game && item->game.key_id != guest->status.game.key_id) {
        guest_say_goodbye(guest);
        shun(guest, guest->gate, GUEST_WRONG_SECRET);
        return;
    }
    guest->knows_game = true;
    guest->heard_ms = guest->now_ms;
    guest->refusal = GUEST_NOT;
    guest->status = (GuestStatus){item->muted ? GUEST_MUTED : GUEST_IN, item->game, item->played};
}

bool guest_next_packet(Guest *guest, Datagram *out) {
    for (Item item; guest->open && item_next(&guest->unread, &item);) {
        if (item.type == ITEM_STATUS) {
            take_status(guest, &item);
        } else if (item.type == ITEM_DOOR) {
            doors_note(&guest->doors, &item.door, guest->now_ms);
        } else if (item.type == ITEM_GOODBYE) {
            guest->open = false;
        } else {
            out->source = item.type == ITEM_PACKET ? guest->gate.address : item.source;
            out->packet.size = item.packet.size;
            memcpy(out->packet.bytes, item.packet.data, item.packet.size);
            return true;
        }
    }
    return false;
}

static void knock_everywhere(Guest *guest) {
    guest->knocked_ms = guest->now_ms;
    for (int i = 0; i < guest->doors.count; i++)
        if (guest->now_ms >= guest->shunned_until_ms[i])
            knock(guest, guest->doors.each[i].endpoint);
}

void guest_advance(Guest *guest, int64_t now_ms) {
    set_clock(guest, now_ms);
    const int64_t silence_ms = now_ms - guest->heard_ms;
    guest->open &= silence_ms < GATE_SILENCE_MS;
    if (guest->open && (guest->channel.loaded > 0 || now_ms - guest->sent_ms >= GATE_BEAT_MS))
        dispatch(guest);
    if (!has_gate(guest) &&
        now_ms - guest->knocked_ms >= (silence_ms < GATE_SILENCE_MS ? KNOCK_MS : IDLE_KNOCK_MS))
        knock_everywhere(guest);
}

GuestStatus guest_status(const Guest *guest) {
    GuestStatus status = guest->status;
    const bool overdue = guest->now_ms - guest->heard_ms >= ANSWER_MS;
    if (has_gate(guest) && guest->knows_game)
        return status;
    // In a game, another gate may yet take it.
    if (guest->refusal != GUEST_NOT && (overdue || !guest->knows_game))
        status.state = guest->refusal;
    else
        status.state = overdue ? GUEST_NO_ANSWER : GUEST_KNOCKING;
    return status;
}
