// store/json.h: games in JSON, a line at a time. docs/scripting.md gives the fields, which scripts
// rely on.
#ifndef BZ_STORE_JSON_H
#define BZ_STORE_JSON_H
#include "session/directory.h"

// One line of the match log, or nothing for an event that is not logged.
void json_add_event(Buffer *out, const Event *event, const GameSpec *spec, const World *world,
                    int64_t since_start_ms);
// The last line of the match log.
void json_add_scores(Buffer *out, const World *world, int64_t since_start_ms);
void json_add_games(Buffer *out, const Directory *directory);
#endif
