// app/tournament.h: `bzrobot -auto`, matches with no network and as fast as they will go.
#ifndef BZ_APP_TOURNAMENT_H
#define BZ_APP_TOURNAMENT_H
#include "app/game_loop.h"

// Plays the matches, or as many as come before Ctrl-C, and adds the table of results to `out`.
void tournament_play(GameLoop *loop, const BzrobotOptions *options, Buffer *out);
#endif
