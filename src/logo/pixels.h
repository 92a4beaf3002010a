// logo/pixels.h: a picture in memory.
#ifndef BZ_LOGO_PIXELS_H
#define BZ_LOGO_PIXELS_H
#include "base/error.h"

#include <stdint.h>

enum { IMAGE_MAX_SIDE = 16384, IMAGE_MAX_PIXELS = 64 * 1000 * 1000 };

// Four bytes a pixel: red, green, blue and alpha, which is not multiplied in. The top row is first.
typedef struct {
    int width, height;
    uint8_t *rgba;
} Image;

// Opaque black.
Image image_new(int width, int height);
// Leaves the image all zero, which is safe to free again.
void image_free(Image *image);

// Whether a size that the file `name` claims is within the limits.
bool image_size_allowed(const char *name, int64_t width, int64_t height, Error *error);

static inline uint8_t *image_pixel(const Image *image, int x, int y) {
    return image->rgba + 4 * ((size_t)y * (size_t)image->width + (size_t)x);
}
#endif
