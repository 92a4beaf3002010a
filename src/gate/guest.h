// gate/guest.h: the far side of a gate. It gets in, carries packets, and finds another of the
// game's gates when this one falls silent. Like a peer, it takes time and bytes.
#ifndef BZ_GATE_GUEST_H
#define BZ_GATE_GUEST_H
#include "gate/channel.h"
#include "gate/doors.h"
#include "proto/datagram.h"

typedef struct {
    Ticket id; // random
    void (*send)(void *context, Endpoint to, Bytes message);
    void *context;
} GuestConfig;

// Only `doors` is to be written from outside.
typedef struct {
    GuestConfig config;
    Doors doors;
    int64_t shunned_until_ms[DOORS_MOST];
    int64_t now_ms, knocked_ms, sent_ms;
    int64_t heard_ms; // or when it began

    // Only one gate is asked for a seat at a time: the first to send a cookie.
    Door courted;
    Ticket cookie;
    int64_t courted_ms;

    Endpoint gate;
    Channel channel;
    bool knows_game, open; // `open` until the gate says goodbye
    GuestStatus status;
    GuestState refusal; // the latest since it was in, or GUEST_NOT

    MessageBytes cargo; // the latest
    Reader unread;
} Guest;

void guest_init(Guest *guest, GuestConfig config, int64_t now_ms);
// It frees the seat at once.
void guest_say_goodbye(Guest *guest);

// Take every packet before the next message.
void guest_receive(Guest *guest, Endpoint from, Bytes bytes, int64_t now_ms);
// Fills in all but the time. Those of the gate's machine and of its guests have the gate's address,
// as they have for everyone on its LAN.
bool guest_next_packet(Guest *guest, Datagram *out);
// With no gate, the packet is lost.
void guest_send(Guest *guest, const Packet *packet);
// Sends what has gathered. Call it after each batch, and many times a second.
void guest_advance(Guest *guest, int64_t now_ms);

GuestStatus guest_status(const Guest *guest);
#endif
