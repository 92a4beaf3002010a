// session/solo_choice.h: which solo game a session plays next. session/session.h has the calls that
// lead into one.
#ifndef BZ_SESSION_SOLO_CHOICE_H
#define BZ_SESSION_SOLO_CHOICE_H
#include "session/session.h"

// Makes it a new game, as the options have it.
void solo_choice_plan(Session *session);
#endif
