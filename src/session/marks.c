#include "session/marks.h"

#include "proto/record.h"

enum {
    PACKETS_AT_ONCE = 256,
    LATEST_NEWS_MS = 5000, // by then a death has been heard of
};

static int count_of(const Marks *marks) {
    return (int)(marks->found.size / sizeof(Mark));
}

static const Mark *mark_at(const Marks *marks, int index) {
    return (const Mark *)marks->found.data + index;
}

static void paint(Marks *marks, int64_t at_ms, MarkKind kind) {
    marks->cells[at_ms * TIME_BAR_CELLS / (marks->recording->length_ms + 1)] |= (uint8_t)kind;
}

// A mark is never put before the last, so that they stay in order.
static void add(Marks *marks, Mark mark) {
    const int count = count_of(marks);
    const int64_t earliest_ms = count ? mark_at(marks, count - 1)->at_ms : 0;
    mark.at_ms = mark.at_ms < earliest_ms ? earliest_ms : mark.at_ms;
    paint(marks, mark.at_ms, mark.kind);
    if (count < MARKS_MOST)
        buffer_add(&marks->found, &mark, sizeof mark);
}

static void take_death(Marks *marks, PlayerId victim, const Record *record, int64_t time_ms) {
    const uint64_t name = (uint64_t)player_tag(victim) << 16 | record->number;
    for (int i = 0; i < min_int(marks->death_count, MARKS_RECENT_DEATHS); i++)
        if (marks->deaths[i] == name)
            return;
    marks->deaths[marks->death_count++ % MARKS_RECENT_DEATHS] = name;
    const DeathRecord *death = &record->death;
    const bool alone = death->weapon == WEAPON_MINE || death->weapon == WEAPON_FIELD;
    add(marks, (Mark){time_ms - record->age_ms, MARK_KILL, alone ? victim : death->killer});
}

// A round that is under way when the recording begins has no mark for its start.
static void take_board(Marks *marks, const BoardRecord *board, int64_t time_ms) {
    if (!marks->phase || (int16_t)(board->match - marks->match) > 0) {
        marks->match = board->match;
        marks->phase = 0;
    }
    const int phase = 2 * board->round + (board->prelude != PRELUDE_NONE ? -1 : board->over);
    if (board->match != marks->match || phase <= marks->phase)
        return;
    if (marks->phase)
        add(marks, (Mark){time_ms, .kind = MARK_ROUND});
    marks->phase = phase;
}

static void take_packet(Marks *marks, const Recorded *packet) {
    const Bytes bytes = packet->bytes;
    Header header;
    Packet scratch;
    Reader records;
    if (!packet_header(bytes, &header) || header.key_id != marks->key.id ||
        header.variant != marks->variant ||
        !packet_open(bytes, &header, &marks->key, &scratch, &records))
        return;
    for (Record record; record_next(&records, &record);)
        if (record.type == RECORD_DEATH)
            take_death(marks, header.sender, &record, packet->time_ms);
        else if (record.type == RECORD_BOARD)
            take_board(marks, &record.board, packet->time_ms);
        else if (record.type == RECORD_STANCE)
            marks->paused = record.stance.agenda.paused;
    if (marks->paused)
        paint(marks, packet->time_ms, MARK_PAUSE);
}

bool marks_search(Marks *marks, int packets) {
    for (Recorded packet; packets > 0; packets--) {
        if (!recording_look(marks->recording, &marks->place, INT64_MAX, &packet))
            return false;
        take_packet(marks, &packet);
        marks->searched_ms = packet.time_ms;
    }
    return true;
}

// Returns how many marks there are up to that time.
static int search_past(Marks *marks, int64_t time_ms, bool for_one_more) {
    int index = 0;
    for (bool more = true;; more = marks_search(marks, PACKETS_AT_ONCE)) {
        while (index < count_of(marks) && mark_at(marks, index)->at_ms <= time_ms)
            index++;
        if (index < count_of(marks) || !more ||
            (!for_one_more && marks->searched_ms - LATEST_NEWS_MS > time_ms))
            return index;
    }
}

const Mark *marks_after(Marks *marks, int64_t time_ms) {
    const int index = search_past(marks, time_ms, true);
    return index < count_of(marks) ? mark_at(marks, index) : NULL;
}

const Mark *marks_before(Marks *marks, int64_t time_ms) {
    const int count = search_past(marks, time_ms - 1, false);
    return count > 0 ? mark_at(marks, count - 1) : NULL;
}

void marks_free(Marks *marks) {
    buffer_free(&marks->found);
}
