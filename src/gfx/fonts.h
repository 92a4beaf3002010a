// gfx/fonts.h: text in any script, as pictures. The face is Play, or whatever the system has in its
// place; characters that it lacks come from the other installed fonts.
#ifndef BZ_GFX_FONTS_H
#define BZ_GFX_FONTS_H
#include "base/error.h"
#include "base/language.h"
#include "view/ui/draw_list.h"

typedef struct Fonts Fonts;

// One line of text: a byte of cover for each pixel, the top row first.
typedef struct {
    int width, height;
    int left, top; // from the pen's start on the baseline, right and down
    float advance; // how far the pen moved
    const uint8_t *cover;
} Lettering;

// NULL if the system has no font at all.
Fonts *fonts_create(Error *error);
void fonts_destroy(Fonts *fonts);

// Whether some installed font has all the letters of the language.
bool fonts_can_write(const Fonts *fonts, const Language *language);

Ruler fonts_ruler(Fonts *fonts);
// Shaped, and with right-to-left runs in their order. Good until the next call.
Lettering fonts_letter(Fonts *fonts, const char *text, int size_px, bool bold);
#endif
