#include "logo/sgi.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Image image;
    if (sgi_read("fuzz", (Bytes){data, size}, &image, &(Error){0}))
        image_free(&image);
    return 0;
}
