// app/scribe.h: writes down what happens in a session: the match log, the drop log, the recording
// that was asked for and those that are made unasked. It reads recordings too.
#ifndef BZ_APP_SCRIBE_H
#define BZ_APP_SCRIBE_H
#include "app/chronicle.h"
#include "config/options.h"
#include "store/drop_log.h"
#include "store/match_log.h"
#include "store/recorder.h"

// Set `notices`, and leave the rest zero.
typedef struct {
    EventQueue *notices;
    MatchLog log;
    DropLog drops;
    Recorder recorder;
    int recorded_serial; // of the visit that it is for; 0 until there is one
    Chronicle chronicle;
    Playback playback;
} Scribe;

// For a replay: the file of -replay, or one from the list. NULL on failure.
const Playback *scribe_read(Scribe *scribe, const char *path, const Game *game, const GameKey *key,
                            Error *error);
const Playback *scribe_read_listed(Scribe *scribe, uint64_t id, const Game *game, const char *key,
                                   Error *error);

// Opens the files that the options name. With `patient` it waits for their readers.
void scribe_open(Scribe *scribe, const Options *options, bool patient, int64_t now_ms);
// Before and after each advance; the second also when the session has just been made.
void scribe_precede(Scribe *scribe, const Session *session, int64_t now_ms);
void scribe_follow(Scribe *scribe, Session *session, int64_t now_ms);
void scribe_add_packet(Scribe *scribe, const Datagram *datagram);
void scribe_add_event(Scribe *scribe, const Event *event, const Session *session, int64_t now_ms);
void scribe_flush(Scribe *scribe);
// The session is NULL if it never began.
void scribe_close(Scribe *scribe, const Session *session, int64_t now_ms);
#endif
