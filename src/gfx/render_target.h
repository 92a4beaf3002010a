// gfx/render_target.h: a framebuffer that is not on the screen.
#ifndef BZ_GFX_RENDER_TARGET_H
#define BZ_GFX_RENDER_TARGET_H
#include <epoxy/gl.h>

// All zero is a target that has not been used yet.
typedef struct {
    GLuint framebuffer, colour, depth; // the last two are renderbuffers
    int width_px, height_px, samples;
} RenderTarget;

// Binds it for drawing and reading. A change of size or of samples loses the picture.
void render_target_bind(RenderTarget *target, int width_px, int height_px, int samples);
void render_target_free(RenderTarget *target);
#endif
