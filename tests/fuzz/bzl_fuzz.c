// Whatever reads as a logo can be drawn, and is the same logo once written and read again.
#include "logo/bzl.h"
#include "logo/raster.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Logo logo, again;
    Error error;
    if (!bzl_read("fuzz", (Bytes){data, size}, &logo, &error))
        return 0;
    Buffer text = {0};
    bzl_write(&logo, &text);
    if (!bzl_read("again", buffer_bytes(&text), &again, &error))
        abort();
    Emblem first, second;
    raster_emblem(&logo, &first);
    raster_emblem(&again, &second);
    if (first.hash != second.hash)
        abort();
    logo_free(&logo);
    logo_free(&again);
    buffer_free(&text);
    return 0;
}
