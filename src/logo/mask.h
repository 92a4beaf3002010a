// logo/mask.h: tells the mark in a picture from its background.
#ifndef BZ_LOGO_MASK_H
#define BZ_LOGO_MASK_H
#include "logo/logo.h"
#include "logo/pixels.h"

// The squares of the logo's grid that the mark covers, as at[y][x] with y up.
typedef struct {
    bool at[LOGO_GRID][LOGO_GRID];
} Mask;

// Fits the picture to the middle of the grid, keeping its shape. The background is what is
// transparent or, failing that, what the picture's border mostly shows. False if there is no mark.
bool mask_find(const Image *image, Mask *out);
#endif
