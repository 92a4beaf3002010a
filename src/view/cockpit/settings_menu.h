// view/cockpit/settings_menu.h: how the settings screen is worked. Its rows come from the table of
// preferences, and view/ui/settings_panel.c draws it. It answers to the arrows, Return, Escape and
// the gamepad however the controls are bound, so that no binding can shut the player out.
#ifndef BZ_VIEW_COCKPIT_SETTINGS_MENU_H
#define BZ_VIEW_COCKPIT_SETTINGS_MENU_H
#include "config/preferences.h"
#include "logo/gallery.h"
#include "session/snapshot.h"
#include "view/input/input.h"

typedef struct Cockpit Cockpit;

typedef enum { PAGE_SETTINGS, PAGE_NAME, PAGE_KEYS } SettingsPage;

enum {
    KEY_ROWS_SHOWN = 12,
    KEY_ROW_UNDO = CONTROLS, // the last on the page of keys
    LISTEN_MS = 6000,
};

// The keyboard on the page of the name: rows of letters, and then one of commands.
enum { LETTER_COLUMNS = 13, LETTER_ROWS = 3, LETTERS = LETTER_COLUMNS * LETTER_ROWS };
typedef enum { LETTER_SHIFT = LETTERS, LETTER_SPACE, LETTER_ERASE, LETTER_DONE } LetterCommand;
enum { LETTER_COMMANDS = 4 };

// What a click on the screen does.
typedef enum {
    TOUCH_ENTER,  // the item, as Return would
    TOUCH_PICK,   // a choice of the item's
    TOUCH_SCROLL, // so that the item is in the middle
    TOUCH_BACK,
} TouchKind;

// It is the value of a button, by way of settings_touch.
typedef struct {
    TouchKind kind;
    int item, choice;
} Touch;

// All zero is the first row of the first page.
typedef struct {
    SettingsPage page;
    int item[PAGE_KEYS + 1]; // on each page: the row, or the letter, that has the focus
    int first_key_row;
    bool capitals;
    bool name_only;                // the screen closes with that page
    int64_t listening_until_ms;    // for a control's new key
    Key contested;                 // another control has it, so it is taken only if pressed again
    bool undo_asked;               // the same for undoing all changes of keys
    Key tilt;                      // the key of the pad that the stick stands for
    char remark[EVENT_TEXT_BYTES]; // the answer to the last thing done
    bool remark_is_fault;
} SettingsMenu;

// Returns false for input that is not the screen's, or not only its.
bool settings_menu_input(Cockpit *cockpit, const Input *input, const Snapshot *snapshot);
// Presses one of its buttons, by the value that settings_touch gave it.
void settings_menu_push(Cockpit *cockpit, uint64_t value, const Snapshot *snapshot);
// Opens the page of the name by itself, with an empty line, for the front screen.
void settings_menu_ask_name(Cockpit *cockpit, const Snapshot *snapshot);
// Whether the next key pressed is for the control that has the focus.
bool settings_menu_listening(const Cockpit *cockpit);
// Says how something went: on the screen if it is open, and otherwise as a toast.
void settings_menu_remark(Cockpit *cockpit, bool fault, const char *format, ...) PRINTF_LIKE(3, 4);

// The character on a key of the keyboard.
char settings_letter(const SettingsMenu *menu, int item);

static inline uint64_t settings_touch(Touch touch) {
    return (uint64_t)touch.kind << 32 | (uint64_t)touch.item << 16 | (uint64_t)touch.choice;
}
#endif
