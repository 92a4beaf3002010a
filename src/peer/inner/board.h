// peer/inner/board.h: the facts that no one peer owns: the round, the flags, the teams' tallies and
// the winner. But for the round, each merges by an order that all agree on, so peers that have
// heard the same things hold the same board, in whatever order they heard them.
#ifndef BZ_PEER_INNER_BOARD_H
#define BZ_PEER_INNER_BOARD_H
#include "proto/record.h"

// Past the first number a new carrier counts in another's tally. Only the joining of full boards
// can reach the second.
enum { BOARD_OWN_TALLIES = 128, BOARD_MAX_TALLIES = 512 };
enum { FLAG_LAST_STEP = UINT16_MAX }; // a flag that was sent home
enum { TALLY_MOST = 9999 };           // a count stops here

// Rounds, captures and grabs run from 1 to 65535, and then from 1 again. 0 is none.
static inline uint16_t counter_next(uint16_t counter) {
    return (uint16_t)(counter % UINT16_MAX + 1);
}

static inline bool counter_beats(uint16_t a, uint16_t b) {
    return a != 0 && (b == 0 || (int16_t)(uint16_t)(a - b) > 0);
}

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

// Forgets the flags' places, the tallies and the verdict, to learn them again.
void board_clear(Board *board);
// Starts it afresh, but for the verdict of the round before.
void board_begin_round(Board *board, uint16_t round);
// Moves the round on, or back, and keeps what was won in it. Any prelude is over.
void board_set_round(Board *board, uint16_t round, bool over, uint32_t clock_ms);

// Every other change, this peer's own too, is a merge.
void board_bring_out_flags(Board *board);
void board_merge_captures(Board *board, uint16_t captures);
void board_merge_flag(Board *board, FlagRecord flag);
void board_merge_tally(Board *board, TallyRecord counts);
void board_merge_verdict(Board *board, const VerdictRecord *verdict);
// The winner's own word, which may lower a score that it had claimed apart from the others.
void board_correct_verdict(Board *board, const VerdictRecord *verdict);

// Makes one board the same as another. Of the tallies that are to go ahead of the rotation, only
// this carrier's still is.
void board_copy(Board *to, const Board *from, PlayerTag carrier);
// Has the owner's tally go ahead of the rotation. False if there is none.
bool board_refresh_tally(Board *board, PlayerTag owner);

// All zero for an owner who has none.
TallyRecord board_tally_of(const Board *board, PlayerTag owner);
// The tally in which this carrier counts.
TallyRecord board_tally_for(const Board *board, PlayerTag carrier);
// Adds one to a count in the tally of this player.
void board_count_capture(Board *board, PlayerTag carrier, Team team);
void board_count_rescue(Board *board, PlayerTag victim, Team team);
int32_t board_team_score(const Board *board, Team team, const Rules *rules);

// False if it does not fit.
bool board_write_head(const Board *board, Writer *out, const Rules *rules);
// Behind a head: the flags, the verdict, and tallies that have lately changed.
void board_write_changes(Board *board, Writer *out);
// Behind a head: the next tallies in rotation.
void board_write_tallies(Board *board, Writer *out, int most);
#endif
