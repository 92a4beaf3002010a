// app/desk.h: carries out the settings that need more than the cockpit has, and saves them all.
#ifndef BZ_APP_DESK_H
#define BZ_APP_DESK_H
#include "app/game_thread.h"
#include "app/profile.h"
#include "view/cockpit/cockpit.h"

typedef struct {
    int renamings;            // as the snapshot last had them
    char logo[PATH_BYTES];    // the one that the game was last told to wear
    char guessed[PATH_BYTES]; // the picture last dropped, if its mark was a guess
    Gallery *gallery;         // while the settings are open
    bool failing;             // the last saving failed
} Desk;

// The preferences are those that the game was started with.
void desk_open(Desk *desk, const Preferences *preferences);
void desk_close(Desk *desk);

// Takes a name given by /name for a setting.
void desk_follow_name(Desk *desk, Cockpit *cockpit, const Snapshot *snapshot);
// Has the game wear the logo that is chosen.
void desk_follow_logo(Desk *desk, Cockpit *cockpit, GameThread *game);
// Gives the cockpit the logos to choose among, as they are when its settings open.
void desk_show_gallery(Desk *desk, Cockpit *cockpit);
// Makes a file that was dropped on the window the player's logo, and says how that went.
void desk_take_drop(Desk *desk, Cockpit *cockpit, const char *path);
// Takes the cockpit's changes. Of several failures in a row, only the first is returned.
bool desk_save(Desk *desk, Cockpit *cockpit, Profile *profile, Error *error);
#endif
