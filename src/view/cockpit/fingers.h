// view/cockpit/fingers.h: what each finger on the glass does. Where it comes down decides that, for
// as long as it stays.
#ifndef BZ_VIEW_COCKPIT_FINGERS_H
#define BZ_VIEW_COCKPIT_FINGERS_H
#include "view/cockpit/cockpit.h"

// Takes INPUT_TOUCH, INPUT_TOUCH_MOVE and INPUT_TOUCH_END.
void fingers_input(Cockpit *cockpit, const Input *input, const Snapshot *snapshot);
// Forgets them all, and presses nothing.
void fingers_lift(Cockpit *cockpit);
// The one that holds the stick, or NULL.
const Finger *fingers_on_stick(const Cockpit *cockpit);
bool fingers_press(const Cockpit *cockpit, Button button);
#endif
