// gfx/atlas.h: one texture that holds every label lately drawn. A whole line of text is one
// picture, so it is shaped once and costs two triangles.
#ifndef BZ_GFX_ATLAS_H
#define BZ_GFX_ATLAS_H
#include "gfx/fonts.h"

#include <epoxy/gl.h>

enum { ATLAS_SLOTS = 2048 };

typedef struct {
    uint64_t key;        // 0 in a free slot
    int x, y;            // in the texture
    Lettering lettering; // without its cover
} AtlasEntry;

// All zero is empty, and has no texture yet.
typedef struct {
    GLuint texture;
    int side, count;
    int shelf_x, shelf_y, shelf_height;
    AtlasEntry entries[ATLAS_SLOTS];
} Atlas;

// Binds the texture, having first made it anew if the layout's scale calls for another size.
void atlas_bind(Atlas *atlas, float scale);
void atlas_empty(Atlas *atlas);
void atlas_free(Atlas *atlas);

// Adds the label's picture to the bound atlas if it is not there. NULL if there is no room.
const AtlasEntry *atlas_find(Atlas *atlas, Fonts *fonts, const Label *label, const char *text);
#endif
