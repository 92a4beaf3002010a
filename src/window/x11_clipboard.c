#include "window/x11_clipboard.h"

#include "base/text.h"
#include "os/clock.h"
#include "window/desktop.h"

#include <X11/Xatom.h>
#include <X11/Xutil.h>

typedef struct {
    Display *display;
    Window inbox;
    Atom property;
    int64_t until_ms;
    Buffer *text;
} Paste;

static bool await_event(const Paste *paste, int type, XEvent *event) {
    while (!XCheckTypedWindowEvent(paste->display, paste->inbox, type, event))
        if (!desktop_await(ConnectionNumber(paste->display), paste->until_ms))
            return false;
    return true;
}

static void add_latin_1(Buffer *text, const unsigned char *bytes, size_t size) {
    for (size_t i = 0; i < size; i++) {
        char character[4] = "";
        text_append(character, sizeof character, bytes[i]);
        buffer_printf(text, "%s", bytes[i] == '\n' ? "\n" : character);
    }
}

// Takes the start of what the owner has left, and deletes it. Returns its type, or None if it is
// empty.
static Atom take_piece(const Paste *paste) {
    Atom type = None;
    int bits = 0;
    unsigned long size = 0, unread = 0;
    unsigned char *bytes = NULL;
    XGetWindowProperty(paste->display, paste->inbox, paste->property, 0, CLIPBOARD_MOST_BYTES / 4,
                       False, AnyPropertyType, &type, &bits, &size, &unread, &bytes);
    XDeleteProperty(paste->display, paste->inbox, paste->property);
    const bool wanted = bits == 8 && paste->text->size < CLIPBOARD_MOST_BYTES;
    if (wanted && type == XA_STRING)
        add_latin_1(paste->text, bytes, size);
    else if (wanted)
        buffer_add(paste->text, bytes, size);
    XFree(bytes);
    return size > 0 || bits == 32 ? type : None;
}

// A long text comes in pieces, and its owner expects all of them to be taken.
static bool take_pieces(const Paste *paste) {
    for (XEvent event; await_event(paste, PropertyNotify, &event);)
        if (event.xproperty.state == PropertyNewValue && take_piece(paste) == None)
            return true;
    return paste->text->size > 0;
}

static void forget_events(const Paste *paste, int type) {
    for (XEvent event; XCheckTypedWindowEvent(paste->display, paste->inbox, type, &event);)
        continue;
}

bool x11_clipboard_read(Display *display, Window inbox, Buffer *text) {
    const Atom clipboard = XInternAtom(display, "CLIPBOARD", False);
    const Atom in_pieces = XInternAtom(display, "INCR", False);
    const Atom forms[] = {XInternAtom(display, "UTF8_STRING", False), XA_STRING};
    const Paste paste = {display, inbox, clipboard, clock_now_ms() + CLIPBOARD_WAIT_MS, text};
    forget_events(&paste, SelectionNotify); // of a paste that was given up
    for (int i = 0; i < COUNT(forms); i++) {
        XEvent answer;
        XConvertSelection(display, clipboard, forms[i], paste.property, inbox, CurrentTime);
        if (!await_event(&paste, SelectionNotify, &answer))
            return false;
        forget_events(&paste, PropertyNotify);
        if (answer.xselection.property != None)
            return take_piece(&paste) != in_pieces || take_pieces(&paste);
    }
    return true;
}
