#include "window/window.h"

#include "base/language.h"
#include "os/clock.h"
#include "window/devices.h"

#include <epoxy/gl.h>

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>
#include <stdlib.h>

// The library that is found at run time may be newer than its header. GLFW 3.3 ignores this.
#ifndef GLFW_WAYLAND_APP_ID
#define GLFW_WAYLAND_APP_ID 0x00026001
#endif

struct GameWindow {
    Devices devices; // first, so that the user pointer is the window's too
    GLFWwindow *handle;
    Desktop *desktop;
    DesktopNews news;
    WindowSize picture, size, usual;
    int usual_x, usual_y;
    bool minimised, unmapped, damaged, holding, start_fullscreen;
    bool pointer_due, awaits_display;
    Vec2 pointer_px;
    int64_t frame_us, next_frame_us;
};

static void note_scale(GameWindow *window) {
    const int points = window->size.width;
    window->devices.pixels_per_point = points > 0 ? (double)window->picture.width / points : 1;
    window->damaged = true;
    devices_add(&window->devices, (Input){.kind = INPUT_DISPLACED});
}

static void on_move(GLFWwindow *handle, int x, int y) {
    (void)x, (void)y;
    devices_add(glfwGetWindowUserPointer(handle), (Input){.kind = INPUT_DISPLACED});
}

static void on_picture_size(GLFWwindow *handle, int width, int height) {
    GameWindow *window = glfwGetWindowUserPointer(handle);
    window->picture = (WindowSize){width, height};
    note_scale(window);
}

static void on_size(GLFWwindow *handle, int width, int height) {
    GameWindow *window = glfwGetWindowUserPointer(handle);
    window->size = (WindowSize){width, height};
    if (width > 0 && height > 0 && !glfwGetWindowMonitor(handle))
        window->usual = window->size;
    note_scale(window);
}

static void on_minimise(GLFWwindow *handle, int minimised) {
    ((GameWindow *)glfwGetWindowUserPointer(handle))->minimised = minimised;
}

static void on_damage(GLFWwindow *handle) {
    GameWindow *window = glfwGetWindowUserPointer(handle);
    window->damaged = true;
    window->unmapped = false;
}

static const char *glfw_trouble(void) {
    const char *description = NULL;
    glfwGetError(&description);
    return description ? description : tr("no reason was given");
}

// In the units of a window's size. 0 by 0 if it is not known.
static WindowSize screen_size(const DesktopKind *kind) {
    GLFWmonitor *monitor = glfwGetPrimaryMonitor();
    const GLFWvidmode *mode = monitor ? glfwGetVideoMode(monitor) : NULL;
    if (!mode)
        return (WindowSize){0};
    float scale = 1;
    if (kind->scales_windows)
        glfwGetMonitorContentScale(monitor, &scale, NULL);
    return (WindowSize){(int)((float)mode->width / fmaxf(scale, 1)),
                        (int)((float)mode->height / fmaxf(scale, 1))};
}

// What was asked for, or was remembered and still fits. Otherwise 1280x720 on an ordinary screen,
// larger on a dense one, and never larger than the screen.
static WindowSize first_size(const Preferences *preferences, const DesktopKind *kind) {
    const WindowSize screen = screen_size(kind), wanted = preferences->window;
    if (screen.width <= 0 || screen.height <= 0)
        return wanted.width > 0 ? wanted : (WindowSize){1280, 720};
    const bool fits = wanted.width <= screen.width && wanted.height <= screen.height;
    if (wanted.width > 0 && (fits || preferences->origins[PREFERENCE_WINDOW] > ORIGIN_SETTING))
        return wanted;
    const int times = clamp_int(min_int(screen.width / 1400, screen.height / 800), 1, 4);
    return (WindowSize){min_int(1280 * times, screen.width), min_int(720 * times, screen.height)};
}

static GLFWwindow *create(WindowSize size) {
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
    glfwWindowHint(GLFW_STENCIL_BITS, 0);
    glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
    glfwWindowHint(GLFW_AUTO_ICONIFY, GLFW_FALSE);
    glfwWindowHintString(GLFW_X11_CLASS_NAME, "bz");
    glfwWindowHintString(GLFW_X11_INSTANCE_NAME, "bz");
    glfwWindowHintString(GLFW_WAYLAND_APP_ID, "bz");
    return glfwCreateWindow(size.width, size.height, "bz", NULL, NULL);
}

static void set_pace(GameWindow *window, int fps) {
    GLFWmonitor *monitor = glfwGetPrimaryMonitor();
    const GLFWvidmode *mode = monitor ? glfwGetVideoMode(monitor) : NULL;
    const int refresh = mode ? mode->refreshRate : 0;
    const bool in_step = fps == FPS_OF_DISPLAY || (fps > 0 && fps <= refresh);
    window->awaits_display = in_step && window->desktop->kind->await_display;
    glfwSwapInterval(in_step && !window->awaits_display);
    // Many drivers ignore the swap interval. Where it works, a cap just above it stays out of its
    // way.
    if (fps == FPS_OF_DISPLAY)
        fps = refresh > 0 ? refresh + 2 : 60;
    window->frame_us = fps > 0 ? 1000000 / fps : 0;
}

static void listen_to(GameWindow *window) {
    GLFWwindow *handle = window->handle;
    devices_listen(&window->devices, handle, window->desktop);
    glfwSetFramebufferSizeCallback(handle, on_picture_size);
    glfwSetWindowSizeCallback(handle, on_size);
    glfwSetWindowPosCallback(handle, on_move);
    glfwSetWindowIconifyCallback(handle, on_minimise);
    glfwSetWindowRefreshCallback(handle, on_damage);
    glfwGetFramebufferSize(handle, &window->picture.width, &window->picture.height);
    note_scale(window);
}

GameWindow *window_open(const Preferences *preferences, WindowLoss on_loss, Error *error) {
#ifdef GLFW_PLATFORM_X11
    // GLFW 3.4 tries Wayland first, which complains on stderr if it has nowhere to look.
    if (!getenv("WAYLAND_DISPLAY") && !getenv("XDG_RUNTIME_DIR"))
        glfwInitHint(GLFW_PLATFORM, GLFW_PLATFORM_X11);
#endif
    if (!glfwInit()) {
        error_format(error, tr("cannot open a display (%s); bzrobot plays without one"),
                     glfw_trouble());
        return NULL;
    }
    const DesktopKind *kind = desktop_x11.is_in_use() ? &desktop_x11 : &desktop_wayland;
    const WindowSize size = first_size(preferences, kind);
    GLFWwindow *handle = create(size);
    if (!handle)
        error_format(error, tr("cannot open a window with OpenGL 3.3 (%s)"), glfw_trouble());
    Desktop *desktop = handle ? kind->open(handle, preferences, on_loss, error) : NULL;
    if (!desktop) {
        glfwTerminate();
        return NULL;
    }
    GameWindow *window = allocate(1, sizeof *window);
    *window = (GameWindow){.handle = handle,
                           .desktop = desktop,
                           .size = size,
                           .usual = size,
                           .start_fullscreen = preferences->fullscreen};
    glfwMakeContextCurrent(handle);
    set_pace(window, preferences->fps);
    listen_to(window);
    return window;
}

void window_close(GameWindow *window) {
    if (!window)
        return;
    window->desktop->kind->close(window->desktop);
    glfwTerminate();
    devices_free(&window->devices);
    free(window);
}

void window_show(GameWindow *window) {
    glfwShowWindow(window->handle);
    if (window->start_fullscreen)
        window_toggle_fullscreen(window);
}

// Only a pointer that is ours may be moved: a window manager could be dragging the window by it.
static void settle_pointer(GameWindow *window) {
    const double scale = window->devices.pixels_per_point;
    if (!window->pointer_due || scale <= 0 || !window->holding)
        return;
    window->desktop->kind->move_pointer(window->desktop, (int)lround(window->pointer_px.x / scale),
                                        (int)lround(window->pointer_px.y / scale));
    window->pointer_due = false;
}

void window_poll(GameWindow *window, int wait_ms) {
    if (wait_ms > 0)
        glfwWaitEventsTimeout(wait_ms / 1000.0);
    else
        glfwPollEvents();
    const bool was_covered = window->news.covered;
    window->news = window->desktop->kind->poll(window->desktop);
    window->damaged = window->damaged || was_covered;
    devices_poll(&window->devices, window->news.pointer_put);
    settle_pointer(window);
    // A window on another desktop is not minimised, and GLFW has no event for it.
    window->unmapped =
        window->devices.blurred && !glfwGetWindowAttrib(window->handle, GLFW_VISIBLE);
}

bool window_next_input(GameWindow *window, Input *out) {
    return devices_next(&window->devices, out);
}

bool window_take_drop(GameWindow *window, Path *out) {
    *out = window->devices.dropped;
    window->devices.dropped.text[0] = '\0';
    return *out->text;
}

bool window_closing(const GameWindow *window) {
    return glfwWindowShouldClose(window->handle);
}

bool window_take_closing(GameWindow *window) {
    const bool closing = window_closing(window);
    glfwSetWindowShouldClose(window->handle, GLFW_FALSE);
    return closing;
}

void window_want_shortcuts(GameWindow *window, bool wanted) {
    window->devices.shortcuts = wanted;
}

WindowSize window_picture(const GameWindow *window) {
    const bool empty = window->picture.width <= 0 || window->picture.height <= 0;
    const bool hidden = window->minimised || window->unmapped || window->news.covered;
    return empty || hidden ? (WindowSize){0} : window->picture;
}

WindowSize window_usual_size(const GameWindow *window) {
    return window->usual;
}

bool window_take_damage(GameWindow *window) {
    const bool damaged = window->damaged;
    window->damaged = false;
    return damaged;
}

Image window_read(const GameWindow *window) {
    Image image = image_new(window->picture.width, window->picture.height);
    for (int y = 0; y < image.height; y++) // OpenGL counts rows from the bottom
        glReadPixels(0, image.height - 1 - y, image.width, 1, GL_RGBA, GL_UNSIGNED_BYTE,
                     image_pixel(&image, 0, y));
    return image;
}

void window_present(GameWindow *window) {
    Desktop *desktop = window->desktop;
    desktop->kind->swap(desktop);
    if (window->awaits_display)
        desktop->kind->await_display(desktop);
    const int64_t now_us = clock_now_us();
    window->next_frame_us += window->frame_us;
    if (window->next_frame_us > now_us)
        clock_sleep_us(window->next_frame_us - now_us);
    else
        window->next_frame_us = now_us;
}

// The monitor under the window's centre.
static GLFWmonitor *monitor_of(const GameWindow *window) {
    const int centre_x = window->usual_x + window->usual.width / 2;
    const int centre_y = window->usual_y + window->usual.height / 2;
    int count = 0;
    GLFWmonitor **monitors = glfwGetMonitors(&count);
    for (int i = 0; i < count; i++) {
        const GLFWvidmode *mode = glfwGetVideoMode(monitors[i]);
        int x = 0, y = 0;
        glfwGetMonitorPos(monitors[i], &x, &y);
        if (mode && centre_x >= x && centre_x < x + mode->width && centre_y >= y &&
            centre_y < y + mode->height)
            return monitors[i];
    }
    return glfwGetPrimaryMonitor();
}

Glass window_glass(const GameWindow *window) {
    (void)window;
    return (Glass){0};
}

void window_offer_keyboard(GameWindow *window, const char *text, bool secret) {
    (void)window, (void)text, (void)secret; // a desktop has one
}

void window_copy(GameWindow *window, const char *text) {
    glfwSetClipboardString(window->handle, text);
}

void window_toggle_fullscreen(GameWindow *window) {
    if (glfwGetWindowMonitor(window->handle)) {
        glfwSetWindowMonitor(window->handle, NULL, window->usual_x, window->usual_y,
                             window->usual.width, window->usual.height, GLFW_DONT_CARE);
        return;
    }
    glfwGetWindowPos(window->handle, &window->usual_x, &window->usual_y);
    GLFWmonitor *monitor = monitor_of(window);
    const GLFWvidmode *mode = monitor ? glfwGetVideoMode(monitor) : NULL;
    if (mode)
        glfwSetWindowMonitor(window->handle, monitor, 0, 0, mode->width, mode->height,
                             mode->refreshRate);
}

void window_keep_awake(GameWindow *window, bool awake) {
    window->devices.watched = awake;
}

void window_hold_pointer(GameWindow *window, bool hold) {
    // A window that was never given the focus has not been told that it lacks it.
    if (hold != window->holding && (!hold || glfwGetWindowAttrib(window->handle, GLFW_FOCUSED)))
        window->holding = window->desktop->kind->hold_pointer(window->desktop, hold);
}

void window_move_pointer(GameWindow *window, Vec2 to_px) {
    window->pointer_due = true;
    window->pointer_px = to_px;
    settle_pointer(window);
}
