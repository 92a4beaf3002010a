#include "store/settings_file.h"

#include "config/settings.h"
#include "os/keep.h"

// False if the file is there, but cannot be read. `error` also tells why it is not sound.
static bool load(SettingsFile *file, const char *path, Buffer *text, Error *error) {
    *file = (SettingsFile){.saved = preferences_default()};
    const bool read = !file_exists(path) || file_read(path, SETTINGS_MAX_FILE_BYTES, text, error);
    file->damaged =
        read && !settings_parse(&file->saved, path, buffer_bytes(text), &file->later, error);
    file->found = file->saved;
    return read;
}

bool settings_file_open(SettingsFile *file, Error *error) {
    Buffer text = {0};
    const bool read = load(file, path_state("settings").text, &text, error);
    buffer_free(&text);
    return read && !file->damaged;
}

// Offers to `to` each setting that has changed since it was read. Returns whether any has.
static bool offer_changes(const SettingsFile *file, Preferences *to) {
    const uint32_t hints_used = to->hints_used;
    bool any = false;
    for (Preference which = 0; which < PREFERENCES; which++) {
        if (file->saved.origins[which] != ORIGIN_SETTING)
            continue;
        Buffer now = {0}, before = {0};
        value_write(&preference_specs[which].value, &file->saved, &now);
        value_write(&preference_specs[which].value, &file->found, &before);
        if (file->found.origins[which] != ORIGIN_SETTING ||
            strcmp(buffer_text(&now), buffer_text(&before)) != 0)
            any |= preferences_offer(to, which, ORIGIN_SETTING, buffer_text(&now), &(Error){0});
        buffer_free(&now);
        buffer_free(&before);
    }
    to->hints_used |= hints_used; // a hint is used up in whichever copy
    return any;
}

static bool merge(const SettingsFile *file, const char *path, Error *error) {
    SettingsFile present;
    Buffer held = {0}, text = {0};
    Path copy;
    bool done = load(&present, path, &held, error);
    if (done && !present.later) {
        offer_changes(file, &present.saved);
        settings_write(&present.saved, &text);
        done = (!present.damaged || keep_copy(path, buffer_bytes(&held), &copy, error)) &&
               file_replace(path_behind_link(path).text, buffer_bytes(&text), error);
    }
    buffer_free(&held);
    buffer_free(&text);
    return done;
}

bool settings_file_close(SettingsFile *file, Error *error) {
    Preferences unused = file->found;
    if (file->later || !(file->damaged || offer_changes(file, &unused)))
        return true;
    const Path path = path_state("settings");
    const FileLock lock = file_lock(path.text);
    const bool done = merge(file, path.text, error);
    file_unlock(lock);
    return done;
}
