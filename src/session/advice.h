// session/advice.h: what to tell a player who is alone, and should perhaps not be.
#ifndef BZ_SESSION_ADVICE_H
#define BZ_SESSION_ADVICE_H
#include "session/session.h"

// Empty when all is well.
void advice_write(const Session *session, char out[EVENT_TEXT_BYTES]);
#endif
