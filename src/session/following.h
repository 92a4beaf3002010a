// session/following.h: carries out what the room has decided: moves to its next match with all who
// are aboard, pauses, and takes out whoever was voted out.
#ifndef BZ_SESSION_FOLLOWING_H
#define BZ_SESSION_FOLLOWING_H
#include "session/session.h"

// Both are for a shared visit.
void following_advance(Session *session);
// Sends the evening's packet, if one is due. It goes on doing so during a goodbye.
void following_speak(Session *session);
#endif
