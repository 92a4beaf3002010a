// window/wayland_clipboard.h: pasting under Wayland, with a limit on the wait.
#ifndef BZ_WINDOW_WAYLAND_CLIPBOARD_H
#define BZ_WINDOW_WAYLAND_CLIPBOARD_H
#include "base/buffer.h"

#include <wayland-client.h>

// All zero is an empty clipboard. Once it listens, it must not move.
typedef struct {
    struct wl_data_device *device;
    struct wl_data_offer *offer;   // of what was last copied
    struct wl_data_offer *dragged; // the last that came over the window
} WaylandClipboard;

void wayland_clipboard_listen(WaylandClipboard *clipboard, struct wl_data_device_manager *manager,
                              struct wl_seat *seat);
void wayland_clipboard_free(WaylandClipboard *clipboard);
// As DesktopKind.read_clipboard.
bool wayland_clipboard_read(const WaylandClipboard *clipboard, struct wl_display *display,
                            Buffer *text);
#endif
