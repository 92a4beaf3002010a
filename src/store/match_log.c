#include "store/match_log.h"

#include "store/json.h"

#include <errno.h>

static void tell(const MatchLog *log, const char *outcome) {
    Error error;
    error_format(&error, "%s: %s", log->name.text, strerror(errno));
    event_trouble(log->notices, &error, outcome);
}

void match_log_open(MatchLog *log, const char *path, int64_t now_ms, EventQueue *notices) {
    const bool standard = strcmp(path, "-") == 0;
    *log = (MatchLog){.name = path_format("%s", standard ? "standard output" : path),
                      .start_ms = now_ms,
                      .notices = notices};
    log->file = standard ? stdout : fopen(path, "we");
    if (!log->file)
        tell(log, "playing without a log");
}

static void close_file(MatchLog *log) {
    if (log->file && log->file != stdout)
        fclose(log->file);
    log->file = NULL;
}

// Takes the line, and frees it.
static void write_line(MatchLog *log, Buffer *line) {
    if (line->size > 0 && (fputs(line->data, log->file) < 0 || fflush(log->file) != 0)) {
        tell(log, "the log stops here");
        close_file(log);
    }
    buffer_free(line);
}

void match_log_add(MatchLog *log, const Event *event, int64_t now_ms) {
    Buffer line = {0};
    if (log->file)
        json_add_event(&line, event, now_ms - log->start_ms);
    write_line(log, &line);
}

void match_log_close(MatchLog *log, const World *world, int64_t now_ms) {
    Buffer line = {0};
    if (log->file)
        json_add_scores(&line, world, now_ms - log->start_ms);
    write_line(log, &line);
    close_file(log);
}
