// app/workshop.h: bz -edit, the frame loop of the arena editor and of its trials.
#ifndef BZ_APP_WORKSHOP_H
#define BZ_APP_WORKSHOP_H
#include "app/profile.h"

// Returns when the player has had enough, or at a signal. False if it could not start.
bool workshop_run(Profile *profile, Error *error);
#endif
