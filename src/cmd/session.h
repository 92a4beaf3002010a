// cmd/session.h: bz's frame loop, which joins the window, the engine, the picture and the sound.
#ifndef BZ_CMD_SESSION_H
#define BZ_CMD_SESSION_H
#include "sys/profile.h"

typedef struct Session Session;

// NULL on failure. Nothing is sent to the network unless the window could be opened. The profile
// must outlive the session.
Session *session_open(Profile *profile, Error *error);
// One frame, or a short wait while there is nothing to draw. False when the player has had enough.
bool session_frame(Session *session);
// Leaves what is to be remembered in the profile's settings.
void session_close(Session *session);
#endif
