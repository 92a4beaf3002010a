// view/cockpit/buttons.h: what each button on the screen does.
#ifndef BZ_VIEW_COCKPIT_BUTTONS_H
#define BZ_VIEW_COCKPIT_BUTTONS_H
#include "view/cockpit/cockpit.h"

// `clicked` is false for a key, which has no place on the button.
void buttons_push(Cockpit *cockpit, Button button, bool clicked, const Snapshot *snapshot);
#endif
