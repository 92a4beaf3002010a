// app/frontend.h: bz's frame loop, which joins the window, the game's thread, the picture and the
// sound.
#ifndef BZ_APP_FRONTEND_H
#define BZ_APP_FRONTEND_H
#include "app/profile.h"

typedef struct Frontend Frontend;

// NULL on failure. Nothing is sent to the network unless the window could be opened. The profile
// must outlive the frontend.
Frontend *frontend_open(Profile *profile, Error *error);
// One frame, or a short wait while there is nothing to draw. False when the player has had enough.
bool frontend_frame(Frontend *frontend);
// Ends the game, and saves the profile's settings. If the display is lost, or holds up the answer
// to a signal, as much is done and the program exits.
void frontend_close(Frontend *frontend);
#endif
