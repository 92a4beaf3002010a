// session/passage.h: the two ends of a visit, for the parts of a session that lead from one to the
// next.
#ifndef BZ_SESSION_PASSAGE_H
#define BZ_SESSION_PASSAGE_H
#include "session/session.h"

// Says goodbye. With no kind of visit, the session then ends.
void passage_leave_for(Session *session, Destination next);
// Begins the visit that `next` names.
void passage_arrive(Session *session);
void passage_end_if_left(Session *session);

// A visit of that kind, with a fresh seed unless the options give one.
Destination passage_to(Session *session, const VisitKind *kind);
// Enters a solo game that is over in the top ten, once.
void passage_enter_score(Session *session);
// Makes sure that packets can be carried for a game under that key.
bool passage_go_online(const Session *session, const GameKey *key, Error *error);
// Tells the player why a game cannot be joined.
void passage_refuse(Session *session, const Error *error);
#endif
