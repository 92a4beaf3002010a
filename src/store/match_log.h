// store/match_log.h: the file of -log. If it cannot be written, that costs one notice, and the game
// goes on.
#ifndef BZ_STORE_MATCH_LOG_H
#define BZ_STORE_MATCH_LOG_H
#include "os/outlet.h"
#include "session/visit.h"

// All zero writes nothing.
typedef struct {
    Outlet *outlet;
    int64_t start_ms;
} MatchLog;

// The path "-" is standard output. The config needs no words.
void match_log_open(MatchLog *log, const char *path, int64_t now_ms, OutletConfig config);
void match_log_add(MatchLog *log, const Event *event, const Visit *visit, int64_t now_ms);
void match_log_add_scores(MatchLog *log, const World *world, int64_t now_ms);
void match_log_flush(MatchLog *log);
void match_log_close(MatchLog *log);
#endif
