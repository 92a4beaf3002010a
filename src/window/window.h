// window/window.h: the window and its OpenGL 3.3 context. There is one, and only the main thread
// may touch it.
#ifndef BZ_WINDOW_WINDOW_H
#define BZ_WINDOW_WINDOW_H
#include "config/preferences.h"
#include "logo/pixels.h"
#include "os/files.h"
#include "view/input/input.h"
#include "view/ui/layout.h"
#include "window/desktop.h"

typedef struct GameWindow GameWindow;

// Leaves the context current and the window hidden. NULL with no display or no OpenGL 3.3.
GameWindow *window_open(const Preferences *preferences, WindowLoss on_loss, Error *error);
void window_close(GameWindow *window);
void window_show(GameWindow *window);

// Gathers input. If there is none it waits for some, for so long at most.
void window_poll(GameWindow *window, int wait_ms);
bool window_next_input(GameWindow *window, Input *out);
// True once after a file was dropped on the window. Of several it gives the first.
bool window_take_drop(GameWindow *window, Path *out);
bool window_closing(const GameWindow *window);
// The same, but true only once for each time that it is asked to close.
bool window_take_closing(GameWindow *window);
// Whether keys that are struck with Ctrl come as input, with KEY_CTRL. At first they do not.
void window_want_shortcuts(GameWindow *window, bool wanted);

// In pixels; 0 by 0 while nothing of it can be seen.
WindowSize window_picture(const GameWindow *window);
Glass window_glass(const GameWindow *window);
// Its size when it last was an ordinary window, as -geometry counts it.
WindowSize window_usual_size(const GameWindow *window);
// True once after the picture was lost, and must be drawn though nothing in it changed.
bool window_take_damage(GameWindow *window);

// The picture drawn so far. The caller frees it.
Image window_read(const GameWindow *window);
// Shows the picture, and then waits for as long as the frame rate asks.
void window_present(GameWindow *window);

// For a device with no keys: a line that holds `text` is being typed or, with NULL, none is.
void window_offer_keyboard(GameWindow *window, const char *text, bool secret);
void window_copy(GameWindow *window, const char *text);
void window_toggle_fullscreen(GameWindow *window);
// Holds off the screen saver, though nobody touches anything.
void window_keep_awake(GameWindow *window, bool awake);
void window_hold_pointer(GameWindow *window, bool hold);
// Waits until the pointer is held. The window system may ignore it.
void window_move_pointer(GameWindow *window, Vec2 to_px);
#endif
