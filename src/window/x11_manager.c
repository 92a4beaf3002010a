#include "window/x11_manager.h"

#include <X11/Xatom.h>
#include <stdbool.h>

static int ignore(Display *display, XErrorEvent *event) {
    (void)display, (void)event;
    return 0;
}

// None if the window has no such mark, or is gone.
static Window named_by(Display *display, Window window, Atom mark) {
    Atom type = None;
    int bits = 0;
    unsigned long count = 0, unread = 0;
    unsigned char *value = NULL;
    XGetWindowProperty(display, window, mark, 0, 1, False, XA_WINDOW, &type, &bits, &count, &unread,
                       &value);
    const Window named = count == 1 && bits == 32 ? *(const Window *)value : None;
    XFree(value);
    return named;
}

// By the EWMH, the root names a window of the manager's, which bears the mark too.
static bool is_stale(Display *display, Atom mark) {
    const Window manager = named_by(display, DefaultRootWindow(display), mark);
    return manager != None && named_by(display, manager, mark) == None;
}

void x11_forget_dead_manager(Display *display) {
    const Atom mark = XInternAtom(display, "_NET_SUPPORTING_WM_CHECK", True);
    const XErrorHandler usual = XSetErrorHandler(ignore);
    if (mark != None && is_stale(display, mark)) {
        XGrabServer(display); // another manager may be starting
        if (is_stale(display, mark))
            XDeleteProperty(display, DefaultRootWindow(display), mark);
        XUngrabServer(display);
        XSync(display, False);
    }
    XSetErrorHandler(usual);
}
