// view/cockpit/controls.h: what each control does, whichever key or button worked it.
#ifndef BZ_VIEW_COCKPIT_CONTROLS_H
#define BZ_VIEW_COCKPIT_CONTROLS_H
#include "view/cockpit/cockpit.h"

// The key is KEY_NONE for a button on the screen.
void controls_perform(Cockpit *cockpit, Control control, Key key, const Snapshot *snapshot);
void controls_choose_tank(Cockpit *cockpit, int kind);
// By rows: a panel's list, a tall panel, or else the history.
void controls_scroll(Cockpit *cockpit, int down);
void controls_show_history(Cockpit *cockpit, bool shown, const Snapshot *snapshot);
// A tall panel, by units.
void controls_pan(Cockpit *cockpit, float down);
// Closes the message line, and sends what it holds.
void controls_finish_line(Cockpit *cockpit, const Snapshot *snapshot);
void controls_send_line(Cockpit *cockpit, const Order *order, const Snapshot *snapshot);
#endif
