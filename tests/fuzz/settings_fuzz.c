// Whatever is read must be written as sound files that say the same.
#include "config/settings.h"

#include <assert.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Preferences settings = preferences_default(), again = settings;
    bool later = false;
    Error error;
    Buffer unknown = {0};
    settings_parse(&settings, "fuzz", (Bytes){data, size}, &later, &unknown, &error);
    for (int part = 0; part < SETTINGS_PARTS; part++) {
        Buffer text = {0};
        settings_write(&settings, (SettingsPart)part, &text);
        const bool sound =
            settings_parse(&again, "again", buffer_bytes(&text), &later, NULL, &error);
        assert(sound);
        buffer_free(&text);
    }
    const Bindings keys = preferences_bindings(&settings),
                   keys_again = preferences_bindings(&again);
    assert(again.volume == settings.volume && again.hints_used == settings.hints_used);
    assert(memcmp(&keys, &keys_again, sizeof keys) == 0);
    buffer_free(&unknown);
    return 0;
}
