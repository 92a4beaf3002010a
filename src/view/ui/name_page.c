// The page of the settings on which a name is typed, or spelt out with a mouse or a gamepad.
#include "view/ui/settings_parts.h"

#define PITCH 44.0f
#define GAP 4.0f

static void commands(const Ui *ui, Box row) {
    static const struct {
        const char *name;
        Key pad_key, key;
    } buttons[LETTER_COMMANDS] = {{TR_LATER("Capitals"), KEY_PAD_Y, KEY_NONE},
                                  {TR_LATER("Space"), KEY_NONE, KEY_NONE},
                                  {TR_LATER("Erase"), KEY_PAD_X, KEY_NONE},
                                  {TR_LATER("Done"), KEY_PAD_START, KEY_RETURN}};
    const float pitch = (row.width + GAP) / LETTER_COMMANDS;
    for (int i = 0; i < LETTER_COMMANDS; i++)
        settings_button(ui, (Box){row.x + pitch * (float)i, row.y, pitch - GAP, row.height},
                        LETTER_SHIFT + i, ui_has_pad(ui) ? buttons[i].pad_key : buttons[i].key,
                        tr(buttons[i].name));
}

// A phone has a keyboard of its own.
static void fill(const Ui *ui, Box *rest) {
    ui_typing(ui, flow_take(rest, LAYOUT_FINGER));
    settings_button(ui, flow_take(rest, LAYOUT_FINGER), LETTER_DONE, KEY_RETURN, tr("Done"));
}

void ui_name_page(const Ui *ui) {
    if (ui->layout->compact) {
        settings_flow(ui, tr("Your name"), fill);
        return;
    }
    const SettingsFrame frame = settings_frame(ui, tr("Your name"), 680, 342);
    const Box body = frame.body;
    const float top = body.y + 50, across = (body.width + GAP) / LETTER_COLUMNS;
    ui_typing(ui, (Box){body.x, body.y + 2, body.width, 38});
    for (int item = 0; item < LETTERS; item++) {
        const int column = item % LETTER_COLUMNS, row = item / LETTER_COLUMNS;
        const Box box = {body.x + across * (float)column, top + PITCH * (float)row, across - GAP,
                         PITCH - GAP};
        const char letter[] = {settings_letter(&ui->cockpit->settings, item), '\0'};
        settings_button(ui, box, item, KEY_NONE, letter);
    }
    commands(ui, (Box){body.x, top + PITCH * LETTER_ROWS, body.width, PITCH - GAP});
    settings_foot(ui, frame.foot, tr("Type a name, or spell it out with these buttons."),
                  COLOUR_DIM, "");
}
