#include "os/files.h"
#include "store/image.h"
#include "store/image_formats.h"

#include <png.h>
#include <stdlib.h>

static bool refuse(const char *name, const png_image *png, Error *error) {
    return FAIL(error, "%s: the PNG is cut short or damaged (%s)", name, png->message);
}

bool image_decode_png(const char *name, Bytes bytes, Image *out, Error *error) {
    png_image png = {.version = PNG_IMAGE_VERSION};
    if (!png_image_begin_read_from_memory(&png, bytes.data, bytes.size))
        return refuse(name, &png, error);
    if (!image_size_allowed(name, png.width, png.height, error)) {
        png_image_free(&png);
        return false;
    }
    *out = image_new((int)png.width, (int)png.height);
    png.format = PNG_FORMAT_RGBA;
    png.flags |= PNG_IMAGE_FLAG_16BIT_sRGB; // libpng would take 16 bits for linear light
    return png_image_finish_read(&png, NULL, out->rgba, 0, NULL) || refuse(name, &png, error);
}

bool image_write_png(const char *path, const Image *image, Error *error) {
    png_image png = {.version = PNG_IMAGE_VERSION,
                     .width = (png_uint_32)image->width,
                     .height = (png_uint_32)image->height,
                     .format = PNG_FORMAT_RGB};
    const size_t count = (size_t)image->width * (size_t)image->height;
    uint8_t *rgb = allocate(count, 3);
    for (size_t i = 0; i < count; i++)
        memcpy(rgb + 3 * i, image->rgba + 4 * i, 3);
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(png);
    uint8_t *encoded = allocate(size, 1);
    const bool done = png_image_write_to_memory(&png, encoded, &size, 0, rgb, 0, NULL)
                          ? file_save(path, (Bytes){encoded, size}, error)
                          : FAIL(error, "%s: %s", path, png.message);
    free(encoded);
    free(rgb);
    return done;
}
