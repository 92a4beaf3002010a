// session/advice.h: what to tell a player who is alone, and should perhaps not be.
#ifndef BZ_SESSION_ADVICE_H
#define BZ_SESSION_ADVICE_H
#include "session/session.h"

// Empty when all is well.
void advice_write(const Session *session, char out[EVENT_TEXT_BYTES]);
// The game that a player who is alone in its own has most likely missed; or NULL.
const HeardGame *advice_near_miss(const Session *session);
#endif
