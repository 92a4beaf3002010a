// window/x11_manager.h: what a window manager leaves behind when it is killed.
#ifndef BZ_WINDOW_X11_MANAGER_H
#define BZ_WINDOW_X11_MANAGER_H
#include <X11/Xlib.h>

// Takes its mark off the root window, since GLFW 3.3.8 to 3.4 fail an assertion if they start while
// that is there. The mark of a living manager is left alone.
void x11_forget_dead_manager(Display *display);
#endif
