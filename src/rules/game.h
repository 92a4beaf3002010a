// rules/game.h: what makes one game another. Players meet only if all of it agrees.
#ifndef BZ_RULES_GAME_H
#define BZ_RULES_GAME_H
#include "rules/arena.h"
#include "rules/bzw/bzw.h"
#include "rules/rules.h"

enum { GAME_KEY_BYTES = 65, GAME_TITLE_BYTES = 33 }; // each with its NUL

typedef enum { GAME_OPEN, GAME_PUBLIC, GAME_PRIVATE } GameKind;
extern const char *const game_kind_names[3];

typedef enum { PART_ARENA, PART_RULES } PartKind;
enum { PART_KINDS = 2 };

// An arena or a rule set. The hash of its written form tells them apart; the title is for people:
// a built-in name, seed:N, or a file's name without its folder.
typedef struct {
    char title[GAME_TITLE_BYTES];
    uint32_t hash;
} GamePart;

typedef struct {
    GameKind kind;
    char key[GAME_KEY_BYTES]; // empty unless public
    bool fast, noflag;
    GamePart arena, rules;
} GameSpec;

static inline const GamePart *spec_part(const GameSpec *spec, PartKind kind) {
    return kind == PART_ARENA ? &spec->arena : &spec->rules;
}

// A game with its parts loaded. It owns no memory, so assignment copies it.
typedef struct {
    GameSpec spec;
    Rules rules; // as written: -fast is not yet applied
    Arena arena;
    bool home_made_arena, home_made_rules; // from a file that does not come with bz
    char arena_note[BZW_NOTE_BYTES];       // what was left out of a BZFlag map; mostly empty
} Game;

// The one written form of a part, which its hash is of.
void game_write_part(const Game *game, PartKind kind, Buffer *out);
uint32_t game_part_hash(const Game *game, PartKind kind);
// The written form with what the hash leaves out, the theme, for a file.
void game_store_part(const Game *game, PartKind kind, Buffer *out);
// Takes a part from either form. It fails unless the text is sound and has that hash, and may then
// leave the part in disorder.
bool game_read_part(Game *game, PartKind kind, const GamePart *part, Bytes text, Error *error);

#define GAME_DEFAULT_ARENA "classic"
#define GAME_DEFAULT_RULES "classic"
#endif
