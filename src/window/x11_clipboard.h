// window/x11_clipboard.h: pasting under X11, with a limit on the wait.
#ifndef BZ_WINDOW_X11_CLIPBOARD_H
#define BZ_WINDOW_X11_CLIPBOARD_H
#include "base/buffer.h"

#include <X11/Xlib.h>

// As DesktopKind.read_clipboard. The text comes by way of `inbox`, a window that reports changes of
// its properties, on a connection whose events GLFW does not take.
bool x11_clipboard_read(Display *display, Window inbox, Buffer *text);
#endif
