// session/wording.h: the facts that a peer reports, in sentences.
#ifndef BZ_SESSION_WORDING_H
#define BZ_SESSION_WORDING_H
#include "rules/event.h"
#include "rules/game.h"

// Why a player was invalidated, as logs have it, always in English: "was dropped four times".
const char *wording_cause(Cause cause);
// The same in sentences for tr(). The one of another takes a name.
typedef struct {
    const char *of_oneself, *of_another;
} CauseWording;
const CauseWording *wording_of_cause(Cause cause);
// Labels that stand alone or in a list: "red team", "super tank", "Super".
const char *wording_team(Team team);
const char *wording_tank(TankKind kind);
const char *wording_tank_kind(TankKind kind);
// What a vote is on, as logs have it, always in English: "arena pit".
void wording_motion_for_log(MotionKind kind, const char *subject, char out[EVENT_TEXT_BYTES]);
// The same as a question: "Play the arena pit?"
void wording_motion(MotionKind kind, const char *subject, char out[EVENT_TEXT_BYTES]);
// How the round of that number has come out, as far as is known: "Red wins round 3".
void wording_verdict(const Round *round, int number, char out[EVENT_TEXT_BYTES]);
// Why, if the teams' own scores do not show it; otherwise empty.
void wording_tie_break(const Round *round, char out[EVENT_TEXT_BYTES]);
// An EVENT_KILL, as it is told to its victim: by whom, and then with what and from where.
void wording_death(const Event *death, char headline[EVENT_TEXT_BYTES],
                   char detail[EVENT_TEXT_BYTES]);
// A game's arena and rules as a caption: "pit arena, arcade rules".
void wording_parts(const GameSpec *spec, char out[EVENT_TEXT_BYTES]);
// Each is false for an event that it does not speak of. The first tells what has become of this
// player's pick-up, and the second of a turn in the mode.
bool wording_pickup_news(const Event *event, const World *world, char out[EVENT_TEXT_BYTES]);
bool wording_mode_news(const Event *event, const World *world, char out[EVENT_TEXT_BYTES]);
// What the game tells this player of an event. False for one that it does not speak of.
bool wording_notice(const Event *event, char out[EVENT_TEXT_BYTES]);
#endif
