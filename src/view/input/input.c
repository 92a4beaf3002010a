#include "view/input/input.h"

Key input_key_of_layout(uint32_t printed, char place) {
    const uint32_t end_of_latin = 0x250;
    if ((place >= '0' && place <= '9') || printed == 0 || printed >= end_of_latin)
        return place;
    if (printed >= 'A' && printed <= 'Z')
        return (Key)printed - 'A' + 'a';
    // An accented letter is no key of ours, and must not pass for the one at its place.
    return printed >= ' ' && printed <= '~' ? (Key)printed : KEY_NONE;
}

bool input_from_pad(PadState *known, const PadState *now, Input *out) {
    for (int i = 0; i < COUNT(now->down); i++)
        if (known->down[i] != now->down[i]) {
            known->down[i] = now->down[i];
            *out = (Input){now->down[i] ? INPUT_PRESS : INPUT_RELEASE, .key = KEY_PAD_A + i};
            return true;
        }
    const bool moved = vec_distance(known->stick, now->stick) > 0;
    known->stick = now->stick;
    *out = (Input){INPUT_STICK, .at = now->stick};
    return moved;
}
