// store/image.h: picture files.
#ifndef BZ_STORE_IMAGE_H
#define BZ_STORE_IMAGE_H
#include "logo/pixels.h"

enum { IMAGE_MAX_FILE_BYTES = 256 << 20 };

// Reads SGI RGB or any format of gdk-pixbuf's, whatever the file is called: the first frame, turned
// as its Exif note says. After success the caller frees the image. An error names the file and the
// cause.
bool image_read(const char *path, Image *out, Error *error);

// Writes an opaque PNG, leaving alpha out, and makes its folder if need be. The file is whole or
// not there. Any thread may call it.
bool image_write_png(const char *path, const Image *image, Error *error);
#endif
