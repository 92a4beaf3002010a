// view/cockpit/focus.h: which button of a menu Return would press, and how that moves.
#ifndef BZ_VIEW_COCKPIT_FOCUS_H
#define BZ_VIEW_COCKPIT_FOCUS_H
#include "view/cockpit/cockpit.h"

// The index of the button under the pointer, or -1.
int focus_pointed(const Cockpit *cockpit);
// The same for any place.
int focus_at(const Cockpit *cockpit, Vec2 at);
// Slides a tall panel until that button is in sight.
void focus_reveal(Cockpit *cockpit, int index);
void focus_put(Cockpit *cockpit, int index);
// Finds the front screen's focus again among the buttons just drawn. Returns whether it has moved.
bool focus_follow(Cockpit *cockpit);
// To the next button or the previous one, going round. A key that points sideways stays on a row
// of cells, and moves along it.
void focus_move(Cockpit *cockpit, int step, Key key, const Snapshot *snapshot);
// A push of the stick is one press of the pad. Returns that key, or KEY_NONE. `held` keeps it
// until the stick is let go.
Key focus_tilt(Key *held, Vec2 stick);
#endif
