// Whatever file the editor opens and changes, it writes one that it reads back and writes the same.
#include "view/editor/mirror.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static Sketch sketch;
    Error error;
    if (!sketch_parse(&sketch, "fuzz", (Bytes){data, size}, &error))
        return 0;
    const Mirror mirror = mirror_of(mirror_guess(&sketch), &sketch);
    mirror_put(&mirror, &sketch, sketch.count - 1,
               piece_new(sketch.pieces[sketch.count - 1].kind, (Vec2){0}));
    Buffer first = {0}, second = {0};
    sketch_write(&sketch, &first);
    if (!sketch_parse(&sketch, "written", buffer_bytes(&first), &error))
        abort();
    sketch_write(&sketch, &second);
    if (strcmp(first.data, second.data) != 0)
        abort();
    buffer_free(&first);
    buffer_free(&second);
    return 0;
}
