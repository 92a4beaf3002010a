// store/image_formats.h: the library-backed decoders behind image_read. Each may leave pixels in
// `out` when it fails, which the caller frees.
#ifndef BZ_STORE_IMAGE_FORMATS_H
#define BZ_STORE_IMAGE_FORMATS_H
#include "base/bytes.h"
#include "logo/pixels.h"

bool image_decode_png(const char *name, Bytes bytes, Image *out, Error *error);
bool image_decode_jpeg(const char *name, Bytes bytes, Image *out, Error *error);
bool image_decode_gif(const char *name, Bytes bytes, Image *out, Error *error);
#endif
