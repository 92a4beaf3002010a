// peer/inner/board.h: the facts that no one peer owns: the round, the flags, the teams' tallies and
// the winner. Each merges by an order that all agree on, so peers that have heard the same things
// hold the same board, in whatever order they heard them.
#ifndef BZ_PEER_INNER_BOARD_H
#define BZ_PEER_INNER_BOARD_H
#include "proto/record.h"

// Past the first number a new carrier counts in another's tally. Only the joining of full boards
// can reach the second.
enum { BOARD_OWN_TALLIES = 128, BOARD_MAX_TALLIES = 512 };
enum { FLAG_LAST_STEP = UINT16_MAX }; // a flag that was sent home

typedef struct {
    TallyRecord counts;
    int fresh; // how many more times it goes ahead of the rotation
} Tally;

typedef struct {
    BoardRecord head;
    FlagRecord flags[FLAG_TEAMS];
    VerdictRecord verdict;
    uint16_t digest; // equal boards have equal digests, whatever their clocks
    int tally_count, next_tally;
    Tally tallies[BOARD_MAX_TALLIES]; // in order of owner
} Board;

void board_init(Board *board);

// Every change, this peer's own too, is a merge. A flag or tally counts only behind a head of the
// same round, and a flag only with the same number of captures as well.
void board_merge_head(Board *board, BoardRecord head);
void board_merge_flag(Board *board, const BoardRecord *head, FlagRecord flag);
void board_merge_tally(Board *board, const BoardRecord *head, TallyRecord counts);
void board_merge_verdict(Board *board, const VerdictRecord *verdict);

// The tally in which this carrier counts.
TallyRecord board_tally_for(const Board *board, PlayerTag carrier);
int32_t board_team_score(const Board *board, Team team, const Rules *rules);

// False if it does not fit.
bool board_write_head(const Board *board, Writer *out, const Rules *rules);
// Behind a head: the flags, the verdict, and tallies that have lately changed.
void board_write_changes(Board *board, Writer *out);
// Behind a head: the next tallies in rotation.
void board_write_tallies(Board *board, Writer *out, int most);
#endif
