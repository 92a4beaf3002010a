// view/cockpit/settings_rows.h: the rows of the settings screen and their choices, as the table of
// preferences gives them.
#ifndef BZ_VIEW_COCKPIT_SETTINGS_ROWS_H
#define BZ_VIEW_COCKPIT_SETTINGS_ROWS_H
#include "view/cockpit/cockpit.h"

enum { ROW_OF_KEYS = PREFERENCES }; // in place of a Preference: it leads to the page of keys

// Each is a Preference, or ROW_OF_KEYS. Returns how many there are.
int settings_rows(int rows[PREFERENCES + 1]);
// A row's choices are counted from 0. The name and ROW_OF_KEYS have none.
int settings_choice_count(const Cockpit *cockpit, int row);
// -1 if the value is none of them, as a logo from elsewhere is.
int settings_chosen(const Cockpit *cockpit, int row);
// A choice that the row does not have changes nothing.
void settings_pick(Cockpit *cockpit, int row, int choice);
// To the choice before or after. A number stops at its ends, and the others come round.
void settings_step(Cockpit *cockpit, int row, int step);
#endif
