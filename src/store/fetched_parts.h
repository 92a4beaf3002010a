// store/fetched_parts.h: the arenas and rule sets that have come from other players, kept so that
// this player can host them too.
#ifndef BZ_STORE_FETCHED_PARTS_H
#define BZ_STORE_FETCHED_PARTS_H
#include "os/files.h"
#include "rules/game.h"

enum { FETCHED_PARTS_MOST = 200 }; // then the oldest goes

// The name is the title's letters and digits and the start of the text's BLAKE2b, so no sender can
// choose a path or replace a file. A failure is passed over: the game has the part anyway.
void fetched_parts_keep(PartKind kind, const char *title, Bytes text);
Path fetched_parts_folder(void);
// What a file of that folder is called in a game: its name without the digits.
void fetched_parts_title(const char *name, char out[GAME_TITLE_BYTES]);
#endif
