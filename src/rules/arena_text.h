// rules/arena_text.h: arenas as text. docs/arenas.md gives the format.
#ifndef BZ_RULES_ARENA_TEXT_H
#define BZ_RULES_ARENA_TEXT_H
#include "base/buffer.h"
#include "base/error.h"
#include "rules/arena.h"

enum { ARENA_MAX_FILE_BYTES = 256 * 1024 };

// Reads an arena, and refuses one that cannot be played. `name` is for messages.
bool arena_parse(Arena *arena, const char *name, Bytes text, Error *error);
// Writes the one form that names the arena on the network: the same bytes on every machine, and
// again after reading them back.
void arena_write(const Arena *arena, Buffer *out);
#endif
