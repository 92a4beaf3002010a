#include "store/image_outline.h"

#include <assert.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    ImageOutline outline;
    if (!image_outline("fuzz", (Bytes){data, size}, &outline, &(Error){0}))
        return 0;
    assert(outline.size <= size);
    assert(outline.frame_at == 0 || outline.frame_at + 8 <= outline.size);
    return 0;
}
