// config/keys.h: the one table of controls, which feeds the input, the help panel and rebinding.
#ifndef BZ_CONFIG_KEYS_H
#define BZ_CONFIG_KEYS_H
#include "base/error.h"
#include "config/key_names.h"

// clang-format off
// In the order of the help panel.
typedef enum {
    CONTROL_FORWARD, CONTROL_BACK, CONTROL_LEFT, CONTROL_RIGHT,
    CONTROL_FIRE, CONTROL_GUIDED, CONTROL_JUMP, CONTROL_MINE, CONTROL_PERMANENT_MINE,
    CONTROL_DETONATE, CONTROL_PICK_UP, CONTROL_GRAB_FLAG, CONTROL_DROP_FLAG,
    CONTROL_CHANGE_TANK, CONTROL_PREVIOUS_TANK, CONTROL_NEXT_TANK,
    CONTROL_RED, CONTROL_BLUE, CONTROL_GREEN,
    CONTROL_IDENTIFY, CONTROL_BINOCULARS, CONTROL_ZOOM_IN, CONTROL_ZOOM_OUT, CONTROL_LOGOS,
    CONTROL_COPILOT, CONTROL_NEXT_PLAYER, CONTROL_MAP, CONTROL_RISE, CONTROL_SINK,
    CONTROL_SAY, CONTROL_SAY_TEAM, CONTROL_COMMAND,
    CONTROL_MESSAGE_1, CONTROL_MESSAGE_2, CONTROL_MESSAGE_3, CONTROL_MESSAGE_4, CONTROL_MESSAGE_5,
    CONTROL_SCROLL_UP, CONTROL_SCROLL_DOWN,
    CONTROL_VOTES, CONTROL_YES, CONTROL_NO, CONTROL_RESULTS,
    CONTROL_PAUSE, CONTROL_REWIND, CONTROL_SKIP, CONTROL_PREVIOUS_MARK, CONTROL_NEXT_MARK,
    CONTROL_SLOWER, CONTROL_FASTER,
    CONTROL_HELP, CONTROL_SCORES, CONTROL_GAMES, CONTROL_SETTINGS,
    CONTROL_PREVIOUS, CONTROL_NEXT, CONTROL_CONFIRM,
    CONTROL_SOUND, CONTROL_LOUDER, CONTROL_QUIETER, CONTROL_FULLSCREEN, CONTROL_SCREENSHOT,
    CONTROL_ESCAPE,
    CONTROLS,
    CONTROL_NONE = CONTROLS,
} Control;
// clang-format on

// The player is in exactly one of these, and within one a key has one meaning. Only the jump may
// share a key, with CONTROL_CONFIRM, which has no use until a panel is open.
typedef enum {
    IN_BATTLE = 1 << 0, // driving in a network game
    IN_SOLO = 1 << 1,
    IN_SPAWN = 1 << 2, // between lives in a network game
    IN_VIEWER = 1 << 3,
    IN_REPLAY = 1 << 4,
    IN_MENU = 1 << 5, // a panel of buttons has the keys
    // Beside one of those, and before it, for as long as a question waits for its answer.
    IN_QUESTION = 1 << 6,
} Situation;

enum { CONTROL_MAX_KEYS = 6 };

typedef struct {
    const char *name;    // as in the resource Bz.key.NAME
    const char *heading; // opens a group of rows in the help panel; or NULL
    const char *help;
    unsigned situations;
    Key keys[CONTROL_MAX_KEYS]; // the classic ones, up to the first KEY_NONE
} ControlSpec;

extern const ControlSpec control_specs[CONTROLS];

// Classic is bz(6D)'s. Modern drives with WASD, and its Escape opens a menu rather than exit.
typedef enum { KEY_SET_CLASSIC, KEY_SET_MODERN } KeySet;
enum { KEY_SETS = 2 };

// As -keys and the settings file spell them, with a NULL after the last.
extern const char *const key_set_names[KEY_SETS + 1];

typedef struct {
    KeySet set; // which they began as
    Key keys[CONTROLS][CONTROL_MAX_KEYS];
} Bindings;

// Other keys for one control.
typedef struct {
    Control control;
    Key keys[CONTROL_MAX_KEYS];
} Rebind;

Bindings bindings_of(KeySet set);
// What the control does with that set, in English.
const char *control_help(Control control, KeySet set);
// Reads the keys that `value` lists, with blanks or commas between, or "none".
bool rebind_read(Rebind *out, const char *control, const char *value, Error *error);
// A bit for each Device whose keys it replaces.
unsigned rebind_devices(const Rebind *rebind);
// The keys replace the control's keys on the same device, and are taken from any control that they
// would clash with. With no keys, it loses all of its own.
void bindings_apply(Bindings *bindings, const Rebind *rebind);
// The next control, from `from` on, that would lose the key to `control`; or CONTROL_NONE.
Control bindings_clash(const Bindings *bindings, Control control, Key key, Control from);
// What a key means. A shifted key with no meaning of its own has that of the plain key.
Control bindings_find(const Bindings *bindings, Key key, Situation situation);
// The control's first key on that device, or else another of its keys. The mouse and the keyboard
// stand in for each other before a gamepad does.
Key bindings_key(const Bindings *bindings, Control control, Device device);
#endif
