// app/profile.h: how bz starts: as the other programs do, and with the player's X resources and
// saved settings.
#ifndef BZ_APP_PROFILE_H
#define BZ_APP_PROFILE_H
#include "app/startup.h"
#include "store/settings_file.h"
#include "window/resources.h"

typedef struct {
    Config config;       // with the preferences from every source
    Buffer notices;      // lines already printed, for a player who has no terminal to see
    Preferences found;   // the settings, as they were read
    Preferences unsaved; // the changes to them
    bool save_due;
    bool closed; // nothing more is saved
    XServer *server;
} Profile;

// As startup(). A bad resource or setting is a notice, and does not stop the game. Close the
// profile only after STARTUP_GO_ON.
int profile_open(Profile *profile, int argc, char **argv);
// Saves the player's changes at once. What cannot be saved is tried again with the next.
bool profile_change(Profile *profile, const Preferences *changes, Error *error);
// Keeps a value until the next saving, unless it is out of range or is what was found.
void profile_remember(Profile *profile, Preference which, const char *format, ...)
    PRINTF_LIKE(3, 4);
// Saves for the last time, with one line on standard error if it cannot.
void profile_save(Profile *profile);
// This waits for the X server.
void profile_leave_display(Profile *profile);
// Does both of those, if they have not been done.
void profile_close(Profile *profile);
#endif
