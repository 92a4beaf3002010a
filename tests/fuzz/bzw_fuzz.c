// Any bytes are refused with a reason, or give a sound arena whose written form reads back the
// same.
#include "rules/arena_text.h"
#include "rules/bzw/bzw.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static Arena arena;
    char note[BZW_NOTE_BYTES];
    Error error = {0};
    if (!bzw_parse(&arena, note, "fuzz", (Bytes){data, size}, &error)) {
        if (strncmp(error.text, "fuzz:", strlen("fuzz:")) != 0)
            abort();
        return 0;
    }
    Buffer first = {0}, second = {0};
    arena_write(&arena, &first);
    if (strchr(note, '\n') || !arena_parse(&arena, "written", buffer_bytes(&first), &error))
        abort();
    arena_write(&arena, &second);
    if (strcmp(first.data, second.data) != 0)
        abort();
    buffer_free(&first);
    buffer_free(&second);
    return 0;
}
