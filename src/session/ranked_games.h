// session/ranked_games.h: the list of the games that have taken a place in a top ten, which keeps a
// copy of a saved game from taking a second. docs/formats.md gives the format.
#ifndef BZ_SESSION_RANKED_GAMES_H
#define BZ_SESSION_RANKED_GAMES_H
#include "base/buffer.h"

#include <stdbool.h>

enum { RANKED_GAMES_MAX_FILE_BYTES = 1024 * 1024 };

// Whatever else the text holds is passed over.
bool ranked_games_include(Bytes text, uint64_t game);
// What to add to the end of such a text.
void ranked_games_write_entry(Bytes text, uint64_t game, Buffer *out);
#endif
