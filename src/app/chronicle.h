// app/chronicle.h: records each visit to a network game unasked, once it has proved to be a game:
// two players have been in it for ten seconds. Until then its packets wait in memory.
#ifndef BZ_APP_CHRONICLE_H
#define BZ_APP_CHRONICLE_H
#include "session/session.h"
#include "store/archive.h"

// All zero records nothing.
typedef struct {
    Archive *archive;
    int serial;        // of the visit last seen
    RecordedGame game; // its id is 0 while none is recorded
    Recording waiting;
    int64_t began_ms, reviewed_ms, company_ms;
    size_t filed_bytes;
} Chronicle;

void chronicle_open(Chronicle *chronicle, Endpoint group);
// Call it after each advance. It keeps the session's list of recordings too.
void chronicle_follow(Chronicle *chronicle, Session *session, EventQueue *notices);
void chronicle_add(Chronicle *chronicle, const Datagram *datagram);
void chronicle_close(Chronicle *chronicle, EventQueue *notices);
#endif
