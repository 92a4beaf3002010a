// config/key_names.h: every key and button that there is, and what it is called.
#ifndef BZ_CONFIG_KEY_NAMES_H
#define BZ_CONFIG_KEY_NAMES_H

// A key or button of any device: a printable ASCII character in lower case, or one of these.
// KEY_SHIFT may be added to a key of the keyboard, so `D` is 'd' | KEY_SHIFT.
typedef int Key;
// clang-format off
enum {
    KEY_NONE,
    KEY_ESCAPE = 128, KEY_RETURN, KEY_TAB, KEY_BACKSPACE, KEY_INSERT, KEY_DELETE,
    KEY_LEFT, KEY_RIGHT, KEY_UP, KEY_DOWN, KEY_PAGE_UP, KEY_PAGE_DOWN, KEY_HOME, KEY_END,
    KEY_F1, KEY_F12 = KEY_F1 + 11, KEY_KP_0, KEY_KP_9 = KEY_KP_0 + 9,
    KEY_MOUSE_LEFT, KEY_MOUSE_MIDDLE, KEY_MOUSE_RIGHT, KEY_WHEEL_UP, KEY_WHEEL_DOWN,
    KEY_PAD_A, KEY_PAD_B, KEY_PAD_X, KEY_PAD_Y, KEY_PAD_LB, KEY_PAD_RB,
    KEY_PAD_BACK, KEY_PAD_START, KEY_PAD_GUIDE, KEY_PAD_LS, KEY_PAD_RS,
    KEY_PAD_UP, KEY_PAD_RIGHT, KEY_PAD_DOWN, KEY_PAD_LEFT, KEY_PAD_LT, KEY_PAD_RT,
    KEYS,
    KEY_SHIFT = 256,
};
// clang-format on

typedef enum { DEVICE_KEYBOARD, DEVICE_MOUSE, DEVICE_PAD, DEVICE_TOUCH } Device;

enum { KEY_NAME_BYTES = 32 };

typedef struct {
    char text[KEY_NAME_BYTES];
} KeyName;

// As resources and the help panel spell it: "d", "D", "Space", "F2", "MouseLeft", "Shift+Tab".
KeyName key_name(Key key);
// As a screen shows it, in the player's language.
KeyName key_label(Key key);
// KEY_NONE if there is no such key. Letter case matters only in a single letter.
Key key_from_name(const char *name);
Device key_device(Key key);
#endif
