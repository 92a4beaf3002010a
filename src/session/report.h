// session/report.h: games in words: bzwho's output, score tables and titles.
#ifndef BZ_SESSION_REPORT_H
#define BZ_SESSION_REPORT_H
#include "session/directory.h"

// Of a crowd, a screen shows the best players and the reader. All zero lists everyone.
typedef struct {
    bool with_loss;
    int screen_rows;
    const Address *here; // a person at one of these is taken for the reader
    int here_count;
} TableStyle;

// As scripts know them, by Presence.
extern const char *const presence_names[];

// Lists everyone who took part, best first, and returns how many there are.
int report_everyone(const World *world, const Player *out[WORLD_MAX_PLAYERS]);
void report_scores_table(Buffer *out, const World *world);
// Returns how many games there are.
int report_games_table(Buffer *out, const Directory *directory, TableStyle style);
// Adds to a list: ", fast, no flags".
void report_switches(Buffer *out, const GameSpec *spec);
// "public game 'friday'", and what is unusual about it.
void report_game_title(Buffer *out, const GameSpec *spec);
// The options that join a game, each behind a blank; KEY stands for a private key.
void report_options(const GameSpec *spec, Buffer *out);
// What a player of `mine` must change to meet `theirs`, as "add -fast, leave out -noflag".
void report_difference(const GameSpec *mine, const GameSpec *theirs, Buffer *out);

// Adds text, and blanks to fill so many columns of a terminal.
void report_column(Buffer *out, const char *text, int columns);
void report_right_column(Buffer *out, const char *text, int columns);
#endif
