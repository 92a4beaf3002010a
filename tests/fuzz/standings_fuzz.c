// Whatever is read as standings must be written so that it reads the same again.
#include "session/evening/standings_text.h"

#include <assert.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static Standings first, again;
    first.count = again.count = 0;
    standings_parse(&first, (Bytes){data, size});
    Buffer text = {0};
    standings_write(&first, &text);
    const Version version = standings_parse(&again, buffer_bytes(&text));
    assert(version == VERSION_KNOWN && again.count == first.count);
    for (int i = 0; i < first.count; i++)
        assert(first.rows[i].key == again.rows[i].key &&
               first.rows[i].points == again.rows[i].points);
    buffer_free(&text);
    return 0;
}
