// session/guesting.h: coming into a game through a gate. The session waits in the lobby until the
// gate has let it in and has said which game it is for.
#ifndef BZ_SESSION_GUESTING_H
#define BZ_SESSION_GUESTING_H
#include "session/session.h"

// Leaves for the game that a link leads to.
void guesting_follow_link(Session *session, const char *link);
// One who was turned away goes on if the gate lets it in after all.
void guesting_advance(Session *session);
// Returns whether the gate's game is still to be found among those that are heard. Otherwise the
// session is waiting for the gate, has been refused, or has set out to begin that game itself.
bool guesting_seeks(Session *session);
// The gate's game is private, and the session has no key to it.
bool guesting_lacks_key(const Session *session);
void guesting_try_key(Session *session, const char *text);

// Why a guest is not in, as a clause.
void guesting_explain(GuestState state, const Invitation *gate, Error *out);
// Whether the key that the player gave, if any, is for the gate's game.
bool guesting_check_key(const GateGame *game, GameKind kind, const GameKey *key, Error *error);
#endif
