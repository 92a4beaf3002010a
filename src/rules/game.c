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

bool game_read_part(Game *game, PartKind kind, const GamePart *part, Bytes text, Error *error) {
    if (kind == PART_ARENA ? !arena_parse(&game->arena, part->title, text, error)
                           : !rules_parse(&game->rules, NULL, part->title, text, error))
        return false;
    Buffer written = {0};
    game_write_part(game, kind, &written);
    const uint32_t hash = bytes_hash(buffer_bytes(&written));
    buffer_free(&written);
    *(kind == PART_ARENA ? &game->spec.arena : &game->spec.rules) = *part;
    *(kind == PART_ARENA ? &game->home_made_arena : &game->home_made_rules) = true;
    return hash == part->hash ||
           FAIL(error, tr("what came as '%s' is not what that game uses"), part->title);
}
