// gate/doors.h: the ways in to a game's gates, and the notice by which a gate tells the others on
// its LAN of its own.
#ifndef BZ_GATE_DOORS_H
#define BZ_GATE_DOORS_H
#include "gate/wire.h"

enum { DOORS_OF_A_GATE = 4, DOORS_MOST = 16 };

// All zero is none.
typedef struct {
    int count;
    Door each[DOORS_MOST];
    int64_t noted_ms[DOORS_MOST];
} Doors;

// Its place, or -1.
int doors_find(const Doors *doors, Endpoint endpoint);
// When the list is full, it takes the place of the one that was noted longest ago. Returns whether
// it is news.
bool doors_note(Doors *doors, const Door *door, int64_t now_ms);
void doors_forget_before(Doors *doors, int64_t time_ms);

// A packet that players and bzwho pass over. The sender and the sequence number are the nonce.
void doors_write_notice(const Door *doors, int count, const GameKey *key, PlayerId sender,
                        uint32_t sequence, Packet *out);
bool doors_is_notice(Bytes packet);
// Finds a notice's doors, as items. False unless it was written with this key.
bool doors_open_notice(Bytes packet, const GameKey *key, Packet *scratch, Reader *items);
#endif
