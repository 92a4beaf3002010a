// session/courier.h: arenas and rule sets on their way between programs. Whoever has one answers,
// so it outlives its maker. Like a peer, a courier takes time and bytes, and gives packets.
#ifndef BZ_SESSION_COURIER_H
#define BZ_SESSION_COURIER_H
#include "base/random.h"
#include "proto/packet.h"
#include "proto/record.h"

enum { COURIER_PARCELS = 6 };

// A part in its written form, and what is wanted of it.
typedef struct {
    PartRecord head; // size 0: the place is free
    Buffer text;
    int64_t used_ms;
    PieceSet wanted;
    uint32_t variant; // of the asker's packets
    int64_t due_ms;   // when it answers, unless another does first
    bool answers, begun;
    int next_piece;
} Parcel;

// A part on its way here.
typedef struct {
    bool active;
    PartRecord head; // size 0 until somebody has answered
    uint8_t *text;
    PieceSet held;
    int missing;
    int64_t asked_ms, progress_ms;
} Consignment;

typedef struct {
    PlayerId id;
    uint32_t sequence;
    Random random;
    int64_t now_ms;
    float credit_bytes, pace_bytes;
    GameKey key; // under which it answers
    Parcel parcels[COURIER_PARCELS];
    GameKey asking_key;
    uint32_t asking_variant;
    Consignment deliveries[PART_KINDS];
} Courier;

// `entropy` must never have been used before.
void courier_init(Courier *courier, uint64_t entropy, int64_t now_ms);
// Forgets all that it holds and wants.
void courier_clear(Courier *courier);

// From now on it hands this part to anyone who asks under the key.
void courier_offer(Courier *courier, const GameKey *key, const Game *game, PartKind kind);
// Asks, in packets of that game, until the part has come or it is told to stop.
void courier_fetch(Courier *courier, const GameKey *key, uint32_t variant, PartKind kind,
                   uint32_t hash);
void courier_stop_fetching(Courier *courier);
// NULL unless it holds the whole part. What has come has been checked against both of its hashes.
const Parcel *courier_find(const Courier *courier, PartKind kind, uint32_t hash);

// The key under which it would read a packet with this header; NULL if it has no use for it.
const GameKey *courier_key_for(const Courier *courier, const Header *header);
void courier_receive(Courier *courier, const Header *header, Reader records);
void courier_advance(Courier *courier, int64_t now_ms);
bool courier_next_packet(Courier *courier, Packet *out);
#endif
