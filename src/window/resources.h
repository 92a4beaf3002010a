// window/resources.h: preferences from X resources: the server's, and those in a file.
#ifndef BZ_WINDOW_RESOURCES_H
#define BZ_WINDOW_RESOURCES_H
#include "config/preferences.h"

enum {
    RESOURCES_MAX_FILE_BYTES = 256 * 1024,
    RESOURCES_MAX_NOTICES = 10,
    RESOURCES_MAX_BINDINGS = 128
};

typedef struct XServer XServer;

// Makes Xlib and the server ready for GLFW. NULL if there is none. Keep it until the window is
// open: a server with no other client would reset, just as the window is being made.
XServer *x_server_connect(void);
void x_server_disconnect(XServer *server);

typedef struct {
    const char *name; // for messages
    Bytes text;
    bool shared; // it holds other programs' resources too, and their faults are not ours to tell
} ResourceText;

// Empty with no server.
ResourceText x_server_resources(XServer *server);

// Offers the resources of each text in turn, so that the last wins. A bad line is passed over, and
// adds a line with its place and cause to `notices`. The server, which may be NULL, knows what
// "dark sea green" is.
void resources_read(Preferences *preferences, const ResourceText *texts, int count, XServer *server,
                    Buffer *notices);
#endif
