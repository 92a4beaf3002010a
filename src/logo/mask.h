// logo/mask.h: tells the mark in a picture from its background.
#ifndef BZ_LOGO_MASK_H
#define BZ_LOGO_MASK_H
#include "logo/logo.h"
#include "logo/pixels.h"

// An opaque picture whose mark reaches its edge might have been meant the other way round.
typedef enum { MASK_SURE, MASK_GUESSED_LIGHT, MASK_GUESSED_DARK } MaskGuess;

// The squares of the logo's grid that the mark covers, as at[y][x] with y up.
typedef struct {
    bool at[LOGO_GRID][LOGO_GRID];
    MaskGuess guess;
} Mask;

// Fits the picture to the middle of the grid, keeping its shape. The background is what is
// transparent or, failing that, what the picture's border mostly shows. `invert` swaps the two.
// False if there is no mark.
bool mask_find(const Image *image, bool invert, Mask *out);
#endif
