// logo/bzl.h: the .bzl text format of docs/logos.md.
#ifndef BZ_LOGO_BZL_H
#define BZ_LOGO_BZL_H
#include "base/buffer.h"
#include "base/error.h"
#include "logo/logo.h"

// Room for two separate triangles on every square of the grid, even saved as UTF-16.
enum { BZL_MAX_POINTS = 400000, BZL_MAX_BYTES = 16 << 20 };

// After success the caller frees the logo. An error gives `name`, the line and the cause.
bool bzl_read(const char *name, Bytes bytes, Logo *out, Error *error);
void bzl_write(const Logo *logo, Buffer *out);
#endif
