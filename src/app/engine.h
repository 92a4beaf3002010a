// app/engine.h: runs the game and the network on a thread of their own, so that a window which
// blocks never silences a player. All calls come from the one thread that started it.
#ifndef BZ_APP_ENGINE_H
#define BZ_APP_ENGINE_H
#include "config/options.h"
#include "session/snapshot.h"

typedef struct Engine Engine;

// Loads the game, opens the network and every file that the options name, and starts to play.
// NULL on failure. The options must outlive the engine.
Engine *engine_start(const Options *options, Error *error);
// Says goodbye, and closes the logs and recordings whole.
void engine_stop(Engine *engine);

// Holds until the next call, or for a second: a tank whose window is stuck comes to rest.
void engine_steer(Engine *engine, TankCommand drive);
void engine_order(Engine *engine, const Order *order);

// Brings a snapshot up to date. It must be all zero before the first call.
void engine_look(Engine *engine, Snapshot *snapshot);
// A notice of trouble has been told on standard error already.
bool engine_next_event(Engine *engine, Event *event);
#endif
