// app/journal.h: what is written down about a match: -log, -record, and bz.log. A file that cannot
// be written costs one notice, and the game goes on.
#ifndef BZ_APP_JOURNAL_H
#define BZ_APP_JOURNAL_H
#include "session/session.h"
#include "store/packet_file.h"

#include <stdio.h>

// All zero writes nothing.
typedef struct {
    const Options *options;
    int64_t start_ms;
    FILE *log;
    PacketWriter *recorder;
    Buffer lost; // the lines for bz.log
} Journal;

void journal_open(Journal *journal, const Options *options, int64_t now_ms, EventQueue *notices);
// Opens the recording with the session's arena and rules. `sender` must be a fresh id.
void journal_begin(Journal *journal, const Session *session, PlayerId sender);

void journal_event(Journal *journal, const Event *event, const World *world, int64_t now_ms,
                   EventQueue *notices);
void journal_packet(Journal *journal, const Datagram *datagram);
void journal_flush(Journal *journal, EventQueue *notices);

// A recording holds one game, so it ends when the player moves on to another.
void journal_end_recording(Journal *journal, EventQueue *notices);
// Writes the final scores, which may be NULL, and bz.log.
void journal_close(Journal *journal, const World *world, int64_t now_ms, EventQueue *notices);
#endif
