// web/fonts.c: gfx/fonts.h by the browser's own shaping and fonts, with Play first.
#include "gfx/fonts.h"

#include "web/page.h"

#include <stdlib.h>

enum { CHARACTER_SLOTS = 1024 };

struct Fonts {
    struct {
        uint32_t code_point;
        float advance_em;
    } characters[2][CHARACTER_SLOTS]; // regular and bold
    uint8_t *cover;
};

Fonts *fonts_create(Error *error) {
    (void)error;
    return allocate(1, sizeof(Fonts));
}

void fonts_destroy(Fonts *fonts) {
    if (fonts)
        free(fonts->cover);
    free(fonts);
}

// A browser does not tell, and one that asks for a language has a font for it.
bool fonts_can_write(const Fonts *fonts, const Language *language) {
    (void)fonts, (void)language;
    return true;
}

static float advance_em(void *context, uint32_t code_point, bool bold) {
    Fonts *fonts = context;
    const uint32_t slot = code_point % CHARACTER_SLOTS;
    if (fonts->characters[bold][slot].code_point != code_point) {
        fonts->characters[bold][slot].code_point = code_point;
        fonts->characters[bold][slot].advance_em = page_advance_em(code_point, bold);
    }
    return fonts->characters[bold][slot].advance_em;
}

Ruler fonts_ruler(Fonts *fonts) {
    return (Ruler){advance_em, fonts};
}

Lettering fonts_letter(Fonts *fonts, const char *text, int size_px, bool bold) {
    const float advance = page_measure_text(text, size_px, bold);
    const int margin = size_px / 8 + 1, above = size_px + 1, below = size_px / 3 + 1;
    const int width = (int)ceilf(advance) + 2 * margin, height = above + below;
    free(fonts->cover);
    fonts->cover = allocate((size_t)width, (size_t)height);
    page_letter(text, size_px, bold, fonts->cover, width, height, margin, above);
    return (Lettering){width, height, -margin, -above, advance, fonts->cover};
}
