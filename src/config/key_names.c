#include "config/key_names.h"

#include "base/language.h"
#include "base/text.h"

#include <stdio.h>
#include <string.h>

// clang-format off
static const char *const key_names[KEYS] = {
    [' '] = "Space", [','] = "Comma",
    [KEY_ESCAPE] = "Escape", "Return", "Tab", "BackSpace", "Insert", "Delete",
    "Left", "Right", "Up", "Down", "PageUp", "PageDown", "Home", "End",
    "F1", "F2", "F3", "F4", "F5", "F6", "F7", "F8", "F9", "F10", "F11", "F12",
    "KP0", "KP1", "KP2", "KP3", "KP4", "KP5", "KP6", "KP7", "KP8", "KP9",
    "MouseLeft", "MouseMiddle", "MouseRight", "WheelUp", "WheelDown",
    "PadA", "PadB", "PadX", "PadY", "PadLB", "PadRB", "PadBack", "PadStart", "PadGuide",
    "PadLS", "PadRS", "PadUp", "PadRight", "PadDown", "PadLeft", "PadLT", "PadRT",
};

// The names that are words, and so differ between keyboards.
static const char *const key_labels[KEYS] = {
    [' '] = TR_AS("key", "Space"), [','] = TR_AS("key", "Comma"),
    [KEY_ESCAPE] = TR_AS("key", "Escape"), TR_AS("key", "Return"), TR_AS("key", "Tab"),
    TR_AS("key", "BackSpace"), TR_AS("key", "Insert"), TR_AS("key", "Delete"),
    TR_AS("key", "Left"), TR_AS("key", "Right"), TR_AS("key", "Up"), TR_AS("key", "Down"),
    TR_AS("key", "PageUp"), TR_AS("key", "PageDown"), TR_AS("key", "Home"), TR_AS("key", "End"),
    [KEY_MOUSE_LEFT] = TR_AS("key", "MouseLeft"), TR_AS("key", "MouseMiddle"),
    TR_AS("key", "MouseRight"), TR_AS("key", "WheelUp"), TR_AS("key", "WheelDown"),
    [KEY_PAD_UP] = TR_AS("key", "PadUp"), TR_AS("key", "PadRight"), TR_AS("key", "PadDown"),
    TR_AS("key", "PadLeft"),
};
// clang-format on

static const char shift_prefix[] = "Shift+";

KeyName key_name(Key key) {
    const Key plain = key & ~KEY_SHIFT;
    const char *prefix = key == plain ? "" : shift_prefix;
    KeyName name = {"none"};
    if (key_names[plain])
        snprintf(name.text, sizeof name.text, "%s%s", prefix, key_names[plain]);
    else if (*prefix && plain >= 'a' && plain <= 'z')
        snprintf(name.text, sizeof name.text, "%c", plain - 'a' + 'A');
    else if (plain != KEY_NONE)
        snprintf(name.text, sizeof name.text, "%s%c", prefix, plain);
    return name;
}

KeyName key_label(Key key) {
    const char *word = key_labels[key & ~KEY_SHIFT];
    KeyName label = key_name(key);
    if (word)
        text_format(label.text, sizeof label.text, "%s%s", key & KEY_SHIFT ? shift_prefix : "",
                    tr(word));
    return label;
}

static Key unprefixed_key(const char *name) {
    if (name[0] > ' ' && name[0] <= '~' && !name[1])
        return name[0] >= 'A' && name[0] <= 'Z' ? (name[0] - 'A' + 'a') | KEY_SHIFT : name[0];
    for (Key key = 0; key < KEYS; key++)
        if (key_names[key] && text_same(name, key_names[key]))
            return key;
    return KEY_NONE;
}

Key key_from_name(const char *name) {
    if (!text_begins(name, shift_prefix))
        return unprefixed_key(name);
    const Key key = unprefixed_key(strchr(name, '+') + 1);
    return key != KEY_NONE && key_device(key) == DEVICE_KEYBOARD ? key | KEY_SHIFT : KEY_NONE;
}

Device key_device(Key key) {
    const Key plain = key & ~KEY_SHIFT;
    if (plain >= KEY_PAD_A)
        return DEVICE_PAD;
    return plain >= KEY_MOUSE_LEFT ? DEVICE_MOUSE : DEVICE_KEYBOARD;
}
