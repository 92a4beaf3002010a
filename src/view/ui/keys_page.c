// The page of the settings on which controls are given other keys.
#include "view/ui/settings_parts.h"

#include "base/text.h"

#define PITCH 29.0f
#define HEADING_WIDTH 112.0f
#define KEYS_WIDTH 330.0f

typedef struct {
    char text[48];
} ResourceName;

// Empty if no resource binds the control.
static ResourceName resource_of(const Ui *ui, int control) {
    ResourceName name = {""};
    if (control < CONTROLS &&
        preferences_rebound(&ui->cockpit->preferences, (Control)control, ORIGIN_RESOURCE))
        text_format(name.text, sizeof name.text, "Bz.key.%s", control_specs[control].name);
    return name;
}

static Control next_clash(const Ui *ui, Control from) {
    const SettingsMenu *menu = &ui->cockpit->settings;
    return settings_menu_listening(ui->cockpit) && menu->contested
               ? bindings_clash(&ui->cockpit->bindings, (Control)menu->item[PAGE_KEYS],
                                menu->contested, from)
               : CONTROL_NONE;
}

static bool has_device(const Key keys[CONTROL_MAX_KEYS], bool pad) {
    for (int i = 0; i < CONTROL_MAX_KEYS && keys[i]; i++)
        if ((key_device(keys[i]) == DEVICE_PAD) == pad)
            return true;
    return false;
}

// Those of the keyboard and the mouse, or those of the gamepad. It shows if all have been lost.
static void keys(const Ui *ui, Box box, Control control, const Bindings *set, bool pad) {
    const Key *bound = ui->cockpit->bindings.keys[control];
    Vec2 at = {box.x, box_centre(box).y};
    for (int i = 0; i < CONTROL_MAX_KEYS && bound[i]; i++)
        if ((key_device(bound[i]) == DEVICE_PAD) == pad &&
            at.x + ui_key_width(ui, bound[i]) <= box_right(box))
            at.x += ui_key(ui, at, bound[i]) + 4;
    if (!has_device(bound, pad) && has_device(set->keys[control], pad))
        draw2d_text(ui->list, at, (Pen){TEXT_SMALL + 1, COLOUR_ALARM, true, .room = box.width},
                    "%s", tr("no key"));
}

static void control_row(const Ui *ui, Box box, Control control, const Bindings *set) {
    const Cockpit *cockpit = ui->cockpit;
    const bool lit = settings_row(ui, box, (int)control);
    const bool changed = preferences_rebound(&cockpit->preferences, control, ORIGIN_SETTING);
    const float y = box_centre(box).y, x = box_right(box) - KEYS_WIDTH, pad_width = 140;
    const float taken =
        *resource_of(ui, (int)control).text ? settings_tag(ui, (Vec2){x - 6, y}, "Bz.key") : 0;
    const PackedColour colour = next_clash(ui, control) == control ? COLOUR_ALARM
                                : changed                          ? COLOUR_GO
                                                                   : COLOUR_TEXT;
    draw2d_text(ui->list, (Vec2){box.x + 10, y},
                settings_pen(ui, TEXT_BODY - 1, colour, x - box.x - 16 - taken), "%s",
                tr(control_help(control, ui->cockpit->bindings.set)));
    if (lit && settings_menu_listening(cockpit)) {
        const float left =
            (float)(cockpit->settings.listening_until_ms - cockpit->now_ms) / LISTEN_MS;
        draw2d_text(ui->list, (Vec2){x, y - 1},
                    (Pen){TEXT_BODY - 1, COLOUR_GOLD, true, .room = KEYS_WIDTH - 10}, "%s",
                    tr("Press a key or a button\u2026"));
        draw2d_fill(ui->list, (Box){x, box_bottom(box) - 5, left * (KEYS_WIDTH - 10), 2},
                    COLOUR_GOLD);
        return;
    }
    keys(ui, (Box){x, box.y, KEYS_WIDTH - pad_width - 6, box.height}, control, set, false);
    keys(ui, (Box){box_right(box) - pad_width, box.y, pad_width - 4, box.height}, control, set,
         true);
}

// A group's heading stands by its first row that is shown.
static void heading(const Ui *ui, Vec2 at, int control, bool topmost) {
    while (topmost && !control_specs[control].heading)
        control--;
    if (control_specs[control].heading)
        draw2d_text(ui->list, at,
                    (Pen){TEXT_BODY - 1, COLOUR_GOLD, true, .room = HEADING_WIDTH - 8}, "%s",
                    tr(control_specs[control].heading));
}

static void scroll_bar(const Ui *ui, Box box, int first) {
    enum { STOPS = 12 };
    const float row = box.height / CONTROLS, stop = box.height / STOPS, x = box_centre(box).x - 3;
    for (int i = 0; i < STOPS; i++)
        settings_target(ui, (Box){box.x, box.y + stop * (float)i, box.width, stop},
                        (Touch){TOUCH_SCROLL, .item = (2 * i + 1) * CONTROLS / (2 * STOPS)});
    draw2d_fill(ui->list, (Box){x, box.y, 6, box.height}, COLOUR_WELL);
    draw2d_box(ui->list, (Box){x, box.y + row * (float)first, 6, row * KEY_ROWS_SHOWN}, 3,
               COLOUR_DIM);
}

static void explain_clash(const Ui *ui, Box foot) {
    Buffer uses = {0};
    for (Control other = next_clash(ui, 0); other != CONTROL_NONE;
         other = next_clash(ui, other + 1))
        buffer_printf(&uses, "%s%s", uses.size ? " / " : "",
                      tr(control_help(other, ui->cockpit->bindings.set)));
    char clash[2 * EVENT_TEXT_BYTES];
    text_format(clash, sizeof clash, tr("The key %s is taken: %s"),
                key_label(ui->cockpit->settings.contested).text, buffer_text(&uses));
    settings_foot(ui, foot, tr("Press it again to take it over, or press another."), COLOUR_ALARM,
                  clash);
    buffer_free(&uses);
}

static void explain(const Ui *ui, Box foot) {
    const SettingsMenu *menu = &ui->cockpit->settings;
    const ResourceName resource = resource_of(ui, menu->item[PAGE_KEYS]);
    char warning[EVENT_TEXT_BYTES] = "";
    if (*resource.text)
        text_format(warning, sizeof warning,
                    tr("The resource %s wins over this whenever bz starts."), resource.text);
    if (next_clash(ui, 0) != CONTROL_NONE)
        explain_clash(ui, foot);
    else
        settings_foot(ui, foot,
                      settings_menu_listening(ui->cockpit)
                          ? tr("To leave it as it is, wait or press Escape.")
                          : tr("Choose a control, and then press its new key."),
                      COLOUR_GOLD, warning);
}

void ui_keys_page(const Ui *ui) {
    const SettingsFrame frame = settings_frame(ui, tr("Keys and buttons"), 770, 510);
    const Box body = frame.body;
    const Bindings set = bindings_of(ui->cockpit->preferences.keys);
    const int first = ui->cockpit->settings.first_key_row;
    const float bar = 20, height = PITCH * KEY_ROWS_SHOWN;
    for (int i = 0; i < KEY_ROWS_SHOWN; i++) {
        const Box box = {body.x + HEADING_WIDTH, body.y + PITCH * (float)i,
                         body.width - HEADING_WIDTH - bar, PITCH - 2};
        heading(ui, (Vec2){body.x, box_centre(box).y}, first + i, i == 0);
        control_row(ui, box, (Control)(first + i), &set);
    }
    scroll_bar(ui, (Box){box_right(body) - bar + 4, body.y, bar, height - 2}, first);
    settings_button(ui,
                    (Box){box_right(body) - bar - KEYS_WIDTH, body.y + height + 8, KEYS_WIDTH, 32},
                    KEY_ROW_UNDO, KEY_NONE, tr("Undo my changes"));
    explain(ui, frame.foot);
}
