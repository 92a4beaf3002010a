#include "session/solo_choice.h"

#include "base/language.h"
#include "session/passage.h"
#include "session/saving.h"

#include <stdlib.h>

void solo_choice_plan(Session *session) {
    const PlayOptions *options = &session->config.visitor.options;
    const Pace pace = session->game.spec.fast ? PACE_FAST
                      : options->brisk        ? PACE_BRISK
                                              : PACE_CLASSIC;
    const int level = max_int(1, max_int(options->practice, options->start));
    session->solo = (SavedSolo){.game = session->game,
                                .options = {{level, options->kids, pace},
                                            .practice = options->practice > 0,
                                            .autopilot = options->autopilot,
                                            .handicap = options->handicap}};
}

void session_play_solo(Session *session) {
    if (!session_traits(session)->has_levels)
        solo_choice_plan(session);
    passage_leave_for(session, passage_to(session, &visit_solo));
}

void session_choose_solo(Session *session, SoloChoice choice) {
    solo_choice_plan(session);
    choice.level = clamp_int(choice.level, 1, ROBOT_MAX_LEVEL);
    session->solo.options.choice = choice;
    session->solo.options.practice = false;
    passage_leave_for(session, passage_to(session, &visit_solo));
}

void session_resume(Session *session, uint64_t id) {
    const Shelf *shelf = &session->config.services.shelf;
    if (!id)
        saving_list(session, true);
    if (session->saved.count == 0) {
        event_notice(&session->events, "%s", tr("There is no saved game."));
        return;
    }
    SavedSolo *save = allocate(1, sizeof *save);
    Error error;
    if (shelf->take(shelf->context, id ? id : session->saved.games[0].id, save, &error)) {
        session->solo = *save;
        event_notice(&session->events, "%s", tr("The saved game goes on."));
        passage_leave_for(session, (Destination){&visit_solo, .seed = save->seed});
    } else {
        event_notice(&session->events, tr("Cannot go on: %s."), error.text);
        saving_list(session, false);
    }
    free(save);
}
