// dropper WINDOW PATH: drops a file on an X window, as a file manager does (XDND, version 5).
#include <X11/Xlib.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

typedef struct {
    Display *display;
    Window source, target;
} Drag;

static Atom atom(const Drag *drag, const char *name) {
    return XInternAtom(drag->display, name, False);
}

static void send_message(const Drag *drag, const char *type, long first, long second) {
    XEvent event = {.xclient = {.type = ClientMessage,
                                .window = drag->target,
                                .message_type = atom(drag, type),
                                .format = 32,
                                .data.l = {(long)drag->source, first, second}}};
    XSendEvent(drag->display, drag->target, False, NoEventMask, &event);
}

static void hand_over(const Drag *drag, const XSelectionRequestEvent *request, const char *path) {
    char list[4200];
    snprintf(list, sizeof list, "file://%s\r\n", path);
    XChangeProperty(drag->display, request->requestor, request->property, request->target, 8,
                    PropModeReplace, (const unsigned char *)list, (int)strlen(list));
    XEvent event = {.xselection = {.type = SelectionNotify,
                                   .requestor = request->requestor,
                                   .selection = request->selection,
                                   .target = request->target,
                                   .property = request->property,
                                   .time = request->time}};
    XSendEvent(drag->display, request->requestor, False, NoEventMask, &event);
}

int main(int argc, char **argv) {
    Drag drag = {.display = argc == 3 ? XOpenDisplay(NULL) : NULL};
    if (!drag.display)
        return EXIT_FAILURE;
    alarm(20);
    drag.target = strtoul(argv[1], NULL, 0);
    drag.source =
        XCreateSimpleWindow(drag.display, DefaultRootWindow(drag.display), 0, 0, 1, 1, 0, 0, 0);
    XSetSelectionOwner(drag.display, atom(&drag, "XdndSelection"), drag.source, CurrentTime);
    send_message(&drag, "XdndEnter", 5L << 24, (long)atom(&drag, "text/uri-list"));
    send_message(&drag, "XdndDrop", 0, CurrentTime);
    XEvent event;
    do {
        XNextEvent(drag.display, &event);
        if (event.type == SelectionRequest)
            hand_over(&drag, &event.xselectionrequest, argv[2]);
    } while (event.type != ClientMessage); // XdndFinished
    XCloseDisplay(drag.display);
    return EXIT_SUCCESS;
}
