// rules/bzw/bzw.h: BZFlag's maps as arenas. docs/arenas.md says what becomes of each thing.
#ifndef BZ_RULES_BZW_BZW_H
#define BZ_RULES_BZW_BZW_H
#include "base/buffer.h"
#include "base/error.h"
#include "rules/arena.h"

enum { BZW_MAX_FILE_BYTES = 4096 * 1024, BZW_NOTE_BYTES = 256 };

// Gives an arena that passes arena_check and reads back the same from its written form, and one
// line about what was left out, which is empty if nothing was. `name` is for messages.
bool bzw_parse(Arena *arena, char note[BZW_NOTE_BYTES], const char *name, Bytes text, Error *error);
#endif
