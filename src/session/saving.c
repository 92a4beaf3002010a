#include "session/saving.h"

#include "base/language.h"
#include "session/solo_state.h"

void saving_list(Session *session, bool tell) {
    const Shelf *shelf = &session->config.services.shelf;
    Error fault = {""};
    if (shelf->list)
        shelf->list(shelf->context, &session->saved, &fault);
    if (tell && fault.text[0])
        event_trouble(&session->events, &fault, "");
}

void saving_arrive(Session *session, bool from_solo) {
    const Shelf *shelf = &session->config.services.shelf;
    const bool solo = session_traits(session)->has_levels;
    if (!shelf->hold)
        return;
    shelf->hold(shelf->context, solo ? session->visit->saved.id : 0);
    saving_list(session, session->serial == 1 && session_traits(session)->front);
    session->saving_failed = false;
    const bool is_new = solo && !session->visit->saved.seat_count;
    const bool shown = session_traits(session)->front; // there, as a row
    if (session->saved.count == 0 || shown || !(is_new || from_solo))
        return;
    event_notice(&session->events, "%s",
                 session->saved.count == 1 ? tr("Your saved game is kept. /resume goes on with it.")
                                           : tr("Your saved games are kept. /saves lists them."));
}

void saving_keep(Session *session) {
    const Shelf *shelf = &session->config.services.shelf;
    Visit *visit = session->visit;
    if (!shelf->keep || !visit->kind->traits.has_levels)
        return;
    Error error;
    solo_state_capture(&visit->solo, &visit->saved);
    if (visit->visitor->named)
        memcpy(visit->saved.name, visit->visitor->name, NAME_BYTES);
    const bool done = visit->solo.status.over
                          ? shelf->discard(shelf->context, visit->saved.id, &error)
                          : shelf->keep(shelf->context, &visit->saved, &error);
    if (!done && !(session->saving_failed && session_in_game(session)))
        event_trouble(&session->events, &error, "");
    session->saving_failed = !done;
}

bool saving_has_kept(const Session *session) {
    const Visit *visit = session->visit;
    return session->config.services.shelf.keep && visit->kind->traits.has_levels &&
           !visit->solo.status.over && !session->saving_failed;
}

void saving_review(Session *session) {
    const Visit *visit = session->visit;
    const SavedSolo *saved = &visit->saved;
    const int level = saved->seat_count ? saved->level : saved->options.choice.level;
    if (visit->kind->traits.has_levels &&
        (visit->solo.status.level != level ||
         world_self(visit_world(visit))->deaths != saved->seats[SEAT_PLAYER].standing.deaths))
        saving_keep(session);
}
