#include "store/settings_file.h"

#include "config/settings.h"
#include "os/files.h"

bool settings_file_open(SettingsFile *file, Error *error) {
    *file = (SettingsFile){.saved = preferences_default()};
    const Path path = path_state("settings");
    Buffer text = {0};
    const bool read =
        !file_exists(path.text) || file_read(path.text, SETTINGS_MAX_FILE_BYTES, &text, error);
    const bool damaged =
        read && !settings_parse(&file->saved, path.text, buffer_bytes(&text), &file->later, error);
    if (!damaged)
        settings_write(&file->saved, &file->on_disk);
    buffer_free(&text);
    return read && !damaged;
}

bool settings_file_close(SettingsFile *file, Error *error) {
    Buffer text = {0};
    settings_write(&file->saved, &text);
    const bool done = file->later || strcmp(buffer_text(&text), buffer_text(&file->on_disk)) == 0 ||
                      file_replace(path_state("settings").text, buffer_bytes(&text), error);
    buffer_free(&text);
    buffer_free(&file->on_disk);
    return done;
}
