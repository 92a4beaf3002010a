// A key binding, as CONTROL:KEYS.
#include "base/text.h"
#include "config/keys.h"

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char text[256];
    text_clean(text, sizeof text, (const char *)data, size);
    char *value = strchr(text, ':');
    if (!value)
        return 0;
    *value++ = '\0';
    Bindings bindings = bindings_of(KEY_SET_CLASSIC);
    Rebind rebind;
    if (rebind_read(&rebind, text, value, &(Error){0}))
        bindings_apply(&bindings, &rebind);
    for (Control control = 0; control < CONTROLS; control++)
        for (int i = 0; i < CONTROL_MAX_KEYS; i++)
            if (key_from_name(key_name(bindings.keys[control][i]).text) !=
                bindings.keys[control][i])
                abort();
    return 0;
}
