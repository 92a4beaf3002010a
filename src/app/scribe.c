#include "app/scribe.h"

#include "base/language.h"
#include "store/playback_file.h"

#include <sodium.h>
#include <stdlib.h>

const Playback *scribe_read(Scribe *scribe, const char *path, const Game *game, const GameKey *key,
                            Error *error) {
    Playback *playback = &scribe->playback;
    playback->game = *game;
    return playback_file_read(playback, path, key, scribe->notices, error) ? playback : NULL;
}

const Playback *scribe_read_listed(Scribe *scribe, uint64_t id, const Game *game, const char *key,
                                   Error *error) {
    Playback *playback = &scribe->playback;
    recording_free(&playback->packets);
    playback->game = *game;
    return playback_file_read_listed(playback, id, key, scribe->notices, error) ? playback : NULL;
}

void scribe_open(Scribe *scribe, const Options *options, bool patient, int64_t now_ms) {
    const OutletConfig output = {.patient = patient, .notices = scribe->notices};
    if (options->log)
        match_log_open(&scribe->log, options->log, now_ms, output);
    if (options->record)
        recorder_open(&scribe->recorder, options->record, options->net.group, now_ms, output);
    if (options->program == PROGRAM_BZ)
        chronicle_open(&scribe->chronicle, options->net.group);
}

void scribe_precede(Scribe *scribe, const Session *session, int64_t now_ms) {
    if (session_has_left(session) && session->next.kind == &visit_front)
        match_log_add_scores(&scribe->log, session_world(session), now_ms);
}

// -record is for the first game that the player enters, and for those that votes lead on to.
static void follow_recording(Scribe *scribe, const Session *session, int64_t now_ms) {
    const Traits *traits = session_traits(session);
    Recorder *recorder = &scribe->recorder;
    if (!recorder->writer || scribe->recorded_serial == session->serial)
        return;
    if (scribe->recorded_serial && !(session->visit->lineup && recorder_go_on(recorder, now_ms))) {
        event_notice(scribe->notices,
                     tr("The recording holds the game that you left, and ends there."));
        recorder_close(recorder);
    } else if (!traits->between_games && !traits->has_timeline) {
        PlayerId id = 0;
        randombytes_buf(&id, sizeof id);
        scribe->recorded_serial = session->serial;
        recorder_begin(recorder, session->visit, id | 1);
    }
}

void scribe_follow(Scribe *scribe, Session *session, int64_t now_ms) {
    follow_recording(scribe, session, now_ms);
    chronicle_follow(&scribe->chronicle, session, scribe->notices);
    if (session_traits(session)->front && session_in_game(session))
        recording_free(&scribe->playback.packets);
}

void scribe_add_packet(Scribe *scribe, const Datagram *datagram) {
    if (scribe->recorded_serial)
        recorder_add(&scribe->recorder, datagram);
    chronicle_add(&scribe->chronicle, datagram);
}

void scribe_add_event(Scribe *scribe, const Event *event, const Session *session, int64_t now_ms) {
    if (!session_traits(session)->between_games)
        match_log_add(&scribe->log, event, session->visit, now_ms);
    if (session_traits(session)->shared)
        drop_log_add(&scribe->drops, event, session_world(session));
}

void scribe_flush(Scribe *scribe) {
    recorder_flush(&scribe->recorder);
    match_log_flush(&scribe->log);
}

// The scores come last. At the front screen they are there already, unless there has been no game.
static void end_log(MatchLog *log, const Session *session, int64_t now_ms) {
    if (!session_traits(session)->between_games) {
        match_log_add_scores(log, session_world(session), now_ms);
    } else if (session->serial == 1) {
        World *nobody = allocate(1, sizeof *nobody);
        match_log_add_scores(log, nobody, now_ms);
        free(nobody);
    }
    match_log_close(log);
}

void scribe_close(Scribe *scribe, const Session *session, int64_t now_ms) {
    Error error;
    recording_free(&scribe->playback.packets);
    if (!session)
        return;
    end_log(&scribe->log, session, now_ms);
    recorder_close(&scribe->recorder);
    chronicle_close(&scribe->chronicle, scribe->notices);
    if (!drop_log_close(&scribe->drops, &error))
        event_trouble(scribe->notices, &error, "");
}
