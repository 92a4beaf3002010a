// session/evening/standings.h: the evening's totals. Each program adds the rounds that it sees end,
// and of two rows for one player the fuller stays, so all come to hold the same table.
#ifndef BZ_SESSION_EVENING_STANDINGS_H
#define BZ_SESSION_EVENING_STANDINGS_H
#include "proto/evening_records.h"

enum { STANDINGS_MOST = WORLD_MAX_PLAYERS };

// All zero is empty. Of more rows than it holds, those with the lowest keys stay.
typedef struct {
    uint16_t digest; // 0 only while it is empty
    uint32_t hash;
    int count;
    Total rows[STANDINGS_MOST]; // in order of key
} Standings;

// Names a round among all of the evening.
uint32_t standings_round_name(uint16_t match, int round);
// Adds a player's line, unless that round is in its row already. A player with no row takes that of
// a namesake who is not in the game: it has started its program anew.
void standings_add(Standings *standings, const World *world, const Player *player, RoundLine line,
                   bool won, uint32_t round);
void standings_merge(Standings *standings, const Total *row);

// Lists the rows by wins and then by points, and returns how many there are.
int standings_rank(const Standings *standings, const Total *out[STANDINGS_MOST]);
#endif
