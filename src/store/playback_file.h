// store/playback_file.h: reads a recording, and finds all that a replay of it needs.
#ifndef BZ_STORE_PLAYBACK_FILE_H
#define BZ_STORE_PLAYBACK_FILE_H
#include "rules/event.h"
#include "session/recording.h"

// `out` must hold no packets, and a game for a capture to take its arena and rules from. With
// `wanted`, only a game under that key will do. A file that ends early costs a notice.
bool playback_file_read(Playback *out, const char *path, const GameKey *wanted, EventQueue *notices,
                        Error *error);
// The same for one of store/recording_folder.h. `key` is empty unless its game is private.
bool playback_file_read_listed(Playback *out, uint64_t id, const char *key, EventQueue *notices,
                               Error *error);
#endif
