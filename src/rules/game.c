#include "rules/game.h"

#include "base/language.h"
#include "rules/arena_text.h"

const char *const game_kind_names[3] = {"open", "public", "private"};

void game_write_part(const Game *game, PartKind kind, Buffer *out) {
    if (kind == PART_ARENA)
        arena_write(&game->arena, out);
    else
        rules_write(&game->rules, out);
}

uint32_t game_part_hash(const Game *game, PartKind kind) {
    Buffer written = {0};
    game_write_part(game, kind, &written);
    const uint32_t hash = bytes_hash(buffer_bytes(&written));
    buffer_free(&written);
    return hash;
}

void game_store_part(const Game *game, PartKind kind, Buffer *out) {
    game_write_part(game, kind, out);
    if (kind == PART_ARENA)
        arena_write_theme(&game->arena, out);
}

bool game_read_part(Game *game, PartKind kind, const GamePart *part, Bytes text, Error *error) {
    if (kind == PART_ARENA ? !arena_parse(&game->arena, part->title, text, error)
                           : !rules_parse(&game->rules, NULL, part->title, text, error))
        return false;
    if (kind == PART_ARENA)
        game->arena_note[0] = '\0';
    *(kind == PART_ARENA ? &game->spec.arena : &game->spec.rules) = *part;
    *(kind == PART_ARENA ? &game->home_made_arena : &game->home_made_rules) = true;
    return game_part_hash(game, kind) == part->hash ||
           FAIL(error, tr("what came as '%s' is not what that game uses"), part->title);
}
