#include "store/match_log.h"

#include "base/language.h"
#include "os/keep.h"
#include "store/json.h"

#include <unistd.h>

void match_log_open(MatchLog *log, const char *path, int64_t now_ms, OutletConfig config) {
    Error error;
    config.leaving_out = tr("lines are left out until it is");
    config.left_out = tr("lines left out: %zu");
    config.outcome = tr("the log stops here");
    log->start_ms = now_ms;
    log->outlet = strcmp(path, "-") == 0 ? outlet_of_standard(STDOUT_FILENO, config)
                                         : keep_open(path, config, &error);
    if (!log->outlet)
        event_trouble(config.notices, &error, tr("playing without a log"));
}

// Takes the line, and frees it.
static void write_line(MatchLog *log, Buffer *line) {
    if (line->size > 0)
        outlet_put(log->outlet, buffer_bytes(line));
    buffer_free(line);
}

void match_log_add(MatchLog *log, const Event *event, const Visit *visit, int64_t now_ms) {
    Buffer line = {0};
    if (log->outlet)
        json_add_event(&line, event, &visit->game.spec, visit_world(visit), now_ms - log->start_ms);
    write_line(log, &line);
}

void match_log_flush(MatchLog *log) {
    outlet_flush(log->outlet);
}

void match_log_add_scores(MatchLog *log, const World *world, int64_t now_ms) {
    Buffer line = {0};
    if (log->outlet)
        json_add_scores(&line, world, now_ms - log->start_ms);
    write_line(log, &line);
}

void match_log_close(MatchLog *log) {
    outlet_close(log->outlet);
    log->outlet = NULL;
}
