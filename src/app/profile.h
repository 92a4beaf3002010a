// app/profile.h: how bz starts: its options, the player's X resources and remembered settings.
// It links Xlib, which app/startup.h does not.
#ifndef BZ_APP_PROFILE_H
#define BZ_APP_PROFILE_H
#include "app/startup.h"
#include "config/resources.h"
#include "config/settings.h"

typedef struct {
    Options options;     // with the name, TTL, logo and window size from wherever they were set
    Resources resources; // with the remembered volume, if no resource gives one
    Settings settings;   // change these as the player does; profile_close saves them
    Buffer notices;      // lines already printed, for a player who has no terminal to see

    Buffer saved;
    bool keep_file;
    void *display;
} Profile;

// As startup(). A bad resource or setting is a notice, and does not stop the game. Close the
// profile only after STARTUP_GO_ON.
int profile_open(Profile *profile, int argc, char **argv);
// Saves the settings if they changed, with one line on standard error if it cannot.
void profile_close(Profile *profile);
#endif
