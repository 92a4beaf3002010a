// view/cockpit/last_round.h: the result of the last round, kept until another has ended, whatever
// game follows.
#ifndef BZ_VIEW_COCKPIT_LAST_ROUND_H
#define BZ_VIEW_COCKPIT_LAST_ROUND_H
#include "session/snapshot.h"

typedef struct {
    char label[LABEL_BYTES];
    PlayerId origin;
    RoundLine line;
    bool won;
} ResultRow;

// All zero is none.
typedef struct {
    Round round;   // `ended` is its number
    int count;     // of all rows, of which only the first may be here
    int own_place; // from 1; 0 if this player has no row
    bool had_flags;
    ResultRow own;
    ResultRow rows[TOTALS_SHOWN];
} LastRound;

// Takes the world's result, if it has one.
void last_round_take(LastRound *last, const World *world);
#endif
