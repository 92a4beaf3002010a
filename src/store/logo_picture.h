// store/logo_picture.h: makes a logo of a picture file, for bzlogo and for the settings screen.
#ifndef BZ_STORE_LOGO_PICTURE_H
#define BZ_STORE_LOGO_PICTURE_H
#include "base/error.h"
#include "logo/gallery.h"
#include "logo/mask.h"

typedef struct {
    int step; // afterwards: the one that was used, which is larger for a busy picture
    bool invert;
    MaskGuess guess; // afterwards
} Tracing;

// Adds the picture's mark to an empty logo, which the caller frees whatever happens.
bool logo_picture_trace(const char *path, Tracing *tracing, Logo *logo, Error *error);
// Keeps a copy of a .bzl file, or the logo of a picture, among the player's own. `file` is the name
// by which it is found from then on. No other logo is written over.
bool logo_picture_keep(const char *path, Tracing *tracing, char file[LOGO_NAME_BYTES],
                       Error *error);
#endif
