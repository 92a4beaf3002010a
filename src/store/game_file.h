// store/game_file.h: finds and reads a game's arena and rules.
#ifndef BZ_STORE_GAME_FILE_H
#define BZ_STORE_GAME_FILE_H
#include "os/files.h"
#include "session/recording.h"

// Each takes a built-in name or a file, and the arena seed:N or FILE.bzw too. Each fills in its own
// part of the game and of its spec, and on failure may leave that part in disorder.
bool game_load_arena(Game *game, const char *name, Error *error);
bool game_load_rules(Game *game, const char *name, Error *error);

bool game_arena_is_built_in(const char *name);
// Where the player's own arenas lie, each as NAME.arena. The bare NAME finds one.
Path game_home_arenas(void);

// Either, by a name that was typed into the game. That may be a fetched file's.
bool game_load_part(Game *game, PartKind kind, const char *name, Error *error);

// Makes `game` the one that a spec heard from others describes. Parts that it already has stay;
// others must be built in or seeded, or lie in the working directory, and must be the very same.
bool game_adopt(Game *game, const GameSpec *spec, Error *error);
// The same for a recording, which mostly carries its parts along.
bool game_from_recording(Game *game, const RecordingHeader *opening, Error *error);
#endif
