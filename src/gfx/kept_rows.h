// gfx/kept_rows.h: a copy of the lowest rows of the picture, to put back in a later frame. With
// llvmpipe that takes a tenth of the time that drawing the dashboard does.
#ifndef BZ_GFX_KEPT_ROWS_H
#define BZ_GFX_KEPT_ROWS_H
#include <epoxy/gl.h>
#include <stdbool.h>
#include <stdint.h>

typedef struct {
    int width_px, height_px;
    uint32_t hash; // of what they show
} Rows;

static inline bool rows_same(Rows a, Rows b) {
    return a.width_px == b.width_px && a.height_px == b.height_px && a.hash == b.hash;
}

// All zero holds nothing.
typedef struct {
    Rows rows;
    GLuint texture, framebuffer;
} KeptRows;

// Both work on the bound framebuffer, and need the scissor test off. Not for OpenGL ES.
void kept_rows_take(KeptRows *kept, Rows rows);
void kept_rows_put_back(const KeptRows *kept);
void kept_rows_free(KeptRows *kept);
#endif
