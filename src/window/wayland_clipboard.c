#include "window/wayland_clipboard.h"

#include "os/clock.h"
#include "window/desktop.h"

#include <unistd.h>

static const char plain_text[] = "text/plain;charset=utf-8";

// An offer that holds text is marked by user data that is not NULL.
static void on_form(void *data, struct wl_data_offer *offer, const char *form) {
    (void)data;
    if (strcmp(form, plain_text) == 0)
        wl_data_offer_set_user_data(offer, offer);
}

static void on_offer(void *data, struct wl_data_device *device, struct wl_data_offer *offer) {
    static const struct wl_data_offer_listener listener = {.offer = on_form};
    (void)data, (void)device;
    wl_data_offer_add_listener(offer, &listener, NULL);
}

static void on_selection(void *data, struct wl_data_device *device, struct wl_data_offer *offer) {
    WaylandClipboard *clipboard = data;
    (void)device;
    if (clipboard->offer)
        wl_data_offer_destroy(clipboard->offer);
    clipboard->offer = offer;
}

// GLFW takes what is dropped. To let go of our offer during the drag could cancel it for both.
static void on_drag(void *data, struct wl_data_device *device, uint32_t serial,
                    struct wl_surface *surface, wl_fixed_t x, wl_fixed_t y,
                    struct wl_data_offer *offer) {
    WaylandClipboard *clipboard = data;
    (void)device, (void)serial, (void)surface, (void)x, (void)y;
    if (clipboard->dragged)
        wl_data_offer_destroy(clipboard->dragged);
    clipboard->dragged = offer;
}

static void on_drag_motion(void *data, struct wl_data_device *device, uint32_t time, wl_fixed_t x,
                           wl_fixed_t y) {
    (void)data, (void)device, (void)time, (void)x, (void)y;
}

static void on_drag_end(void *data, struct wl_data_device *device) {
    (void)data, (void)device;
}

void wayland_clipboard_listen(WaylandClipboard *clipboard, struct wl_data_device_manager *manager,
                              struct wl_seat *seat) {
    static const struct wl_data_device_listener listener = {.data_offer = on_offer,
                                                            .selection = on_selection,
                                                            .enter = on_drag,
                                                            .motion = on_drag_motion,
                                                            .leave = on_drag_end,
                                                            .drop = on_drag_end};
    clipboard->device = wl_data_device_manager_get_data_device(manager, seat);
    wl_data_device_add_listener(clipboard->device, &listener, clipboard);
}

void wayland_clipboard_free(WaylandClipboard *clipboard) {
    on_selection(clipboard, clipboard->device, NULL);
    on_drag(clipboard, clipboard->device, 0, NULL, 0, 0, NULL);
    if (clipboard->device)
        wl_data_device_destroy(clipboard->device);
}

// Reads to the end, since a closed pipe could kill the program that is writing to it.
static bool read_pipe(int descriptor, Buffer *text) {
    const int64_t until_ms = clock_now_ms() + CLIPBOARD_WAIT_MS;
    while (desktop_await(descriptor, until_ms)) {
        char bytes[CLIPBOARD_MOST_BYTES];
        const ssize_t size = read(descriptor, bytes, sizeof bytes);
        if (size <= 0)
            return true;
        if (text->size < CLIPBOARD_MOST_BYTES)
            buffer_add(text, bytes, (size_t)size);
    }
    return text->size > 0;
}

bool wayland_clipboard_read(const WaylandClipboard *clipboard, struct wl_display *display,
                            Buffer *text) {
    if (!clipboard->offer || !wl_data_offer_get_user_data(clipboard->offer))
        return true;
    int ends[2];
    if (pipe(ends) != 0)
        return false;
    wl_data_offer_receive(clipboard->offer, plain_text, ends[1]);
    wl_display_flush(display);
    close(ends[1]);
    const bool answered = read_pipe(ends[0], text);
    close(ends[0]);
    return answered;
}
