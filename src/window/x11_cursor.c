#include "window/x11_cursor.h"

#include "logo/pixels.h"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>
#include <X11/Xcursor/Xcursor.h>
#include <X11/Xutil.h>

enum { SIDE = 32 }; // holds any glyph of the cursor font, with its hot spot in the middle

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
GLFWcursor *x11_cursor_create(Display *display, const Preferences *preferences, int enlargement) {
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
