#include "session/replay_index.h"

#include <stdlib.h>

enum {
    MILESTONE_STEPS = 256,
    SILENCE_MS = 4000, // a little less than gets a player dropped
    FIRST_PACKETS = 4,
    LAST_PACKETS = 24, // its goodbyes, and enough before them to hold a PROFILE
    LOGO_MS = 5000,    // after a packet full of a logo's pieces, smaller ones may bring the rest
};
enum { SENDER_SETS = 512, SENDERS_IN_SET = 8 };

typedef struct {
    uint64_t name;
    int64_t heard_ms, logo_until_ms;
    uint32_t packets, noted; // so many were heard, and so many of them are dealt with
    uint32_t places[LAST_PACKETS];
} Sender;

// The bytes of its id, as they lie. Reading whole headers would make the pass far longer.
static uint64_t sender_name(Bytes packet) {
    enum { SENDER_AT = 12 }; // docs/protocol.md
    uint64_t name = 0;
    memcpy(&name, packet.data + SENDER_AT, sizeof name);
    return name;
}

static void note_last_packets(ReplayIndex *index, Sender *sender) {
    if (sender->packets - sender->noted > LAST_PACKETS)
        sender->noted = sender->packets - LAST_PACKETS;
    for (; sender->noted < sender->packets; sender->noted++)
        buffer_add(&index->landmarks, &sender->places[sender->noted % LAST_PACKETS],
                   sizeof(uint32_t));
}

// In a full set a new sender takes the place of the longest silent, which is new again if it comes
// back. That costs only a few more landmarks.
static Sender *sender_of(ReplayIndex *index, Sender *senders, uint64_t name) {
    Sender *set = senders + (size_t)(name % SENDER_SETS) * SENDERS_IN_SET, *stalest = set;
    for (Sender *sender = set; sender < set + SENDERS_IN_SET; sender++) {
        if (sender->name == name)
            return sender;
        if (stalest->packets && (!sender->packets || sender->heard_ms < stalest->heard_ms))
            stalest = sender;
    }
    note_last_packets(index, stalest);
    *stalest = (Sender){.name = name};
    return stalest;
}

static void hear(ReplayIndex *index, Sender *sender, int64_t time_ms, size_t place) {
    if (time_ms - sender->heard_ms > SILENCE_MS)
        note_last_packets(index, sender);
    sender->heard_ms = time_ms;
    sender->places[sender->packets++ % LAST_PACKETS] = (uint32_t)place;
    if (sender->packets <= FIRST_PACKETS)
        note_last_packets(index, sender);
}

static int by_place(const void *first, const void *second) {
    const uint32_t a = *(const uint32_t *)first, b = *(const uint32_t *)second;
    return (a > b) - (a < b);
}

void replay_index_make(ReplayIndex *out, const Recording *recording, const GameKey *key,
                       uint32_t variant) {
    *out = (ReplayIndex){0};
    Sender *senders = allocate((size_t)SENDER_SETS * SENDERS_IN_SET, sizeof *senders);
    int64_t packets = 0, due_steps = 0;
    Recorded packet;
    for (size_t place = 0, next = 0; recording_look(recording, &next, INT64_MAX, &packet);
         place = next) {
        const Milestone here = {packet.time_ms, place, packets++ + packet.time_ms / TICK_MS};
        if (here.steps >= due_steps) {
            buffer_add(&out->milestones, &here, sizeof here);
            due_steps = here.steps + MILESTONE_STEPS;
        }
        if (packet.bytes.size < PACKET_HEADER_BYTES)
            continue;
        Sender *sender = sender_of(out, senders, sender_name(packet.bytes));
        hear(out, sender, packet.time_ms, place);
        // Opening every sealed packet would take longer than reading the file did.
        if (packet.bytes.size > PACKET_MAX_BYTES / 2)
            sender->logo_until_ms = packet.time_ms + LOGO_MS;
        if (packet.time_ms < sender->logo_until_ms)
            replay_logos_take(&out->logos, packet.bytes, key, variant);
    }
    for (int i = 0; i < SENDER_SETS * SENDERS_IN_SET; i++)
        note_last_packets(out, &senders[i]);
    free(senders);
    if (out->landmarks.size > 0)
        qsort(out->landmarks.data, out->landmarks.size / sizeof(uint32_t), sizeof(uint32_t),
              by_place);
}

void replay_index_free(ReplayIndex *index) {
    buffer_free(&index->milestones);
    buffer_free(&index->landmarks);
    replay_logos_free(&index->logos);
}

static Milestone last_within(const ReplayIndex *index, int64_t at_ms, int64_t steps) {
    const Milestone *milestones = (const Milestone *)index->milestones.data;
    size_t low = 0, high = index->milestones.size / sizeof *milestones;
    while (low < high) {
        const size_t middle = (low + high) / 2;
        if (milestones[middle].at_ms <= at_ms && milestones[middle].steps <= steps)
            low = middle + 1;
        else
            high = middle;
    }
    return low ? milestones[low - 1] : (Milestone){0};
}

Milestone replay_index_at_time(const ReplayIndex *index, int64_t at_ms) {
    return last_within(index, at_ms, INT64_MAX);
}

Milestone replay_index_at_steps(const ReplayIndex *index, int64_t steps) {
    return last_within(index, INT64_MAX, steps);
}
