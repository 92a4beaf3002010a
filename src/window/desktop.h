// window/desktop.h: what GLFW cannot do, or does by waiting without end. Each window system has a
// file that does it.
#ifndef BZ_WINDOW_DESKTOP_H
#define BZ_WINDOW_DESKTOP_H
#include "base/buffer.h"
#include "config/preferences.h"

enum { CLIPBOARD_WAIT_MS = 500, CLIPBOARD_MOST_BYTES = 1024 };

struct GLFWwindow;

// Told that the display or the window has gone, from within any call of the window or of OpenGL.
// No such call can be made again, so it must end the program.
typedef struct {
    void (*end)(void *context, const char *cause);
    void *context;
} WindowLoss;

// Where a window system cannot tell, these are false.
typedef struct {
    bool covered;     // nothing that is drawn would be seen
    bool pointer_put; // since the last poll it has gone further than the mouse took it
} DesktopNews;

typedef struct Desktop Desktop;

typedef struct {
    bool scales_windows;     // a window's size is in points, which the monitor's scale makes pixels
    bool (*is_in_use)(void); // by GLFW, once that has started
    Desktop *(*open)(struct GLFWwindow *window, const Preferences *preferences, WindowLoss on_loss,
                     Error *error);
    void (*close)(Desktop *desktop);
    // Call it after GLFW has handled its events.
    DesktopNews (*poll)(Desktop *desktop);
    void (*swap)(Desktop *desktop);
    // Waits a short while at most until the display wants a frame. NULL if a swap interval does so.
    void (*await_display)(Desktop *desktop);
    // Keeps the pointer in the window, or lets it go. Returns whether it is now held: another
    // program may have it for the moment.
    bool (*hold_pointer)(Desktop *desktop, bool hold);
    // Asks for a held pointer to be put at that place in the window, in points.
    void (*move_pointer)(Desktop *desktop, int x, int y);
    // Adds the start of the clipboard's text, if it has any. False if its owner kept us waiting.
    bool (*read_clipboard)(Desktop *desktop, Buffer *text);
    // Holds off the screen saver. Call it at each poll.
    void (*keep_awake)(Desktop *desktop, bool awake);
} DesktopKind;

// The first member of each kind's own state.
struct Desktop {
    const DesktopKind *kind;
};

extern const DesktopKind desktop_x11, desktop_wayland;

// For the kinds: waits until there is something to read. False if that time comes first.
bool desktop_await(int descriptor, int64_t until_ms);
#endif
