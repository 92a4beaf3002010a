#include "session/hosting.h"

#include "base/language.h"
#include "base/text.h"
#include "session/passage.h"

#include <stdlib.h>

void hosting_map(Session *session, const char *name) {
    Repertoire *repertoire = &session->repertoire;
    Game *game = allocate(1, sizeof *game);
    const bool sound = session->config.services.parts.load(game, PART_ARENA, name, &(Error){0});
    text_format(repertoire->mapped, sizeof repertoire->mapped, "%s", sound ? name : "");
    repertoire->map = game->arena;
    repertoire->edition++;
    free(game);
}

static bool prepare(Game *game, GameKey *key, const Session *session, const HostChoice *choice,
                    const char *text, Error *error) {
    const Services *services = &session->config.services;
    const GameKind kind = choice->private_game ? GAME_PRIVATE : *text ? GAME_PUBLIC : GAME_OPEN;
    char clean[GAME_KEY_BYTES];
    if (!text_clean(clean, sizeof clean, text, strlen(text)) || (choice->private_game && !*text))
        return FAIL(error, tr("a key has from 1 to %d bytes"), GAME_KEY_BYTES - 1);
    game->spec =
        (GameSpec){.kind = kind, .fast = session->config.fast, .noflag = session->config.noflag};
    if (kind == GAME_PUBLIC)
        memcpy(game->spec.key, clean, sizeof clean);
    return services->parts.load(game, PART_ARENA, choice->parts[PART_ARENA], error) &&
           services->parts.load(game, PART_RULES, choice->parts[PART_RULES], error) &&
           session_derive_key(key, kind, clean, error) && passage_go_online(session, key, error);
}

static void leave_for(Session *session, const HostChoice *choice) {
    PlayOptions *options = &session->config.visitor.options;
    options->robots = options->view_only ? 0 : clamp_int(choice->robots, 0, PARTY_MAX_SEATS - 1);
    options->levels = (Levels){1, {(uint8_t)clamp_int(choice->level, 1, OPTIONS_MAX_LEVEL)}};
    if (choice->private_game)
        session->directory.key = session->key;
    passage_leave_for(session, passage_to(session, session->config.joins_as));
}

void hosting_begin(Session *session, const HostChoice *choice, const char *key) {
    Game *game = allocate(1, sizeof *game);
    GameKey derived;
    Error error;
    if (prepare(game, &derived, session, choice, key, &error)) {
        session->game = *game;
        session->key = derived;
        leave_for(session, choice);
    } else {
        event_notice(&session->events, tr("Cannot start the game: %s."), error.text);
    }
    free(game);
}
