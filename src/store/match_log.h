// store/match_log.h: the file of -log. If it cannot be written, that costs one notice, and the game
// goes on.
#ifndef BZ_STORE_MATCH_LOG_H
#define BZ_STORE_MATCH_LOG_H
#include "os/files.h"
#include "rules/event.h"

#include <stdio.h>

// All zero writes nothing.
typedef struct {
    FILE *file;
    Path name;
    int64_t start_ms;
    EventQueue *notices;
} MatchLog;

// The path "-" is standard output.
void match_log_open(MatchLog *log, const char *path, int64_t now_ms, EventQueue *notices);
void match_log_add(MatchLog *log, const Event *event, int64_t now_ms);
// Ends it with the final scores.
void match_log_close(MatchLog *log, const World *world, int64_t now_ms);
#endif
