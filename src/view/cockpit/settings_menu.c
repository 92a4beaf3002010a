#include "view/cockpit/settings_menu.h"

#include "base/language.h"
#include "base/text.h"
#include "view/cockpit/controls.h"
#include "view/cockpit/focus.h"
#include "view/cockpit/settings_rows.h"

enum { REMARK_MS = 5000 }; // a sentence takes longer to read than a toast's few words

void settings_menu_remark(Cockpit *cockpit, bool fault, const char *format, ...) {
    SettingsMenu *menu = &cockpit->settings;
    va_list arguments;
    va_start(arguments, format);
    text_format_list(menu->remark, sizeof menu->remark, format, arguments);
    va_end(arguments);
    menu->remark_is_fault = fault;
    if (cockpit->opened != PANEL_SETTINGS) {
        cockpit_toast(cockpit, "%s", menu->remark);
        cockpit->toast.until_ms = cockpit->now_ms + REMARK_MS;
    }
}

static void focus(SettingsMenu *menu, int item) {
    if (item != menu->item[menu->page]) {
        menu->remark[0] = '\0';
        menu->undo_asked = false;
    }
    menu->item[menu->page] = item;
}

static void turn_to(Cockpit *cockpit, SettingsPage page) {
    SettingsMenu *menu = &cockpit->settings;
    menu->page = page;
    menu->remark[0] = '\0';
    menu->undo_asked = false;
    cockpit->line.purpose = LINE_CLOSED;
    cockpit->targets.button_count = 0;
    if (page == PAGE_NAME)
        message_line_open(&cockpit->line, LINE_NAME, cockpit->preferences.name.text, KEY_NONE);
    else if (menu->name_only)
        cockpit->opened = PANEL_NONE;
}

void settings_menu_ask_name(Cockpit *cockpit, const Snapshot *snapshot) {
    cockpit_open(cockpit, PANEL_SETTINGS, snapshot);
    cockpit->settings = (SettingsMenu){PAGE_NAME, .name_only = true};
    message_line_open(&cockpit->line, LINE_NAME, "", KEY_NONE);
}

// The page of settings

static void press_on_settings(Cockpit *cockpit, Key key) {
    SettingsMenu *menu = &cockpit->settings;
    int rows[PREFERENCES + 1];
    const int count = settings_rows(rows), item = menu->item[PAGE_SETTINGS], row = rows[item];
    if (key == KEY_UP || key == KEY_DOWN)
        focus(menu, (item + (key == KEY_UP ? count - 1 : 1)) % count);
    else if (key == KEY_PAGE_UP || key == KEY_PAGE_DOWN)
        focus(menu, key == KEY_PAGE_UP ? 0 : count - 1);
    else if (key == KEY_RETURN && (row == PREFERENCE_NAME || row == ROW_OF_KEYS))
        turn_to(cockpit, row == ROW_OF_KEYS ? PAGE_KEYS : PAGE_NAME);
    else if (key == KEY_LEFT || key == KEY_RIGHT || key == KEY_RETURN)
        settings_step(cockpit, row, key == KEY_LEFT ? -1 : 1);
}

// The page of the name

char settings_letter(const SettingsMenu *menu, int item) {
    static const char letters[][LETTERS + 1] = {"abcdefghijklmnopqrstuvwxyz0123456789-_.",
                                                "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789'!?"};
    return letters[menu->capitals][item];
}

static void edit_name(Cockpit *cockpit, Input input, const Snapshot *snapshot) {
    front_edit_name(&cockpit->line, &input, snapshot);
}

static void accept_name(Cockpit *cockpit) {
    cockpit_prefer(cockpit, PREFERENCE_NAME, cockpit->line.text);
    turn_to(cockpit, PAGE_SETTINGS);
}

static void strike_letter(Cockpit *cockpit, int item, const Snapshot *snapshot) {
    SettingsMenu *menu = &cockpit->settings;
    if (item == LETTER_SHIFT) {
        menu->capitals = !menu->capitals;
    } else if (item == LETTER_ERASE) {
        edit_name(cockpit, (Input){INPUT_PRESS, .key = KEY_BACKSPACE}, snapshot);
    } else if (item == LETTER_DONE) {
        accept_name(cockpit);
    } else {
        const uint32_t letter = item == LETTER_SPACE ? ' ' : (uint32_t)settings_letter(menu, item);
        edit_name(cockpit, (Input){INPUT_TEXT, .code_point = letter}, snapshot);
    }
}

// The last row has fewer keys than the others, and wider ones.
static int letter_beside(int item, Key key) {
    int row = min_int(item / LETTER_COLUMNS, LETTER_ROWS), column = item - row * LETTER_COLUMNS;
    const int columns = row == LETTER_ROWS ? LETTER_COMMANDS : LETTER_COLUMNS;
    if (key == KEY_LEFT || key == KEY_RIGHT)
        return row * LETTER_COLUMNS + (column + (key == KEY_LEFT ? columns - 1 : 1)) % columns;
    row = (row + (key == KEY_UP ? LETTER_ROWS : 1)) % (LETTER_ROWS + 1);
    const int next_columns = row == LETTER_ROWS ? LETTER_COMMANDS : LETTER_COLUMNS;
    column = (2 * column + 1) * next_columns / (2 * columns);
    return row * LETTER_COLUMNS + column;
}

static void press_on_letters(Cockpit *cockpit, Key key, const Snapshot *snapshot) {
    SettingsMenu *menu = &cockpit->settings;
    if (key >= KEY_LEFT && key <= KEY_DOWN)
        focus(menu, letter_beside(menu->item[PAGE_NAME], key));
    else if (key == KEY_RETURN)
        strike_letter(cockpit, menu->item[PAGE_NAME], snapshot);
    else if (key == KEY_PAD_X || key == KEY_PAD_Y || key == KEY_PAD_START)
        strike_letter(cockpit,
                      key == KEY_PAD_X   ? LETTER_ERASE
                      : key == KEY_PAD_Y ? LETTER_SHIFT
                                         : LETTER_DONE,
                      snapshot);
}

static void type_name(Cockpit *cockpit, const Input *input, const Snapshot *snapshot) {
    const Key key = input->key & ~KEY_SHIFT;
    if (input->kind == INPUT_PRESS && key == KEY_RETURN)
        accept_name(cockpit);
    else if (key != KEY_ESCAPE)
        edit_name(cockpit, *input, snapshot);
    else if (input->kind == INPUT_PRESS)
        turn_to(cockpit, PAGE_SETTINGS);
}

// The page of keys

static void scroll_keys(SettingsMenu *menu, int first) {
    menu->first_key_row = clamp_int(first, 0, CONTROLS - KEY_ROWS_SHOWN);
    focus(menu, clamp_int(menu->item[PAGE_KEYS], menu->first_key_row,
                          menu->first_key_row + KEY_ROWS_SHOWN - 1));
}

static void focus_key_row(SettingsMenu *menu, int row) {
    focus(menu, row);
    if (row != KEY_ROW_UNDO)
        menu->first_key_row = clamp_int(menu->first_key_row, row + 1 - KEY_ROWS_SHOWN, row);
}

static void undo_keys(Cockpit *cockpit) {
    SettingsMenu *menu = &cockpit->settings;
    menu->undo_asked = !menu->undo_asked;
    if (menu->undo_asked) {
        settings_menu_remark(cockpit, true,
                             tr("Once more, and all your changes of keys are undone."));
    } else {
        cockpit_rebind(cockpit, (Rebind){.control = CONTROL_NONE});
        settings_menu_remark(cockpit, false, tr("Your changes of keys are undone."));
    }
}

bool settings_menu_listening(const Cockpit *cockpit) {
    return cockpit->now_ms < cockpit->settings.listening_until_ms;
}

static void listen_for_key(Cockpit *cockpit, Key contested) {
    SettingsMenu *menu = &cockpit->settings;
    menu->remark[0] = '\0';
    menu->contested = contested;
    menu->listening_until_ms = cockpit->now_ms + LISTEN_MS;
}

static void press_on_keys(Cockpit *cockpit, Key key) {
    SettingsMenu *menu = &cockpit->settings;
    const int row = menu->item[PAGE_KEYS], rows = KEY_ROW_UNDO + 1;
    const bool back = key == KEY_UP || key == KEY_LEFT || key == KEY_PAGE_UP;
    if (key == KEY_UP || key == KEY_DOWN) {
        focus_key_row(menu, (row + (back ? rows - 1 : 1)) % rows);
    } else if (back || key == KEY_RIGHT || key == KEY_PAGE_DOWN) {
        focus_key_row(menu, clamp_int(row + (back ? -1 : 1) * KEY_ROWS_SHOWN, 0, CONTROLS - 1));
    } else if (key == KEY_WHEEL_UP || key == KEY_WHEEL_DOWN) {
        scroll_keys(menu, menu->first_key_row + (key == KEY_WHEEL_UP ? -3 : 3));
    } else if (key == KEY_RETURN && row == KEY_ROW_UNDO) {
        undo_keys(cockpit);
    } else if (key == KEY_RETURN) {
        listen_for_key(cockpit, KEY_NONE);
    }
}

// Without its key for going ahead, a device could not even lead back here.
static void hear_key(Cockpit *cockpit, Key key) {
    SettingsMenu *menu = &cockpit->settings;
    const Bindings *bindings = &cockpit->bindings;
    const Control control = (Control)menu->item[PAGE_KEYS];
    menu->listening_until_ms = 0;
    if (key == KEY_ESCAPE)
        return;
    if (bindings_clash(bindings, control, key, CONTROL_CONFIRM) == CONTROL_CONFIRM)
        settings_menu_remark(cockpit, true, tr("The menus need the key %s."), key_label(key).text);
    else if (bindings_clash(bindings, control, key, 0) != CONTROL_NONE && key != menu->contested)
        listen_for_key(cockpit, key);
    else
        cockpit_rebind(cockpit, (Rebind){control, {key}});
}

// All pages

// The key of the keyboard that stands for this one here.
static Key plain_key(const Cockpit *cockpit, Key key) {
    static const Key of_pad[KEYS] = {
        [KEY_PAD_UP] = KEY_UP,       [KEY_PAD_DOWN] = KEY_DOWN,    [KEY_PAD_LEFT] = KEY_LEFT,
        [KEY_PAD_RIGHT] = KEY_RIGHT, [KEY_PAD_A] = KEY_RETURN,     [KEY_PAD_B] = KEY_ESCAPE,
        [KEY_PAD_LB] = KEY_PAGE_UP,  [KEY_PAD_RB] = KEY_PAGE_DOWN,
    };
    static const Key of_wasd[KEYS] = {
        ['w'] = KEY_UP, ['s'] = KEY_DOWN, ['a'] = KEY_LEFT, ['d'] = KEY_RIGHT};
    const Key plain = key & ~KEY_SHIFT;
    if (plain == KEY_TAB)
        return key == plain ? KEY_DOWN : KEY_UP;
    if (cockpit->preferences.keys == KEY_SET_MODERN && of_wasd[plain])
        return of_wasd[plain];
    return of_pad[plain] ? of_pad[plain] : plain;
}

static void reveal_focus(Cockpit *cockpit) {
    const SettingsMenu *menu = &cockpit->settings;
    const uint64_t value = settings_touch((Touch){TOUCH_ENTER, .item = menu->item[menu->page]});
    for (int i = 0; i < cockpit->targets.button_count; i++)
        if (cockpit->targets.buttons[i].choice == CHOICE_SETTING &&
            cockpit->targets.buttons[i].value == value)
            focus_reveal(cockpit, i);
}

static void press(Cockpit *cockpit, Key key, const Snapshot *snapshot) {
    const SettingsPage page = cockpit->settings.page;
    if ((key == KEY_ESCAPE || key == KEY_PAD_START) && page == PAGE_SETTINGS)
        cockpit_open(cockpit, cockpit->before_settings, snapshot);
    else if (key == KEY_ESCAPE)
        turn_to(cockpit, PAGE_SETTINGS);
    else if (page == PAGE_SETTINGS)
        press_on_settings(cockpit, key);
    else if (page == PAGE_NAME)
        press_on_letters(cockpit, key, snapshot);
    else
        press_on_keys(cockpit, key);
}

static Touch touch_of(uint64_t value) {
    return (Touch){(TouchKind)(value >> 32), (uint16_t)(value >> 16), (uint16_t)value};
}

// The screen's button at that place, or NULL.
static const Button *button_at(const Cockpit *cockpit, Vec2 at) {
    const int index = focus_at(cockpit, at);
    const Button *buttons = cockpit->targets.buttons;
    return index >= 0 && buttons[index].choice == CHOICE_SETTING ? &buttons[index] : NULL;
}

static void hover(Cockpit *cockpit, Touch touch) {
    if (!settings_menu_listening(cockpit) && touch.kind <= TOUCH_PICK)
        focus(&cockpit->settings, touch.item);
}

void settings_menu_push(Cockpit *cockpit, uint64_t value, const Snapshot *snapshot) {
    const Touch touch = touch_of(value);
    int rows[PREFERENCES + 1];
    hover(cockpit, touch);
    settings_rows(rows);
    if (touch.kind == TOUCH_PICK)
        settings_pick(cockpit, rows[touch.item], touch.choice);
    else if (touch.kind == TOUCH_SCROLL)
        scroll_keys(&cockpit->settings, touch.item - KEY_ROWS_SHOWN / 2);
    else
        press(cockpit, touch.kind == TOUCH_BACK ? KEY_ESCAPE : KEY_RETURN, snapshot);
}

static void tilt(Cockpit *cockpit, Vec2 stick, const Snapshot *snapshot) {
    const Key key = focus_tilt(&cockpit->settings.tilt, stick);
    if (key != KEY_NONE && !settings_menu_listening(cockpit))
        press(cockpit, plain_key(cockpit, key), snapshot);
}

// These work here as they do everywhere.
static bool is_for_machine(const Cockpit *cockpit, Key key) {
    const Control control = bindings_find(&cockpit->bindings, key, IN_MENU);
    const Key plain = plain_key(cockpit, key);
    if (plain == KEY_ESCAPE || plain == KEY_RETURN || plain == KEY_MOUSE_LEFT ||
        (plain >= KEY_LEFT && plain <= KEY_DOWN))
        return false;
    return control == CONTROL_SETTINGS || control == CONTROL_SOUND ||
           control == CONTROL_FULLSCREEN || control == CONTROL_SCREENSHOT;
}

static bool take_key(Cockpit *cockpit, const Input *input, const Snapshot *snapshot) {
    const SettingsMenu *menu = &cockpit->settings;
    const Key key = plain_key(cockpit, input->key);
    const bool pressed = input->kind == INPUT_PRESS, arrow = key >= KEY_LEFT && key <= KEY_DOWN;
    if (settings_menu_listening(cockpit)) {
        if (pressed && input->key != KEY_NONE)
            hear_key(cockpit, input->key);
    } else if (menu->page == PAGE_NAME && key_device(input->key) == DEVICE_KEYBOARD) {
        type_name(cockpit, input, snapshot);
    } else if (pressed && is_for_machine(cockpit, input->key)) {
        return false;
    } else if (pressed && key == KEY_MOUSE_LEFT) {
        const Button *button = button_at(cockpit, cockpit->pointer);
        if (button)
            settings_menu_push(cockpit, button->value, snapshot);
    } else if (pressed && (key == KEY_WHEEL_UP || key == KEY_WHEEL_DOWN) &&
               menu->page != PAGE_KEYS) {
        controls_pan(cockpit, key == KEY_WHEEL_UP ? -LAYOUT_FINGER : LAYOUT_FINGER);
    } else if (pressed || (input->kind == INPUT_REPEAT && arrow)) {
        press(cockpit, key, snapshot);
        reveal_focus(cockpit);
    }
    return true;
}

bool settings_menu_input(Cockpit *cockpit, const Input *input, const Snapshot *snapshot) {
    if (input->kind == INPUT_PRESS || input->kind == INPUT_REPEAT || input->kind == INPUT_TEXT)
        return take_key(cockpit, input, snapshot);
    const Button *button = button_at(cockpit, vec_scale(input->at, 1 / cockpit->layout.scale));
    if (input->kind == INPUT_POINTER && button)
        hover(cockpit, touch_of(button->value));
    else if (input->kind == INPUT_STICK)
        tilt(cockpit, input->at, snapshot);
    return false;
}
