// session/report.h: games in words and in JSON: the match log, bzwho's output and score tables.
// docs/scripting.md gives the fields, which scripts rely on.
#ifndef BZ_SESSION_REPORT_H
#define BZ_SESSION_REPORT_H
#include "session/directory.h"

// One line of the match log, or nothing for an event that is not logged.
void report_event_json(Buffer *out, const Event *event, int64_t since_start_ms);
// The last line of the match log.
void report_scores_json(Buffer *out, const World *world, int64_t since_start_ms);
// Everyone who took part, as a table.
void report_scores_table(Buffer *out, const World *world);

void report_games_json(Buffer *out, const Directory *directory);
// Returns how many games there are.
int report_games_table(Buffer *out, const Directory *directory, bool with_loss);

// "public game 'friday'", and what is unusual about it.
void report_game_title(Buffer *out, const GameSpec *spec);
// Adds text, and blanks to fill so many columns of a terminal.
void report_column(Buffer *out, const char *text, int columns);

typedef struct {
    char text[16];
} AddressText;

// An address of 0, a player in this process, reads 127.0.0.1.
AddressText report_address(uint32_t address);
#endif
