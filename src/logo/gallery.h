// logo/gallery.h: the logos that a player can choose among.
#ifndef BZ_LOGO_GALLERY_H
#define BZ_LOGO_GALLERY_H
#include "logo/emblem.h"

enum { GALLERY_MAX = 128, LOGO_NAME_BYTES = 96 };

typedef struct {
    char file[LOGO_NAME_BYTES]; // as -logo takes it
    char title[LOGO_NAME_BYTES];
    Emblem emblem;
} GalleryLogo;

// Large: allocate it.
typedef struct {
    int count;
    GalleryLogo logos[GALLERY_MAX];
} Gallery;
#endif
