// window/devices.h: turns what GLFW reports of the keyboard, the mouse and gamepads into Input.
#ifndef BZ_WINDOW_DEVICES_H
#define BZ_WINDOW_DEVICES_H
#include "base/buffer.h"
#include "os/files.h"
#include "view/input/input.h"
#include "window/desktop.h"

// All zero to begin with. It becomes the window's user pointer, and must not move.
typedef struct {
    Desktop *desktop;
    Buffer queue; // Input
    size_t taken;
    Path dropped; // the file last dropped on the window; empty once it is taken
    PadState pad;
    double wheel;            // what is left of a notch, from a touchpad
    double pixels_per_point; // the window sets it: above 1 on some HiDPI screens
    int64_t awake_until_ms;  // for the gamepad's sake
    bool watched;            // by people who touch nothing, so the screen must stay on
    bool shortcuts;          // keys that are struck with Ctrl are wanted
    bool blurred, told_blurred;
    bool entering; // the pointer's next place is where it came in
} Devices;

void devices_listen(Devices *devices, struct GLFWwindow *window, Desktop *desktop);
void devices_free(Devices *devices);
void devices_add(Devices *devices, Input input);
// Adds the changes of focus and of the gamepad. Call it after GLFW has handled its events.
void devices_poll(Devices *devices, bool pointer_put);
bool devices_next(Devices *devices, Input *out);
#endif
