// The desktop under X11, which may be Xwayland.
#include "window/desktop.h"

#include "base/language.h"
#include "os/clock.h"
#include "window/x11_clipboard.h"
#include "window/x11_cursor.h"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>
#include <X11/extensions/Xfixes.h>
#include <stdlib.h>

// As in glfw3native.h, but weak: a GLFW that was built for Wayland alone lacks them.
__attribute__((weak)) Display *glfwGetX11Display(void);
__attribute__((weak)) Window glfwGetX11Window(GLFWwindow *window);

typedef struct {
    Desktop base;
    GLFWwindow *handle;
    Display *display; // GLFW's
    Window window;
    Display *own; // for the events that GLFW would throw away
    Window inbox;
    bool covered;
    int64_t woken_ms;
} X11;

static WindowLoss loss; // Xlib's handlers are given no context

static int on_broken_connection(Display *display) {
    (void)display;
    loss.end(loss.context, tr("the X server has gone, or has closed the connection"));
    return 0;
}

// Such as drawing in a window that another program has destroyed.
static int on_refusal(Display *display, XErrorEvent *event) {
    char reason[128];
    Error cause;
    XGetErrorText(display, event->error_code, reason, sizeof reason);
    error_format(&cause, tr("the X server refuses the window: %s"), reason);
    loss.end(loss.context, cause.text);
    return 0;
}

static bool is_in_use(void) {
    return glfwGetX11Display && glfwGetX11Display();
}

static void dress_pointer(const X11 *x11, const Preferences *preferences) {
    float density = 1;
    glfwGetWindowContentScale(x11->handle, &density, NULL);
    GLFWcursor *cursor =
        x11_cursor_create(x11->display, preferences, clamp_int((int)lroundf(density), 1, 4));
    glfwSetCursor(x11->handle, cursor ? cursor : glfwCreateStandardCursor(GLFW_CROSSHAIR_CURSOR));
}

static Desktop *open_desktop(GLFWwindow *handle, const Preferences *preferences, WindowLoss on_loss,
                             Error *error) {
    loss = on_loss;
    XSetIOErrorHandler(on_broken_connection);
    XSetErrorHandler(on_refusal);
    Display *display = glfwGetX11Display(), *own = XOpenDisplay(DisplayString(display));
    if (!own) {
        error_format(error, tr("the X server takes no more connections"));
        return NULL;
    }
    X11 *x11 = allocate(1, sizeof *x11);
    *x11 = (X11){.base = {&desktop_x11},
                 .handle = handle,
                 .display = display,
                 .window = glfwGetX11Window(handle),
                 .own = own,
                 .inbox = XCreateSimpleWindow(own, DefaultRootWindow(own), 0, 0, 1, 1, 0, 0, 0)};
    XSync(display, False); // so that the window exists for the other connection
    XSelectInput(own, x11->window, VisibilityChangeMask | StructureNotifyMask);
    XSelectInput(own, x11->inbox, PropertyChangeMask);
    XSync(own, False);
    dress_pointer(x11, preferences);
    return &x11->base;
}

static void close_desktop(Desktop *desktop) {
    XCloseDisplay(((X11 *)desktop)->own);
    free(desktop);
}

static DesktopNews poll_desktop(Desktop *desktop) {
    X11 *x11 = (X11 *)desktop;
    while (XPending(x11->own)) {
        XEvent event;
        XNextEvent(x11->own, &event);
        if (event.type == VisibilityNotify)
            x11->covered = event.xvisibility.state == VisibilityFullyObscured;
        if (event.type == DestroyNotify)
            loss.end(loss.context, tr("another program has destroyed the window"));
    }
    return (DesktopNews){.covered = x11->covered};
}

static void swap(Desktop *desktop) {
    glfwSwapBuffers(((X11 *)desktop)->handle);
}

static bool hold_pointer(Desktop *desktop, bool hold) {
    const X11 *x11 = (X11 *)desktop;
    if (!hold) {
        XUngrabPointer(x11->display, CurrentTime);
        XFlush(x11->display);
        return false;
    }
    return XGrabPointer(x11->display, x11->window, True,
                        ButtonPressMask | ButtonReleaseMask | PointerMotionMask, GrabModeAsync,
                        GrabModeAsync, x11->window, None, CurrentTime) == GrabSuccess;
}

// Not through GLFW, which would ignore every later movement that ends on the same pixel. Xwayland
// moves only a pointer that is hidden.
static void move_pointer(Desktop *desktop, int x, int y) {
    const X11 *x11 = (X11 *)desktop;
    XFixesHideCursor(x11->display, x11->window);
    XWarpPointer(x11->display, None, x11->window, 0, 0, 0, 0, x, y);
    XFixesShowCursor(x11->display, x11->window);
    XFlush(x11->display);
}

static bool read_clipboard(Desktop *desktop, Buffer *text) {
    const X11 *x11 = (X11 *)desktop;
    return x11_clipboard_read(x11->own, x11->inbox, text);
}

static void keep_awake(Desktop *desktop, bool awake) {
    enum { EVERY_MS = 1000 };
    X11 *x11 = (X11 *)desktop;
    if (!awake || clock_now_ms() - x11->woken_ms < EVERY_MS)
        return;
    XResetScreenSaver(x11->display);
    x11->woken_ms = clock_now_ms();
}

const DesktopKind desktop_x11 = {.is_in_use = is_in_use,
                                 .open = open_desktop,
                                 .close = close_desktop,
                                 .poll = poll_desktop,
                                 .swap = swap,
                                 .hold_pointer = hold_pointer,
                                 .move_pointer = move_pointer,
                                 .read_clipboard = read_clipboard,
                                 .keep_awake = keep_awake};
