// peer/inner/arrival.h: one player's packet, as it is being read.
#ifndef BZ_PEER_INNER_ARRIVAL_H
#define BZ_PEER_INNER_ARRIVAL_H
#include "peer/inner/state.h"

typedef struct {
    Header header;
    SummaryRecord summary;
    Reader records;  // those after the summary
    int slot;        // of its sender
    bool first;      // that was ever heard of that player
    bool newest;     // so its state counts
    int64_t sent_ms; // by our clock
    int late_ms;     // beyond the quickest that its sender's packets have been
    bool has_head, has_tank, has_guided, has_hold;
    BoardRecord head; // of this round
    TankRecord tank;
    GuidedRecord guided;
    HoldRecord hold;
    uint16_t turn;
    Mine mines[MINE_KINDS];
} Arrival;
#endif
