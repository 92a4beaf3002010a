// rules/result.h: how a round came out, for its teams and for each player.
#ifndef BZ_RULES_RESULT_H
#define BZ_RULES_RESULT_H
#include "rules/world.h"

// Brings the players' lines up to date, while a round is over and its last news comes in. Whoever
// leaves or changes team meanwhile keeps the line that it had.
void result_take_lines(World *world);
// Forgets the lines, unless they are of this round.
void result_keep_only(World *world, int round);
// A round between teams goes to the team with the higher score, and on level scores to the one
// whose players scored more.
void result_decide(World *world);

// Lists those who have a line, best first, and returns how many there are.
int result_players(const World *world, const Player *out[WORLD_MAX_PLAYERS]);
// Whether a player is on the winning team or, in a round that was not between teams, the best.
bool result_won(const World *world, const Player *player);

// How a player stands now.
RoundLine result_line(const Player *player);
#endif
