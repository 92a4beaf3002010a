// app/frontend.h: bz's frame loop, which joins the window, the game's thread, the picture and the
// sound.
#ifndef BZ_APP_FRONTEND_H
#define BZ_APP_FRONTEND_H
#include "app/profile.h"
#include "app/watchdog.h"
#include "gfx/overlay.h"
#include "gfx/renderer.h"
#include "view/stage/stage.h"
#include "window/window.h"

typedef struct Frontend Frontend;

// NULL on failure. Nothing is sent to the network unless the window could be opened. The profile
// must outlive the frontend.
Frontend *frontend_open(Profile *profile, Error *error);
// One frame, or a short wait while there is nothing to draw. False when the player has had enough.
bool frontend_frame(Frontend *frontend);
// Ends the game, and saves the profile's settings. If the display is lost, or holds up the answer
// to a signal, as much is done and the program exits.
void frontend_close(Frontend *frontend);

// The editor has the window between games, and a frame loop of its own.

typedef struct {
    void (*wind_up)(void *context); // as the watchdog's, and before the frontend's own
    void *context;
    void (*adorn)(const Layout *layout, DrawList *list); // adds to the cockpit of a trial
} Tenant;

typedef struct {
    Watchdog *watchdog;
    GameWindow *window;
    Renderer *renderer;
    Overlay *overlay;
    Stage *stage;
} Fittings;

// As frontend_open, but with no game.
Frontend *frontend_open_for(Tenant tenant, Profile *profile, Error *error);
Fittings frontend_fittings(Frontend *frontend);
void frontend_toggle_fullscreen(Frontend *frontend);
// Between these two, frontend_frame plays the game, and gives false at Escape too.
bool frontend_begin_trial(Frontend *frontend, const Game *game, Error *error);
void frontend_end_trial(Frontend *frontend);
#endif
