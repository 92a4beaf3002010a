#include "session/save_commands.h"

#include "base/language.h"
#include "base/text.h"
#include "session/saving.h"

static const char *wording_of(const SavedGame *game) {
    if (game->practice)
        return tr_count("%d: practice at level %d, %d point", "%d: practice at level %d, %d points",
                        game->score);
    if (game->kids)
        return tr_count("%d: a kids' game at level %d, %d point",
                        "%d: a kids' game at level %d, %d points", game->score);
    return tr_count("%d: level %d, %d point", "%d: level %d, %d points", game->score);
}

void save_commands_list(Session *session, const char *arguments) {
    (void)arguments;
    saving_list(session, true);
    for (int i = 0; i < session->saved.count; i++) {
        const SavedGame *game = &session->saved.games[i];
        event_notice(&session->events, wording_of(game), i + 1, game->level, game->score);
    }
    event_notice(&session->events, "%s",
                 session->saved.count ? tr("/resume NUMBER goes on with one; /forget NUMBER "
                                           "deletes it.")
                                      : tr("There is no saved game."));
}

// The list is not read anew, so a number means what it was last shown to mean.
static const SavedGame *take_game(Session *session, const char *word) {
    int64_t number = 0;
    if (text_to_int(word, &number) && number >= 1 && number <= session->saved.count)
        return &session->saved.games[number - 1];
    event_notice(&session->events, tr("There is no saved game %s. /saves lists them."), word);
    return NULL;
}

void save_commands_resume(Session *session, const char *arguments) {
    const SavedGame *game = *arguments ? take_game(session, arguments) : &(SavedGame){0};
    if (game)
        session_resume(session, game->id);
}

void save_commands_forget(Session *session, const char *arguments) {
    const Shelf *shelf = &session->config.services.shelf;
    const SavedGame *game = take_game(session, arguments);
    Error error;
    if (game && !shelf->discard(shelf->context, game->id, &error)) {
        event_trouble(&session->events, &error, "");
    } else if (game) {
        event_notice(&session->events, tr("Saved game %s is deleted."), arguments);
        save_commands_list(session, "");
    }
}
