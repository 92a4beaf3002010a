// view/input/input.h: what a person did at the window, in terms that no toolkit owns.
#ifndef BZ_VIEW_INPUT_INPUT_H
#define BZ_VIEW_INPUT_INPUT_H
#include "base/vec.h"
#include "config/keys.h"

#include <stdint.h>

// Beside each kind: the fields that it fills.
typedef enum {
    INPUT_PRESS,        // key
    INPUT_REPEAT,       // key, which is being held down
    INPUT_RELEASE,      // key
    INPUT_TEXT,         // code_point; it follows the press that typed it
    INPUT_POINTER,      // at, in pixels of the picture from its top left
    INPUT_POINTER_PUT,  // at: it came into the window, or the window system put it there
    INPUT_POINTER_GONE, // from the window
    INPUT_DISPLACED, // the window has a new place, size or scale, with the pointer anywhere in it
    INPUT_STICK,     // at, from -1 to 1, right and down
    INPUT_FOCUS,
    INPUT_BLUR,
    INPUT_HIDDEN, // the program may not run again until it is shown
    INPUT_SHOWN,
    INPUT_PASTE,        // its text follows
    INPUT_PASTE_FAILED, // the clipboard's owner did not answer
    INPUT_TOUCH,        // finger, at
    INPUT_TOUCH_MOVE,   // finger, at
    INPUT_TOUCH_END,    // finger, at
} InputKind;

typedef struct {
    InputKind kind;
    Key key;
    uint32_t code_point;
    Vec2 at;
    int finger; // the same number from a touch to its end
} Input;

typedef struct {
    Vec2 stick;
    bool down[KEYS - KEY_PAD_A];
} PadState;

// Gives one of the ways in which a gamepad has changed, and notes it in `known`. False once there
// are no more.
bool input_from_pad(PadState *known, const PadState *now, Input *out);

// Which key was struck, from what the layout prints on it (`printed`, 0 if nothing) and from the
// character at its place on a US keyboard. Latin letters follow the layout. The digit row goes by
// place, as AZERTY needs Shift for digits, and so does a layout without Latin letters.
Key input_key_of_layout(uint32_t printed, char place);
#endif
