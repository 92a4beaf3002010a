// app/desk.h: carries out the settings that need more than the cockpit has, and saves them all.
#ifndef BZ_APP_DESK_H
#define BZ_APP_DESK_H
#include "app/profile.h"
#include "view/cockpit/cockpit.h"

// All zero to begin with.
typedef struct {
    char name[NAME_BYTES]; // the player's, as the game last had it
    bool failing;          // the last saving failed
} Desk;

// Takes a name given by /name for a setting.
void desk_follow_name(Desk *desk, Cockpit *cockpit, const Snapshot *snapshot);
// Takes the cockpit's changes. Of several failures in a row, only the first is told.
bool desk_save(Desk *desk, Cockpit *cockpit, Profile *profile, Error *error);
#endif
