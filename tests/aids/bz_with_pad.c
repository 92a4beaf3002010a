// bz_with_pad: bz itself, with a gamepad that taps the buttons named in the file "pad", one to a
// line, as they are added to it: "PadA", "PadDown", "PadRT".
#include "cmd/bz.c" // NOLINT(bugprone-suspicious-include)

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

static Key next_tap(void) {
    static long taken;
    char line[KEY_NAME_BYTES] = "";
    FILE *file = fopen("pad", "r");
    if (!file)
        return KEY_NONE;
    if (fseek(file, taken, SEEK_SET) == 0 && fgets(line, sizeof line, file))
        taken += (long)strlen(line);
    fclose(file);
    line[strcspn(line, "\n")] = '\0';
    return key_from_name(line);
}

// In place of the library's own, since a test cannot make a device.
int glfwGetGamepadState(int jid, GLFWgamepadstate *state) {
    static Key down;
    (void)jid;
    down = down == KEY_NONE ? next_tap() : KEY_NONE;
    *state = (GLFWgamepadstate){0};
    if (down == KEY_PAD_LT || down == KEY_PAD_RT)
        state->axes[GLFW_GAMEPAD_AXIS_LEFT_TRIGGER + down - KEY_PAD_LT] = 1;
    else if (down >= KEY_PAD_A)
        state->buttons[down - KEY_PAD_A] = GLFW_PRESS;
    return GLFW_TRUE;
}
