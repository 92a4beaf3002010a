// session/wording.h: the facts that a peer reports, in sentences.
#ifndef BZ_SESSION_WORDING_H
#define BZ_SESSION_WORDING_H
#include "rules/event.h"

// Why a player was invalidated, to follow its name: "was dropped four times".
const char *wording_cause(Cause cause);
// What the game tells this player of an event. False for one that it does not speak of.
bool wording_notice(const Event *event, char out[EVENT_TEXT_BYTES]);
#endif
