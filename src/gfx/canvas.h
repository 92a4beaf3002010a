// gfx/canvas.h: a framebuffer that is not on the screen.
#ifndef BZ_GFX_CANVAS_H
#define BZ_GFX_CANVAS_H
#include <epoxy/gl.h>

// All zero is a canvas that has not been used yet.
typedef struct {
    GLuint framebuffer, colour, depth; // the last two are renderbuffers
    int width_px, height_px, samples;
} Canvas;

// Binds it for drawing and reading. A change of size or of samples loses the picture.
void canvas_bind(Canvas *canvas, int width_px, int height_px, int samples);
void canvas_free(Canvas *canvas);
#endif
