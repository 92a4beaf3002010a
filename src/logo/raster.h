// logo/raster.h: a logo's triangles as pixels, with smooth edges and no seams between them.
#ifndef BZ_LOGO_RASTER_H
#define BZ_LOGO_RASTER_H
#include "logo/logo.h"
#include "logo/pixels.h"

void raster_emblem(const Logo *logo, Emblem *out);

// The logo as written, white on black, a pixel to each square of the grid. The caller frees it.
Image raster_preview(const Logo *logo);
#endif
