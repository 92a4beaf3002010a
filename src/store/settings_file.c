#include "store/settings_file.h"

#include "config/settings.h"
#include "os/keep.h"

static const char *const file_names[SETTINGS_PARTS] = {
    [SETTINGS_FIRST] = "settings", [SETTINGS_SECOND] = "preferences"};

typedef enum { FILE_SOUND, FILE_DAMAGED, FILE_LATER, FILE_UNREADABLE } Condition;

typedef struct {
    Path path;
    Buffer held, unknown;
    Condition condition;
    Error fault;
} Part;

static void load(Part *part, SettingsPart which, Preferences *saved) {
    *part = (Part){.path = path_state(file_names[which])};
    const char *path = part->path.text;
    bool later = false;
    if (file_exists(path) && !file_read(path, SETTINGS_MAX_FILE_BYTES, &part->held, &part->fault))
        part->condition = FILE_UNREADABLE;
    else if (!settings_parse(saved, path, buffer_bytes(&part->held), &later,
                             which == SETTINGS_SECOND ? &part->unknown : NULL, &part->fault))
        part->condition = later ? FILE_LATER : FILE_DAMAGED;
}

static void release(Part *part) {
    buffer_free(&part->held);
    buffer_free(&part->unknown);
}

bool settings_file_read(Preferences *saved, Buffer *notices) {
    *saved = preferences_default();
    bool damaged = false;
    for (int which = 0; which < SETTINGS_PARTS; which++) {
        Part part;
        load(&part, (SettingsPart)which, saved);
        if (part.condition != FILE_SOUND)
            buffer_printf(notices, "%s\n", part.fault.text);
        damaged |= part.condition == FILE_DAMAGED;
        release(&part);
    }
    return damaged;
}

static bool replace(const Part *part, Bytes text, Error *error) {
    const char *path = part->path.text;
    Path copy;
    if (part->condition == FILE_UNREADABLE)
        return FAIL(error, "%s", part->fault.text);
    return (part->condition != FILE_DAMAGED ||
            keep_copy(path, buffer_bytes(&part->held), &copy, error)) &&
           file_replace(path_behind_link(path).text, text, error);
}

// A file is written only if it would differ, and is made only if it would say something.
static bool store(const Part *part, SettingsPart which, const Preferences *saved, Error *error) {
    Buffer text = {0}, bare = {0};
    settings_write(saved, which, &text);
    buffer_printf(&text, "%s", buffer_text(&part->unknown));
    settings_write(&(Preferences){0}, which, &bare);
    const bool same =
        strcmp(buffer_text(&text), buffer_text(part->held.size ? &part->held : &bare)) == 0 &&
        part->condition != FILE_DAMAGED;
    const bool done =
        same || part->condition == FILE_LATER || replace(part, buffer_bytes(&text), error);
    buffer_free(&text);
    buffer_free(&bare);
    return done;
}

bool settings_file_save(const Preferences *changes, Error *error) {
    const FileLock lock = file_lock(path_state(file_names[SETTINGS_FIRST]).text);
    Preferences saved = preferences_default();
    Part parts[SETTINGS_PARTS];
    for (int which = 0; which < SETTINGS_PARTS; which++)
        load(&parts[which], (SettingsPart)which, &saved);
    const uint32_t hints_used = saved.hints_used;
    preferences_merge(&saved, changes);
    saved.hints_used |= hints_used; // a hint is used up in whichever copy
    bool done = true;
    for (int which = 0; which < SETTINGS_PARTS; which++) {
        done &= store(&parts[which], (SettingsPart)which, &saved, error);
        release(&parts[which]);
    }
    file_unlock(lock);
    return done;
}
