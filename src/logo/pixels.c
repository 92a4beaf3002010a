#include "logo/pixels.h"

#include "base/language.h"

#include <inttypes.h>
#include <stdlib.h>

Image image_new(int width, int height) {
    const size_t count = (size_t)width * (size_t)height;
    const Image image = {width, height, allocate(count, 4)};
    for (size_t i = 0; i < count; i++)
        image.rgba[4 * i + 3] = UINT8_MAX;
    return image;
}

void image_free(Image *image) {
    free(image->rgba);
    *image = (Image){0};
}

bool image_size_allowed(const char *name, int64_t width, int64_t height, Error *error) {
    if (width < 1 || height < 1)
        return FAIL(error, tr("%s: the picture has no pixels"), name);
    if (width > IMAGE_MAX_SIDE || height > IMAGE_MAX_SIDE || width * height > IMAGE_MAX_PIXELS)
        return FAIL(error,
                    tr("%s: %lld by %lld pixels is past the limit of %d a side and "
                       "%d million in all"),
                    name, (long long)width, (long long)height, IMAGE_MAX_SIDE,
                    IMAGE_MAX_PIXELS / 1000000);
    return true;
}
