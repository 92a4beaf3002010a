// proto/senders.h: two aids to remembering packets, from their headers alone.
#ifndef BZ_PROTO_SENDERS_H
#define BZ_PROTO_SENDERS_H
#include "proto/packet.h"

enum { MAX_SENDERS = 1024, PRINTS = 128 };

// Gives each sender that was heard lately a place in the caller's array. All zero is empty.
typedef struct {
    int count;
    struct {
        PlayerId id;
        int64_t heard_ms;
    } places[MAX_SENDERS];
} Senders;

// -1 if it has none.
int senders_find(const Senders *senders, PlayerId id);
// A sender with no place gets a new one, or that of whoever has been silent longest, and `is_new`.
int senders_note(Senders *senders, PlayerId id, int64_t now_ms, bool *is_new);

// A sender's latest packets, by sequence number and content. The number alone would let anyone
// without a private game's key have a player's real packets taken for repeats.
typedef struct {
    uint32_t hashes[PRINTS];
} Prints;

bool prints_hold(const Prints *prints, const Header *header, const Packet *packet);
// False if they held it already.
bool prints_add(Prints *prints, const Header *header, const Packet *packet);
#endif
