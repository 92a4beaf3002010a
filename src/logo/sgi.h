// logo/sgi.h: SGI RGB pictures: plain or run-length, of one or two bytes a channel, in grey or
// colour, with or without alpha.
#ifndef BZ_LOGO_SGI_H
#define BZ_LOGO_SGI_H
#include "base/bytes.h"
#include "logo/pixels.h"

#define SGI_MAGIC "\x01\xda"

// After success the caller frees the image. An error gives `name` and the cause.
bool sgi_read(const char *name, Bytes bytes, Image *out, Error *error);
#endif
