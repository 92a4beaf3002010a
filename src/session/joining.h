// session/joining.h: the way into another network game, from seeking it to fetching its parts.
// session/session.h has the calls that start on it.
#ifndef BZ_SESSION_JOINING_H
#define BZ_SESSION_JOINING_H
#include "session/session.h"

// Goes on with that, if the session is seeking or fetching.
void joining_advance(Session *session);
// The fullest other game that is heard under the session's key; NULL if there is none.
const HeardGame *joining_near_miss(const Session *session);
#endif
