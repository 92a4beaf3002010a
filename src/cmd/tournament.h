// cmd/tournament.h: `bzrobot -auto`: matches among a process's own robots, as fast as they will go.
#ifndef BZ_CMD_TOURNAMENT_H
#define BZ_CMD_TOURNAMENT_H
#include "sys/runner.h"

// Plays the matches and prints the table. The runner's seed is the first match's; each next adds 1.
void tournament_play(Runner *runner);

// Standard output, unless the match log has that to itself.
FILE *tournament_table_stream(const Options *options);
#endif
