// Xrm passes over what it cannot read without a word, and forgets where an entry came from. So it
// is given one entry at a time, and each is stored with its line number in place of its type.
#include "config/resource_text.h"

#include "base/lines.h"
#include "base/text.h"

#include <X11/Xlib.h>
#include <X11/Xresource.h>
#include <stdlib.h>

// The longest name that can be ours has three parts: Bz.key.ACTION.
enum { MAX_PARTS = 3, MAX_NAME_BYTES = 128 };

typedef struct {
    Resources *resources;
    ResourceText source;
    Buffer *notices;
    int faults;
    int line;
    bool entry_found;
    XrmDatabase database;
} Reading;

static void complain(Reading *reading, const char *cause) {
    Error notice;
    error_format(&notice, "%s:%d: %s", reading->source.name, reading->line,
                 ++reading->faults < RESOURCES_MAX_NOTICES ? cause : "more faults, from here on");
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
    for (int i = 0; i < resource_spec_count; i++) {
        const ResourceSpec *spec = &resource_specs[i];
        if (strcmp(part, spec->class_name) == 0)
            return part;
        if (text_same(part, spec->name) || (spec->also && text_same(part, spec->also)))
            return spec->name;
    }
    if (text_same(part, "bz") && strcmp(part, "Bz") != 0)
        return "bz";
    return text_same(part, "key") ? "key" : part;
}

static const char *nearest_name(const char *typed) {
    const char *best = resource_specs[0].name;
    for (int i = 1; i < resource_spec_count; i++)
        if (text_distance(typed, resource_specs[i].name) < text_distance(typed, best))
            best = resource_specs[i].name;
    return best;
}

static void bind_key(Reading *reading, const char *action, const char *key) {
    KeyBinding binding;
    text_format(binding.action, sizeof binding.action, "%s", action);
    resource_lower(binding.action);
    text_format(binding.key, sizeof binding.key, "%s", key);
    // Of a long path, the end says the most.
    const char *name = reading->source.name;
    name += max_int(0, (int)strlen(name) - (int)(sizeof binding.origin - sizeof ":1234567"));
    text_format(binding.origin, sizeof binding.origin, "%s:%d", name, reading->line);

    Resources *resources = reading->resources;
    int at = 0;
    while (at < resources->binding_count &&
           strcmp(resources->bindings[at].action, binding.action) != 0)
        at++;
    if (at == RESOURCES_MAX_BINDINGS) {
        complain(reading, "too many keys are bound");
        return;
    }
    resources->bindings[at] = binding;
    resources->binding_count = max_int(resources->binding_count, at + 1);
}

// Takes an entry that stands alone in its database. False if it says nothing to bz.
static bool take_alone(Reading *reading, XrmDatabase entry, const char *last_part, bool of_key) {
    char *type = NULL, name[MAX_NAME_BYTES + sizeof "key."];
    XrmValue value;
    text_format(name, sizeof name, "key.%s", last_part);
    if (of_key && look_up(entry, name, "Key.Action", &type, &value)) {
        bind_key(reading, last_part, value.addr);
        return true;
    }
    for (int i = 0; i < resource_spec_count; i++)
        if (look_up(entry, resource_specs[i].name, resource_specs[i].class_name, &type, &value))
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
        error_format(&cause, "this names no resource of bz; did you mean Bz.%s%s?",
                     of_key ? "key." : "", of_key ? last : nearest_name(last));
        complain(reading, cause.text);
    }
    XrmDestroyDatabase(entry);
    return False;
}

static void take_line(Reading *reading, const char *line) {
    // Xrm would open the file of an #include, whatever its size.
    if (text_begins(line, "#include"))
        complain(reading, "#include is not followed; load such a file with xrdb");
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
        complain(reading, "expected a name, a colon and a value, as in 'Bz.volume: 7'");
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

static void take_values(Reading *reading) {
    for (int i = 0; i < resource_spec_count; i++) {
        const ResourceSpec *spec = &resource_specs[i];
        char *line = NULL;
        XrmValue value;
        Error error;
        if (look_up(reading->database, spec->name, spec->class_name, &line, &value) &&
            !resource_set(reading->resources, spec, value.addr, reading->source.colors, &error)) {
            reading->line = (int)strtol(line, NULL, 10);
            complain(reading, error.text);
        }
    }
}

void resources_read(Resources *resources, ResourceText source, Buffer *notices) {
    Lines lines;
    Error error;
    if (!lines_open(&lines, source.name, source.text, &error)) {
        buffer_printf(notices, "%s\n", error.text);
        return;
    }
    XrmInitialize();
    Reading reading = {.resources = resources, .source = source, .notices = notices};
    int next_line = 1;
    for (char *text = lines.text.data; text && *text;) {
        reading.line = next_line;
        take_line(&reading, cut_entry(&text, &next_line));
    }
    take_values(&reading);
    XrmDestroyDatabase(reading.database);
    lines_close(&lines);
}
