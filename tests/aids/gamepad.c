// gamepad: opens bz's window until it gets a signal, with a gamepad whose stick is held forward.
#include "os/signals.h"
#include "window/window.h"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>
#include <stdio.h>
#include <stdlib.h>

// In place of the library's own, since a test cannot make a device.
int glfwGetGamepadState(int jid, GLFWgamepadstate *state) {
    (void)jid;
    *state = (GLFWgamepadstate){.axes[GLFW_GAMEPAD_AXIS_LEFT_Y] = -1};
    return GLFW_TRUE;
}

static void give_up(void *context, const char *cause) {
    (void)context;
    fprintf(stderr, "gamepad: %s\n", cause);
    _Exit(EXIT_FAILURE);
}

int main(void) {
    const Preferences preferences = preferences_default();
    Error error;
    signals_catch();
    GameWindow *window = window_open(&preferences, (WindowLoss){give_up, NULL}, &error);
    if (!window)
        give_up(NULL, error.text);
    window_show(window);
    while (!signals_want_exit()) {
        window_poll(window, 100);
        window_present(window);
    }
    window_close(window);
    return EXIT_SUCCESS;
}
