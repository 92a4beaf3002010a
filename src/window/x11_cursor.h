// window/x11_cursor.h: the pointer's picture, from X's cursor font.
#ifndef BZ_WINDOW_X11_CURSOR_H
#define BZ_WINDOW_X11_CURSOR_H
#include "config/preferences.h"

#include <X11/Xlib.h>

// In the shape and colours that the preferences ask for, so many times enlarged. NULL if the server
// lacks the font. glfwTerminate frees it.
struct GLFWcursor *x11_cursor_create(Display *display, const Preferences *preferences,
                                     int enlargement);
#endif
