#include "session/wording.h"

#include "base/text.h"

const char *wording_cause(Cause cause) {
    static const char *const causes[] = {
        [CAUSE_DROPS] = "was dropped four times",
        [CAUSE_MISSING_LINK] = "could not exchange packets with every player",
        [CAUSE_DEAFNESS] = "did not hear the other players",
    };
    return causes[cause];
}

static const char *const refusals[] = {
    [REFUSAL_NO_GUIDED_MISSILE] = "This tank has no guided missile.",
    [REFUSAL_MINE_LAID] = "Your mine is already laid.",
    [REFUSAL_PERMANENT_MINE_LAID] = "Your permanent mine is already laid.",
    [REFUSAL_NOT_OVER_MINE] = "You are not over a mine of yours.",
    [REFUSAL_NEUTRAL] = "Only red and blue tanks take flags.",
    [REFUSAL_NOT_UNDER_FLAG] = "You are not under the enemy's flag.",
    [REFUSAL_NO_RED_HEARD] = "Not while nobody on the red team is heard.",
    [REFUSAL_NO_BLUE_HEARD] = "Not while nobody on the blue team is heard.",
    [REFUSAL_NOT_PLAYING] = "Only players can send messages.",
    [REFUSAL_TOO_TALKATIVE] = "Not sent: one line a second is the limit.",
};

#define SAY(...) (text_format(out, EVENT_TEXT_BYTES, __VA_ARGS__), true)

bool wording_notice(const Event *event, char out[EVENT_TEXT_BYTES]) {
    const Who *who = &event->player;
    switch (event->kind) {
    case EVENT_NOTICE:
        return SAY("%s", event->text);
    case EVENT_REFUSAL:
        return SAY("%s", refusals[event->refusal]);
    case EVENT_RENAME:
        return SAY("%s is now called %s.", event->text, who->label);
    case EVENT_TEAM_PICKED:
        return SAY("You are now on the %s team.", team_names[who->team]);
    case EVENT_PONG:
        return SAY("%s answered in %d ms; %d%% of their packets are lost.", who->label,
                   event->number, event->loss_percent);
    case EVENT_FLAGS_OUT:
        return SAY("Both teams are here: the flags are out.");
    case EVENT_FLAG_LOST:
        return event->number ? SAY("Another tank took the flag first.")
                             : SAY("The flag that you carried has gone home.");
    case EVENT_ROUND_OVER:
        return SAY("%s wins round %d with %d points.", who->name, event->number, event->points);
    default:
        return false;
    }
}
