#include "app/journal.h"

#include "os/files.h"
#include "session/report.h"

#include <errno.h>
#include <time.h>

enum { LOST_MAX_BYTES = 1 << 20 };

static void tell_of_log(const Journal *journal, EventQueue *notices, const char *outcome) {
    Error error;
    error_format(&error, "%s: %s",
                 journal->log == stdout ? "standard output" : journal->options->log,
                 strerror(errno));
    event_trouble(notices, &error, outcome);
}

void journal_open(Journal *journal, const Options *options, int64_t now_ms, EventQueue *notices) {
    Error error;
    *journal = (Journal){.options = options, .start_ms = now_ms};
    if (options->log[0]) {
        journal->log = strcmp(options->log, "-") == 0 ? stdout : fopen(options->log, "we");
        if (!journal->log)
            tell_of_log(journal, notices, "playing without a log");
    }
    if (options->record[0]) {
        journal->recorder = packet_writer_open(options->record, options->group, now_ms, &error);
        if (!journal->recorder)
            event_trouble(notices, &error, "playing without a recording");
    }
}

void journal_begin(Journal *journal, const Session *session, PlayerId sender) {
    if (!journal->recorder)
        return;
    Recording prologue = {0};
    prologue_write(&prologue, session->config.game, &session->config.key, sender,
                   world_self(peer_world(session_peer(session)))->id);
    size_t place = 0;
    for (Datagram datagram; recording_next(&prologue, &place, INT64_MAX, &datagram);) {
        datagram.time_ms = session->game_ms;
        datagram.source = LOOPBACK_ADDRESS;
        journal_packet(journal, &datagram);
    }
    recording_free(&prologue);
}

static void close_log(Journal *journal) {
    if (journal->log && journal->log != stdout)
        fclose(journal->log);
    journal->log = NULL;
}

// Takes the line, and frees it.
static void write_log(Journal *journal, Buffer *line, EventQueue *notices) {
    if (line->size > 0 && (fputs(line->data, journal->log) < 0 || fflush(journal->log) != 0)) {
        tell_of_log(journal, notices, "the log stops here");
        close_log(journal);
    }
    buffer_free(line);
}

static void note_lost(Journal *journal, const Event *event, const World *world) {
    const Player *player = world_player(world, event->player.id);
    char date[32] = "";
    struct tm fields;
    const time_t now = time(NULL);
    if (localtime_r(&now, &fields))
        strftime(date, sizeof date, "%Y-%m-%d %H:%M:%S", &fields);
    buffer_printf(&journal->lost, "%s  %s at %s ", date, event->player.name,
                  report_address(player ? player->address : 0).text);
    if (event->kind == EVENT_DROP)
        buffer_printf(&journal->lost, "dropped\n");
    else
        buffer_printf(&journal->lost, "invalidated: %s\n", event->text);
}

void journal_event(Journal *journal, const Event *event, const World *world, int64_t now_ms,
                   EventQueue *notices) {
    if ((event->kind == EVENT_DROP || event->kind == EVENT_INVALIDATE) &&
        journal->lost.size < LOST_MAX_BYTES && !journal->options->replay[0])
        note_lost(journal, event, world);
    if (!journal->log)
        return;
    Buffer line = {0};
    report_event_json(&line, event, now_ms - journal->start_ms);
    write_log(journal, &line, notices);
}

void journal_packet(Journal *journal, const Datagram *datagram) {
    if (journal->recorder)
        packet_writer_add(journal->recorder, datagram);
}

void journal_flush(Journal *journal, EventQueue *notices) {
    Error error;
    if (!journal->recorder || packet_writer_flush(journal->recorder, &error))
        return;
    event_trouble(notices, &error, "the recording stops here");
    packet_writer_close(journal->recorder);
    journal->recorder = NULL;
}

void journal_end_recording(Journal *journal, EventQueue *notices) {
    journal_flush(journal, notices);
    packet_writer_close(journal->recorder);
    journal->recorder = NULL;
}

void journal_close(Journal *journal, const World *world, int64_t now_ms, EventQueue *notices) {
    if (journal->log && world) {
        Buffer line = {0};
        report_scores_json(&line, world, now_ms - journal->start_ms);
        write_log(journal, &line, notices);
    }
    close_log(journal);
    journal_end_recording(journal, notices);
    Error error;
    if (journal->lost.size > 0 &&
        !file_replace(path_state("bz.log").text, buffer_bytes(&journal->lost), &error))
        event_trouble(notices, &error, "");
    buffer_free(&journal->lost);
}
