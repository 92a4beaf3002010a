// gate/wire.h: the messages between a guest and a gate. docs/gate-protocol.md gives every byte.
#ifndef BZ_GATE_WIRE_H
#define BZ_GATE_WIRE_H
#include "base/address.h"
#include "proto/guest_status.h"
#include "proto/packet.h"

// The largest packet fits, with its source.
enum { CARGO_MAX_BYTES = PACKET_MAX_BYTES + 19, MESSAGE_MAX_BYTES = CARGO_MAX_BYTES + 32 };
// Both ends speak at least so often, and give the other up after so long.
enum { GATE_BEAT_MS = 250, GATE_SILENCE_MS = 5000 };

// A guest's id, a cookie or a proof.
typedef struct {
    uint8_t bytes[16];
} Ticket;

// What a link's secret stands for on the wire. All zero is no secret.
typedef struct {
    uint8_t bytes[32];
} Pass;

// One way in to a gate.
typedef struct {
    Endpoint endpoint;
    Pass pass;
} Door;

typedef enum { MESSAGE_HELLO = 1, MESSAGE_COOKIE, MESSAGE_REFUSAL, MESSAGE_CARGO } MessageType;
typedef enum { REFUSED_NO_SECRET, REFUSED_WRONG_SECRET, REFUSED_FULL } GateRefusal;

// Beside each field: the types that have it.
typedef struct {
    MessageType type;
    Ticket guest;        // hello, refusal
    Ticket cookie;       // hello, cookie
    Ticket proof;        // hello; all zero from a guest with no secret
    GateRefusal refusal; // refusal
    uint64_t channel;    // cargo
    uint32_t number;     // cargo
    Bytes whole;         // cargo, as it came, for channel_open
} Message;

typedef struct {
    size_t size;
    uint8_t bytes[MESSAGE_MAX_BYTES];
} MessageBytes;

// Leaves `out` pointing into `bytes`.
bool message_read(Bytes bytes, Message *out);
// Of cargo it writes only the head, for channel_seal to go on.
void message_write(const Message *message, MessageBytes *out);

static inline Bytes message_bytes(const MessageBytes *message) {
    return (Bytes){message->bytes, message->size};
}

Pass pass_of_secret(const char *secret);
// That a guest holds the pass. With none, all zero.
Ticket pass_proof(const Pass *pass, Ticket guest, Ticket cookie);
bool ticket_equal(Ticket a, Ticket b);

typedef enum {
    ITEM_PACKET = 1, // a guest's own; or, to a guest, one from the gate's machine or its guests
    ITEM_PACKET_IPV4,
    ITEM_PACKET_IPV6,
    ITEM_STATUS,
    ITEM_DOOR,
    ITEM_GOODBYE,
} ItemType;

// What cargo is made of. Beside each field: the types that have it.
typedef struct {
    ItemType type;
    Bytes packet;       // the three packets
    Address source;     // the two with an address
    GateGame game;      // status
    bool played, muted; // status
    Door door;          // door
} Item;

// A packet's item, by where it was heard from. This process stands for the gate's machine.
Item item_of_packet(Bytes packet, Address source);
// False, with nothing written, if it does not fit.
bool item_write(Writer *cargo, const Item *item);
// Steps over items that are unknown or unsound. False at the end.
bool item_next(Reader *cargo, Item *out);
#endif
