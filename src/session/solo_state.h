// session/solo_state.h: takes the state of a solo game out of its party, and puts it into another.
#ifndef BZ_SESSION_SOLO_STATE_H
#define BZ_SESSION_SOLO_STATE_H
#include "session/solo.h"

// Whether the player has heard of every robot's death.
bool solo_state_is_settled(const Solo *solo);
// Fills in all that changes in play.
void solo_state_capture(const Solo *solo, SavedSolo *save);
// For a game that solo_start has just seated. The party's clock runs on while its peers meet, with
// everything standing still; this returns the time that it then shows.
int64_t solo_state_restore(Solo *solo, const SavedSolo *save);
#endif
