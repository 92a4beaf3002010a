// window/pointer.h: what GLFW 3.3 cannot do with the pointer. Away from X11 it keeps a plain cross,
// and is not held unless GLFW is newer.
#ifndef BZ_WINDOW_POINTER_H
#define BZ_WINDOW_POINTER_H
#include "config/preferences.h"

struct GLFWwindow;

// Gives the window the shape and colours that the preferences ask for, so many times enlarged.
void pointer_dress(struct GLFWwindow *window, const Preferences *preferences, int enlargement);
// Puts the pointer at that place in the window, in points. The window must have the focus.
void pointer_move(struct GLFWwindow *window, int x, int y);
// Keeps the pointer in the window, or lets it go. Returns whether it is now held: another program
// may have it for the moment.
bool pointer_hold(struct GLFWwindow *window, bool hold);
#endif
