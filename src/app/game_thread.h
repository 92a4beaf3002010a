// app/game_thread.h: runs the game and the network on a thread of their own, so that a window which
// blocks never silences a player. All calls come from the one thread that started it.
#ifndef BZ_APP_GAME_THREAD_H
#define BZ_APP_GAME_THREAD_H
#include "app/game_loop.h"

typedef struct GameThread GameThread;

// Takes over the loop. On failure it stops that, and returns NULL.
GameThread *game_thread_start(GameLoop *loop, Error *error);
// Says goodbye, and closes the logs and recordings whole.
void game_thread_stop(GameThread *game);

// Holds until the next call, or for a second: a tank whose window is stuck comes to rest.
void game_thread_steer(GameThread *game, TankCommand drive);
void game_thread_order(GameThread *game, const Order *order);
// The logo is copied, and may be NULL.
void game_thread_wear(GameThread *game, const Emblem *logo);

// Brings a snapshot up to date. It must be all zero before the first call.
void game_thread_look(GameThread *game, Snapshot *snapshot);
// A notice of trouble has been told on standard error already.
bool game_thread_next_event(GameThread *game, Event *event);
#endif
