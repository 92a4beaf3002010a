// Xrm passes over what it cannot read without a word, and forgets where an entry came from. So it
// is given one entry at a time, and each is stored with its line number in place of its type.
#include "window/resources.h"

#include "base/language.h"
#include "base/lines.h"
#include "base/nearest.h"
#include "base/text.h"
#include "window/x11_manager.h"

#include <X11/Xcursor/Xcursor.h>
#include <X11/Xlib.h>
#include <X11/Xresource.h>
#include <stdlib.h>

// The longest name that can be ours has three parts: Bz.key.ACTION.
enum { MAX_PARTS = 3, MAX_NAME_BYTES = 128 };

// `Bz.key.ACTION: KEY`. A key that is bound is taken from other controls, so these wait until it is
// known which of them stand.
typedef struct {
    char action[32], key[64];
    const char *file;
    int line;
} KeyEntry;

typedef struct {
    Preferences *preferences;
    Display *display;
    Buffer *notices;
    int faults;
    ResourceText source;
    int line;
    bool entry_found;
    XrmDatabase database;
    int key_count;
    KeyEntry keys[RESOURCES_MAX_BINDINGS];
} Reading;

XServer *x_server_connect(void) {
    XInitThreads(); // GLFW asks for this too, but it counts only before any other call of Xlib
    Display *display = XOpenDisplay(NULL);
    if (display)
        x11_forget_dead_manager(display);
    return (XServer *)display;
}

void x_server_disconnect(XServer *server) {
    if (server)
        XCloseDisplay((Display *)server);
}

ResourceText x_server_resources(XServer *server) {
    const char *database = server ? XResourceManagerString((Display *)server) : NULL;
    return (ResourceText){"xrdb -query", bytes_of_text(database ? database : ""), .shared = true};
}

static void complain(Reading *reading, const char *cause) {
    Error notice;
    error_format(&notice, "%s:%d: %s", reading->source.name, reading->line,
                 ++reading->faults < RESOURCES_MAX_NOTICES ? cause
                                                           : tr("more faults, from here on"));
    if (reading->faults <= RESOURCES_MAX_NOTICES)
        buffer_printf(reading->notices, "%s\n", notice.text);
}

static bool look_up(XrmDatabase database, const char *name, const char *class_name, char **type,
                    XrmValue *value) {
    char names[2 * MAX_NAME_BYTES], classes[MAX_NAME_BYTES];
    text_format(names, sizeof names, "bz.%s", name);
    text_format(classes, sizeof classes, "Bz.%s", class_name);
    return XrmGetResource(database, names, classes, type, value);
}

// One part of a name as we spell it, whichever letter case or spelling it came in.
static const char *respelt(const char *part) {
    for (const PreferenceSpec *spec = preference_specs; spec < preference_specs + PREFERENCES;
         spec++) {
        if (!spec->resource)
            continue;
        if (strcmp(part, spec->resource_class) == 0)
            return part;
        if (text_same(part, spec->resource) || (spec->misspelt && text_same(part, spec->misspelt)))
            return spec->resource;
    }
    if (text_same(part, "bz") && strcmp(part, "Bz") != 0)
        return "bz";
    return text_same(part, "key") ? "key" : part;
}

static const char *nearest_name(const char *typed) {
    Nearest nearest = {.typed = typed};
    for (Preference which = 0; which < PREFERENCES; which++)
        if (preference_specs[which].resource)
            nearest_offer(&nearest, preference_specs[which].resource);
    return nearest.word;
}

static void note_key(Reading *reading, const char *action, const char *key) {
    KeyEntry entry = {.file = reading->source.name, .line = reading->line};
    text_format(entry.action, sizeof entry.action, "%s", action);
    text_lower_ascii(entry.action);
    text_format(entry.key, sizeof entry.key, "%s", key);
    int at = 0;
    while (at < reading->key_count && strcmp(reading->keys[at].action, entry.action) != 0)
        at++;
    if (at == RESOURCES_MAX_BINDINGS) {
        complain(reading, tr("too many keys are bound"));
        return;
    }
    reading->keys[at] = entry;
    reading->key_count = max_int(reading->key_count, at + 1);
}

// Takes an entry that stands alone in its database. False if it says nothing to bz.
static bool take_alone(Reading *reading, XrmDatabase entry, const char *last_part, bool of_key) {
    char *type = NULL, name[MAX_NAME_BYTES + sizeof "key."];
    XrmValue value;
    text_format(name, sizeof name, "key.%s", last_part);
    if (of_key && look_up(entry, name, "Key.Action", &type, &value)) {
        note_key(reading, last_part, value.addr);
        return true;
    }
    for (const PreferenceSpec *spec = preference_specs; spec < preference_specs + PREFERENCES;
         spec++)
        if (spec->resource && look_up(entry, spec->resource, spec->resource_class, &type, &value))
            return true;
    return false;
}

// NOLINTBEGIN(readability-non-const-parameter): Xrm dictates the types.
static Bool take_entry(XrmDatabase *from, XrmBindingList bindings, XrmQuarkList quarks,
                       XrmRepresentation *type, XrmValue *value, XPointer context) {
    // NOLINTEND(readability-non-const-parameter)
    (void)from, (void)type;
    Reading *reading = (Reading *)context;
    reading->entry_found = true;
    XrmQuark parts[MAX_PARTS + 2] = {NULLQUARK};
    int count = 0;
    for (; quarks[count] != NULLQUARK && count <= MAX_PARTS; count++)
        parts[count] = XrmStringToQuark(respelt(XrmQuarkToString(quarks[count])));
    if (count == 0)
        return False;
    char line[16];
    text_format(line, sizeof line, "%d", reading->line);
    XrmDatabase entry = NULL;
    XrmQPutResource(&entry, bindings, parts, XrmStringToQuark(line), value);

    const char *last = XrmQuarkToString(parts[count - 1]);
    const bool of_key = count > 1 && parts[count - 2] == XrmStringToQuark("key");
    if (take_alone(reading, entry, last, of_key)) {
        XrmQPutResource(&reading->database, bindings, parts, XrmStringToQuark(line), value);
    } else if (!reading->source.shared || text_same(XrmQuarkToString(parts[0]), "bz")) {
        Error cause;
        error_format(&cause, tr("this names no resource of bz; did you mean Bz.%s%s?"),
                     of_key ? "key." : "", of_key ? last : nearest_name(last));
        complain(reading, cause.text);
    }
    XrmDestroyDatabase(entry);
    return False;
}

static void take_line(Reading *reading, const char *line) {
    // Xrm would open the file of an #include, whatever its size.
    if (text_begins(line, "#include") && !reading->source.shared)
        complain(reading, tr("#include is not followed; load such a file with xrdb"));
    if (!*line || *line == '!' || *line == '#')
        return;
    reading->entry_found = false;
    if (strcspn(line, ":\n") < MAX_NAME_BYTES) {
        XrmQuark anything = NULLQUARK;
        XrmDatabase parsed = XrmGetStringDatabase(line);
        XrmEnumerateDatabase(parsed, &anything, &anything, XrmEnumAllLevels, take_entry,
                             (XPointer)reading);
        XrmDestroyDatabase(parsed);
    }
    if (!reading->entry_found && !reading->source.shared)
        complain(reading, tr("expected a name, a colon and a value, as in 'Bz.volume: 7'"));
}

// Cuts out the entry at *text, with the lines that a backslash joins to it and without blanks at
// its ends, and counts the lines.
static const char *cut_entry(char **text, int *line) {
    char *start = *text + strspn(*text, " \t"), *end = start, *at = start;
    const bool comment = *start == '!' || *start == '#';
    for (; *at && *at != '\n'; at++) {
        const bool escaped = *at == '\\' && at[1] && !comment;
        at += escaped;
        *line += *at == '\n';
        if (escaped || (*at != ' ' && *at != '\t'))
            end = at + 1;
    }
    *text = *at ? at + 1 : at;
    *end = '\0';
    ++*line;
    return start;
}

static bool spell_cursor(char *name, Error *error) {
    text_lower_ascii(name);
    if (strcmp(name, "x_cursor") == 0)
        name[0] = 'X'; // the one capital in that font's names
    return XcursorLibraryShape(name) >= 0 ||
           FAIL(error,
                tr("cursor takes a shape of the X cursor font, such as crosshair, not '%.40s'"),
                name);
}

static bool spell_colour(Display *display, char text[PATH_BYTES]) {
    XColor colour;
    if (!display ||
        !XParseColor(display, XDefaultColormap(display, XDefaultScreen(display)), text, &colour))
        return false;
    text_format(text, PATH_BYTES, "#%02x%02x%02x", colour.red >> 8, colour.green >> 8,
                colour.blue >> 8);
    return true;
}

static bool offer(Reading *reading, Preference which, const char *value, Error *error) {
    const ValueKind kind = preference_specs[which].value.kind;
    char text[2 * PATH_BYTES];
    text_clean(text, sizeof text, value, strlen(value));
    // In bz(6D) these two ask for the default.
    if ((kind == VALUE_INT && strcmp(text, "-1") == 0) || (kind == VALUE_NAME && !*text))
        return true;
    if (which == PREFERENCE_CURSOR && !spell_cursor(text, error))
        return false;
    return preferences_offer(reading->preferences, which, ORIGIN_RESOURCE, text, error) ||
           (kind == VALUE_COLOUR && spell_colour(reading->display, text) &&
            preferences_offer(reading->preferences, which, ORIGIN_RESOURCE, text, error));
}

static void take_values(Reading *reading) {
    for (Preference which = 0; which < PREFERENCES; which++) {
        const PreferenceSpec *spec = &preference_specs[which];
        char *line = NULL;
        XrmValue value;
        Error error;
        if (spec->resource &&
            look_up(reading->database, spec->resource, spec->resource_class, &line, &value) &&
            !offer(reading, which, value.addr, &error)) {
            reading->line = (int)strtol(line, NULL, 10);
            complain(reading, error.text);
        }
    }
}

static void take_text(Reading *reading) {
    Lines lines;
    Error error;
    if (!lines_open(&lines, reading->source.name, reading->source.text, &error)) {
        buffer_printf(reading->notices, "%s\n", error.text);
        return;
    }
    int next_line = 1;
    for (char *text = lines.text.data; text && *text;) {
        reading->line = next_line;
        take_line(reading, cut_entry(&text, &next_line));
    }
    take_values(reading);
    XrmDestroyDatabase(reading->database);
    reading->database = NULL;
    lines_close(&lines);
}

static void bind_keys(Reading *reading) {
    for (const KeyEntry *entry = reading->keys; entry < reading->keys + reading->key_count;
         entry++) {
        Error error;
        reading->source.name = entry->file;
        reading->line = entry->line;
        Rebind rebind;
        if (rebind_read(&rebind, entry->action, entry->key, &error))
            preferences_rebind(reading->preferences, rebind, ORIGIN_RESOURCE);
        else
            complain(reading, error.text);
    }
}

void resources_read(Preferences *preferences, const ResourceText *texts, int count, XServer *server,
                    Buffer *notices) {
    XrmInitialize();
    Reading reading = {
        .preferences = preferences, .display = (Display *)server, .notices = notices};
    for (int i = 0; i < count; i++) {
        reading.source = texts[i];
        take_text(&reading);
    }
    bind_keys(&reading);
}
