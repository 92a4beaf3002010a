// The desktop under Wayland. It shares GLFW's connection, so GLFW's polling delivers its events.
#include "window/desktop.h"

#include "base/language.h"
#include "base/vec.h"
#include "os/clock.h"
#include "window/wayland_clipboard.h"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>
#include <poll.h>
#include <stdlib.h>
#include <wayland-idle-inhibit.h>
#include <wayland-pointer-constraints.h>
#include <wayland-relative-pointer.h>

// As in glfw3native.h, but weak: a GLFW that was built for X11 alone lacks them.
__attribute__((weak)) struct wl_display *glfwGetWaylandDisplay(void);
__attribute__((weak)) struct wl_surface *glfwGetWaylandWindow(GLFWwindow *window);

// A compositor asks no frames of a window that cannot be seen, and says no more than that.
enum { COVERED_AFTER_MS = 200 };

// A compositor may lack any of these.
typedef enum { SEAT, DATA_DEVICES, CONSTRAINTS, RELATIVE_POINTERS, INHIBITORS, GLOBALS } Global;

static const struct wl_interface *const interfaces[GLOBALS] = {
    [SEAT] = &wl_seat_interface,
    [DATA_DEVICES] = &wl_data_device_manager_interface,
    [CONSTRAINTS] = &zwp_pointer_constraints_v1_interface,
    [RELATIVE_POINTERS] = &zwp_relative_pointer_manager_v1_interface,
    [INHIBITORS] = &zwp_idle_inhibit_manager_v1_interface};

typedef struct {
    Desktop base;
    GLFWwindow *handle;
    WindowLoss loss;
    struct wl_display *display;
    struct wl_surface *surface;
    struct wl_registry *registry;
    void *globals[GLOBALS];
    WaylandClipboard clipboard;

    struct wl_pointer *pointer;
    struct zwp_relative_pointer_v1 *mouse;
    bool mouse_seen;
    float mouse_travel; // since the last poll, in points
    Vec2 polled_at;     // where the pointer was then
    Vec2 sent_to;       // since it was last reported, or else the same
    // A surface may have one of these at a time.
    struct zwp_confined_pointer_v1 *confinement;
    struct zwp_locked_pointer_v1 *lock;

    struct wl_callback *frame; // while the last one has not been asked to be followed
    int64_t frame_ms;
    struct zwp_idle_inhibitor_v1 *inhibitor;
} Wayland;

static void on_mouse(void *data, struct zwp_relative_pointer_v1 *mouse, uint32_t time_high,
                     uint32_t time_low, wl_fixed_t x, wl_fixed_t y, wl_fixed_t raw_x,
                     wl_fixed_t raw_y) {
    Wayland *wayland = data;
    (void)mouse, (void)time_high, (void)time_low, (void)raw_x, (void)raw_y;
    wayland->mouse_travel += (float)hypot(wl_fixed_to_double(x), wl_fixed_to_double(y));
    wayland->mouse_seen = wayland->mouse_seen || wayland->mouse_travel > 0;
}

static bool hold_pointer(Desktop *desktop, bool hold) {
    Wayland *wayland = (Wayland *)desktop;
    if (wayland->lock)
        zwp_locked_pointer_v1_destroy(wayland->lock);
    if (wayland->confinement)
        zwp_confined_pointer_v1_destroy(wayland->confinement);
    wayland->lock = NULL;
    wayland->confinement = NULL;
    if (hold && wayland->pointer && wayland->globals[CONSTRAINTS])
        wayland->confinement = zwp_pointer_constraints_v1_confine_pointer(
            wayland->globals[CONSTRAINTS], wayland->surface, wayland->pointer, NULL,
            ZWP_POINTER_CONSTRAINTS_V1_LIFETIME_PERSISTENT);
    return wayland->confinement != NULL;
}

// A program cannot move the pointer, but it can lock it and say where it should be when it is let
// go. That counts from the next frame, so swap() lets it go.
static void move_pointer(Desktop *desktop, int x, int y) {
    Wayland *wayland = (Wayland *)desktop;
    if (!wayland->confinement && !wayland->lock)
        return;
    hold_pointer(desktop, false);
    wayland->sent_to = (Vec2){(float)x, (float)y};
    wayland->lock = zwp_pointer_constraints_v1_lock_pointer(
        wayland->globals[CONSTRAINTS], wayland->surface, wayland->pointer, NULL,
        ZWP_POINTER_CONSTRAINTS_V1_LIFETIME_PERSISTENT);
    zwp_locked_pointer_v1_set_cursor_position_hint(wayland->lock, wl_fixed_from_int(x),
                                                   wl_fixed_from_int(y));
}

static void take_pointer(Wayland *wayland) {
    static const struct zwp_relative_pointer_v1_listener listener = {on_mouse};
    wayland->pointer = wl_seat_get_pointer(wayland->globals[SEAT]);
    if (!wayland->globals[RELATIVE_POINTERS])
        return;
    wayland->mouse = zwp_relative_pointer_manager_v1_get_relative_pointer(
        wayland->globals[RELATIVE_POINTERS], wayland->pointer);
    zwp_relative_pointer_v1_add_listener(wayland->mouse, &listener, wayland);
}

static void drop_pointer(Wayland *wayland) {
    hold_pointer(&wayland->base, false);
    if (wayland->mouse)
        zwp_relative_pointer_v1_destroy(wayland->mouse);
    if (wayland->pointer)
        wl_pointer_destroy(wayland->pointer);
    wayland->mouse = NULL;
    wayland->pointer = NULL;
    wayland->mouse_seen = false;
}

// A mouse may be plugged in, or pulled out, at any time.
static void on_capabilities(void *data, struct wl_seat *seat, uint32_t capabilities) {
    Wayland *wayland = data;
    (void)seat;
    if (!(capabilities & WL_SEAT_CAPABILITY_POINTER))
        drop_pointer(wayland);
    else if (!wayland->pointer)
        take_pointer(wayland);
}

static void on_global(void *data, struct wl_registry *registry, uint32_t name,
                      const char *interface, uint32_t version) {
    Wayland *wayland = data;
    (void)version;
    for (Global global = 0; global < GLOBALS; global++)
        if (!wayland->globals[global] && strcmp(interface, interfaces[global]->name) == 0)
            wayland->globals[global] = wl_registry_bind(registry, name, interfaces[global], 1);
}

static void on_global_gone(void *data, struct wl_registry *registry, uint32_t name) {
    (void)data, (void)registry, (void)name;
}

static bool is_in_use(void) {
    return glfwGetWaylandDisplay && glfwGetWaylandDisplay();
}

static Desktop *open_desktop(GLFWwindow *handle, const Preferences *preferences, WindowLoss on_loss,
                             Error *error) {
    static const struct wl_registry_listener registry_listener = {on_global, on_global_gone};
    static const struct wl_seat_listener seat_listener = {.capabilities = on_capabilities};
    (void)preferences;
    if (!is_in_use()) {
        error_format(error, tr("the display is neither X11 nor Wayland"));
        return NULL;
    }
    Wayland *wayland = allocate(1, sizeof *wayland);
    *wayland = (Wayland){.base = {&desktop_wayland},
                         .handle = handle,
                         .loss = on_loss,
                         .display = glfwGetWaylandDisplay(),
                         .surface = glfwGetWaylandWindow(handle)};
    wayland->registry = wl_display_get_registry(wayland->display);
    wl_registry_add_listener(wayland->registry, &registry_listener, wayland);
    wl_display_roundtrip(wayland->display);
    if (wayland->globals[SEAT])
        wl_seat_add_listener(wayland->globals[SEAT], &seat_listener, wayland);
    if (wayland->globals[SEAT] && wayland->globals[DATA_DEVICES])
        wayland_clipboard_listen(&wayland->clipboard, wayland->globals[DATA_DEVICES],
                                 wayland->globals[SEAT]);
    glfwSetCursor(handle, glfwCreateStandardCursor(GLFW_CROSSHAIR_CURSOR));
    return &wayland->base;
}

static void keep_awake(Desktop *desktop, bool awake) {
    Wayland *wayland = (Wayland *)desktop;
    if (awake && !wayland->inhibitor && wayland->globals[INHIBITORS]) {
        wayland->inhibitor = zwp_idle_inhibit_manager_v1_create_inhibitor(
            wayland->globals[INHIBITORS], wayland->surface);
    } else if (!awake && wayland->inhibitor) {
        zwp_idle_inhibitor_v1_destroy(wayland->inhibitor);
        wayland->inhibitor = NULL;
    }
}

static void close_desktop(Desktop *desktop) {
    Wayland *wayland = (Wayland *)desktop;
    keep_awake(desktop, false);
    drop_pointer(wayland);
    wayland_clipboard_free(&wayland->clipboard);
    if (wayland->frame)
        wl_callback_destroy(wayland->frame);
    for (Global global = 0; global < GLOBALS; global++)
        if (wayland->globals[global])
            wl_proxy_destroy(wayland->globals[global]);
    wl_registry_destroy(wayland->registry);
    free(wayland);
}

// GLFW would pass it off as the player closing the window.
static void check_connection(const Wayland *wayland) {
    struct pollfd connection = {.fd = wl_display_get_fd(wayland->display)};
    if (wl_display_get_error(wayland->display) || poll(&connection, 1, 0) > 0)
        wayland->loss.end(wayland->loss.context,
                          tr("the Wayland compositor has gone, or has closed the connection"));
}

static bool is_covered(const Wayland *wayland) {
    return wayland->frame && clock_now_ms() - wayland->frame_ms >= COVERED_AFTER_MS;
}

// A program is not told that its window has been moved: the pointer merely leaps within it. A
// tablet, or a virtual machine's pointer, may move with no word of a mouse, and is believed.
static bool pointer_was_put(Wayland *wayland) {
    double x = 0, y = 0;
    glfwGetCursorPos(wayland->handle, &x, &y);
    const Vec2 at = {(float)x, (float)y};
    const float moved = vec_distance(at, wayland->polled_at);
    const float travel = fminf(moved, vec_distance(at, wayland->sent_to));
    const float explained = 2 * wayland->mouse_travel + 1.5f;
    wayland->mouse_travel = 0;
    if (moved > 0)
        wayland->polled_at = wayland->sent_to = at;
    return wayland->mouse_seen && travel > explained;
}

static DesktopNews poll_desktop(Desktop *desktop) {
    Wayland *wayland = (Wayland *)desktop;
    check_connection(wayland);
    return (DesktopNews){.covered = is_covered(wayland), .pointer_put = pointer_was_put(wayland)};
}

static void on_frame(void *data, struct wl_callback *frame, uint32_t time_ms) {
    (void)time_ms;
    wl_callback_destroy(frame);
    ((Wayland *)data)->frame = NULL;
}

static void swap(Desktop *desktop) {
    static const struct wl_callback_listener listener = {on_frame};
    Wayland *wayland = (Wayland *)desktop;
    const bool asking = !wayland->frame;
    if (asking) {
        wayland->frame = wl_surface_frame(wayland->surface);
        wl_callback_add_listener(wayland->frame, &listener, wayland);
    }
    glfwSwapBuffers(wayland->handle);
    if (asking)
        wayland->frame_ms = clock_now_ms();
    if (wayland->lock)
        hold_pointer(desktop, true);
    wl_display_flush(wayland->display);
}

// A swap interval would wait for the same thing, for as long as the window is out of sight.
static void await_display(Desktop *desktop) {
    const Wayland *wayland = (Wayland *)desktop;
    while (wayland->frame && !is_covered(wayland) && !glfwWindowShouldClose(wayland->handle))
        glfwWaitEventsTimeout(COVERED_AFTER_MS / 4000.0);
}

static bool read_clipboard(Desktop *desktop, Buffer *text) {
    const Wayland *wayland = (Wayland *)desktop;
    return wayland_clipboard_read(&wayland->clipboard, wayland->display, text);
}

const DesktopKind desktop_wayland = {.scales_windows = true,
                                     .is_in_use = is_in_use,
                                     .open = open_desktop,
                                     .close = close_desktop,
                                     .poll = poll_desktop,
                                     .swap = swap,
                                     .await_display = await_display,
                                     .hold_pointer = hold_pointer,
                                     .move_pointer = move_pointer,
                                     .read_clipboard = read_clipboard,
                                     .keep_awake = keep_awake};
