// view/ui/settings_parts.h: what the pages of the settings screen share.
#ifndef BZ_VIEW_UI_SETTINGS_PARTS_H
#define BZ_VIEW_UI_SETTINGS_PARTS_H
#include "view/ui/parts.h"

// The room on a page: above its foot, and in it.
typedef struct {
    Box body, foot;
} SettingsFrame;

// Draws the panel, with the button that leads back.
SettingsFrame settings_frame(const Ui *ui, const char *title, float width, float height);
// The same for a compact layout.
void settings_flow(const Ui *ui, const char *title, FlowFill *fill);
// Two lines of explanation. The remark of the moment takes the place of the second.
void settings_foot(const Ui *ui, Box foot, const char *first, PackedColour colour,
                   const char *second);
// Of the size that the player has asked for.
Pen settings_pen(const Ui *ui, float size, PackedColour colour, float room);
// Makes a box answer to clicks, and returns whether the pointer is on it.
bool settings_target(const Ui *ui, Box box, Touch touch);
// The ground of a row, lit while it has the focus, which this returns.
bool settings_row(const Ui *ui, Box box, int item);
// A button that is an item of its page.
void settings_button(const Ui *ui, Box box, int item, Key key, const char *text);
// The name of what overrules a setting, on a gold tag that ends at `right`. Returns its width.
float settings_tag(const Ui *ui, Vec2 right, const char *name);

void ui_name_page(const Ui *ui);
void ui_keys_page(const Ui *ui);
#endif
