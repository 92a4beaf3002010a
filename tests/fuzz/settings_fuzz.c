// Whatever is read must be written as a sound file.
#include "config/settings.h"

#include <assert.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Preferences settings = preferences_default(), again = settings;
    bool later = false;
    Error error;
    settings_parse(&settings, "fuzz", (Bytes){data, size}, &later, &error);
    Buffer text = {0};
    settings_write(&settings, &text);
    const bool sound = settings_parse(&again, "again", buffer_bytes(&text), &later, &error);
    assert(sound && again.volume == settings.volume && again.hints_used == settings.hints_used);
    buffer_free(&text);
    return 0;
}
