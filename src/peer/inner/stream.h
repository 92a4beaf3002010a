// peer/inner/stream.h: numbered events, each taken once however packets are lost or repeated. A new
// event rides in several packets; a listener that still lacks it sees the gap and asks.
#ifndef BZ_PEER_INNER_STREAM_H
#define BZ_PEER_INNER_STREAM_H
#include "proto/record.h"

enum { OUTBOX_HISTORY = 256 };
// With fewer copies, requests for repair swamp a large game on a bad network, and on a good one.
enum { EVENT_COPIES = 9, EVENT_FEW_COPIES = 3 };

typedef struct {
    Record record;
    int64_t time_ms, written_ms;
    int copies;  // still to send
    int repairs; // how often a repair began with it
    bool due;    // new or asked for: it goes in the next packet, whatever that costs
} Posted;

// All zero is empty. The first event is number 1.
typedef struct {
    uint16_t latest;
    int kept;
    int active; // only so many of the newest can have anything left to send
    Posted history[OUTBOX_HISTORY];
} Outbox;

void outbox_add(Outbox *outbox, Record event, int copies, int64_t now_ms);
// Someone lacks the events from this number on.
void outbox_repair(Outbox *outbox, uint16_t first);
// Sends the events since a time again, as if they were new.
void outbox_repeat(Outbox *outbox, int64_t since_ms);
// Writes the events that are due, or else the spare copies, oldest first and as far as they fit.
void outbox_write(Outbox *outbox, Writer *out, int64_t now_ms, bool due);

// One sender's events, as they reach us.
typedef struct {
    uint16_t cursor;            // all up to here were taken
    uint16_t latest;            // the newest that is known to exist
    uint64_t ahead;             // bit n: cursor + 1 + n was taken
    int64_t whole_ms, asked_ms; // when there was last no gap, and when we last asked
} Inbox;

void inbox_start(Inbox *inbox, uint16_t cursor, int64_t now_ms);
void inbox_learn(Inbox *inbox, uint16_t latest, int64_t now_ms);
// True the first time for each number. With `in_order`, only once all before it were taken.
bool inbox_take(Inbox *inbox, uint16_t number, bool in_order);
// Whether a gap has stood long enough to ask for its repair, which then counts as done.
bool inbox_should_ask(Inbox *inbox, int64_t now_ms);
// Gives up the oldest event that is missing.
void inbox_skip(Inbox *inbox);

static inline bool inbox_has_gap(const Inbox *inbox) {
    return inbox->cursor != inbox->latest;
}
#endif
