// Whatever a catalogue gives back is a text that ends within its file.
#include "base/catalogue.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const char *const texts[] = {"", "%d tank", "Fire", "compass\004W", "zzz"};
    const Catalogue catalogue = catalogue_of((Bytes){data, size});
    for (size_t i = 0; i < sizeof texts / sizeof *texts; i++)
        for (int form = 0; form < 3; form++) {
            const char *found = catalogue_find(&catalogue, texts[i], form);
            if (found && (const uint8_t *)found + strlen(found) >= data + size)
                abort();
        }
    return 0;
}
