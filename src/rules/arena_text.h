// rules/arena_text.h: arenas as text. docs/arenas.md gives the format.
#ifndef BZ_RULES_ARENA_TEXT_H
#define BZ_RULES_ARENA_TEXT_H
#include "rules/arena_text_form.h"

enum { ARENA_MAX_FILE_BYTES = 256 * 1024 };

// Reads an arena, and refuses one that cannot be played. `name` is for messages.
bool arena_parse(Arena *arena, const char *name, Bytes text, Error *error);
// The same for one that is still being made: it need not pass arena_check.
bool arena_parse_draft(Arena *arena, const char *name, Bytes text, Error *error);
#endif
