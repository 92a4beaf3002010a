// gfx/finisher.h: a detour for pictures that are multisampled or dithered before they are shown.
#ifndef BZ_GFX_FINISHER_H
#define BZ_GFX_FINISHER_H
#include "base/error.h"
#include "gfx/canvas.h"

typedef struct {
    GLuint program, texture, resolved; // the last is the texture's framebuffer
    Canvas canvas;
    GLint destination;
} Finisher;

// Fit to be freed even after a failure.
bool finisher_init(Finisher *finisher, Error *error);
void finisher_free(Finisher *finisher);

// What is drawn between these two lands in the viewport of the framebuffer that was bound before.
// The second needs some vertex array bound, and depth testing and blending off.
// The first returns false if the driver has no room for the detour: then draw with no second.
bool finisher_begin(Finisher *finisher, int width_px, int height_px, int samples);
void finisher_end(const Finisher *finisher, bool indexed);
#endif
