#include "window/pointer.h"

#include "logo/pixels.h"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>
#include <X11/Xcursor/Xcursor.h>
#include <X11/Xutil.h>

// As in glfw3native.h, but weak: a GLFW that was built for Wayland alone lacks them.
__attribute__((weak)) Display *glfwGetX11Display(void);
__attribute__((weak)) Window glfwGetX11Window(GLFWwindow *window);

enum { SIDE = 32 }; // holds any glyph of the cursor font, with its hot spot in the middle

static Display *x_display(void) {
    return glfwGetX11Display ? glfwGetX11Display() : NULL;
}

static void paint_glyph(Display *display, Font font, int glyph, Rgb colour, Image *out) {
    const Pixmap pixmap = XCreatePixmap(display, DefaultRootWindow(display), SIDE, SIDE, 1);
    GC pen = XCreateGC(display, pixmap, GCFont, &(XGCValues){.font = font});
    XFillRectangle(display, pixmap, pen, 0, 0, SIDE, SIDE);
    XSetForeground(display, pen, 1);
    XDrawString(display, pixmap, pen, SIDE / 2, SIDE / 2, &(char){(char)glyph}, 1);
    XImage *bits = XGetImage(display, pixmap, 0, 0, SIDE, SIDE, 1, XYPixmap);
    const uint8_t rgba[] = {colour.red, colour.green, colour.blue, UINT8_MAX};
    for (int y = 0; bits && y < out->height; y++)
        for (int x = 0; x < out->width; x++)
            if (XGetPixel(bits, x * SIDE / out->width, y * SIDE / out->height))
                memcpy(image_pixel(out, x, y), rgba, sizeof rgba);
    if (bits)
        XDestroyImage(bits);
    XFreeGC(display, pen);
    XFreePixmap(display, pixmap);
}

// Drawn by hand, since XCreateFontCursor gives the desktop theme's picture, which takes no colour.
static GLFWcursor *font_cursor(Display *display, const Preferences *preferences, int enlargement) {
    const int glyph = XcursorLibraryShape(preferences->cursor), side = SIDE * enlargement;
    XFontStruct *font = glyph >= 0 ? XLoadQueryFont(display, "cursor") : NULL;
    if (!font)
        return NULL;
    Image image = image_new(side, side);
    memset(image.rgba, 0, (size_t)side * (size_t)side * 4);
    paint_glyph(display, font->fid, glyph + 1, preferences->cursor_background, &image); // the mask
    paint_glyph(display, font->fid, glyph, preferences->cursor_foreground, &image);
    GLFWcursor *cursor = glfwCreateCursor(&(GLFWimage){side, side, image.rgba}, side / 2, side / 2);
    image_free(&image);
    XFreeFont(display, font);
    return cursor;
}

void pointer_dress(GLFWwindow *window, const Preferences *preferences, int enlargement) {
    Display *display = x_display();
    GLFWcursor *cursor = display ? font_cursor(display, preferences, enlargement) : NULL;
    // glfwTerminate frees it.
    glfwSetCursor(window, cursor ? cursor : glfwCreateStandardCursor(GLFW_CROSSHAIR_CURSOR));
}

// On X11, GLFW would ignore every later movement that ends on the same pixel.
void pointer_move(GLFWwindow *window, int x, int y) {
    Display *display = x_display();
    if (!display) {
        glfwSetCursorPos(window, x, y);
        return;
    }
    XWarpPointer(display, None, glfwGetX11Window(window), 0, 0, 0, 0, x, y);
    XFlush(display);
}

bool pointer_hold(GLFWwindow *window, bool hold) {
#ifdef GLFW_CURSOR_CAPTURED
    glfwSetInputMode(window, GLFW_CURSOR, hold ? GLFW_CURSOR_CAPTURED : GLFW_CURSOR_NORMAL);
    return hold;
#else
    Display *display = x_display();
    if (!display)
        return hold;
    if (!hold) {
        XUngrabPointer(display, CurrentTime);
        XFlush(display);
        return false;
    }
    const Window handle = glfwGetX11Window(window);
    return XGrabPointer(display, handle, True,
                        ButtonPressMask | ButtonReleaseMask | PointerMotionMask, GrabModeAsync,
                        GrabModeAsync, handle, None, CurrentTime) == GrabSuccess;
#endif
}
