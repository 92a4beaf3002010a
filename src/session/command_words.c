#include "session/command_words.h"

#include "base/language.h"
#include "base/text.h"

const char *command_skip_blanks(const char *text) {
    return text + strspn(text, " ");
}

// Steps over the characters of `start`, which the text is known to begin with in some letter case.
static const char *skip_start(const char *text, const char *start) {
    while (text_next(&start))
        text_next(&text);
    return text;
}

const Player *command_take_player(Session *session, const char **text) {
    const World *world = session_world(session);
    const Player *found = NULL;
    const char *rest = *text;
    for (int i = 0; i < world->player_count; i++) {
        const Player *player = &world->players[i];
        if (!player_in_game(player) || !text_begins(*text, player->label))
            continue;
        const char *after = skip_start(*text, player->label);
        const bool exact = strncmp(*text, player->label, strlen(player->label)) == 0;
        if ((*after == '\0' || *after == ' ') && (after > rest || (after == rest && exact))) {
            found = player;
            rest = after;
        }
    }
    if (!found)
        ANSWER(tr("Nobody here is called '%.*s'. Tab completes a name."), (int)strcspn(*text, " "),
               *text);
    *text = command_skip_blanks(rest);
    return found;
}

const Player *command_take_other_player(Session *session, const char **text) {
    const Player *player = command_take_player(session, text);
    if (player != world_self(session_world(session)))
        return player;
    ANSWER(tr("That is you. Name another player."));
    return NULL;
}

bool command_in_network_game(Session *session) {
    if (!session_traits(session)->shared)
        ANSWER(tr("That is for network games only. /join enters one."));
    return session_traits(session)->shared;
}
