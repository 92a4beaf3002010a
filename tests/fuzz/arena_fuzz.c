// Any bytes are refused with a reason, or give an arena whose written form reads back the same.
#include "rules/arena_text.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static Arena arena;
    Error error = {0};
    if (!arena_parse(&arena, "fuzz", (Bytes){data, size}, &error)) {
        if (strncmp(error.text, "fuzz:", strlen("fuzz:")) != 0)
            abort();
        return 0;
    }
    Buffer first = {0}, second = {0};
    arena_write_themed(&arena, &first);
    if (!arena_parse(&arena, "written", buffer_bytes(&first), &error))
        abort();
    arena_write_themed(&arena, &second);
    if (strcmp(first.data, second.data) != 0)
        abort();
    buffer_free(&first);
    buffer_free(&second);
    return 0;
}
