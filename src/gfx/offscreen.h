// gfx/offscreen.h: an OpenGL 3.3 core context with no window or display, for tests and pictures.
#ifndef BZ_GFX_OFFSCREEN_H
#define BZ_GFX_OFFSCREEN_H
#include "base/error.h"

#include <stdint.h>

typedef struct Offscreen Offscreen;

// Leaves the context current, with a framebuffer of colour and depth bound. NULL on failure.
Offscreen *offscreen_create(int width_px, int height_px, Error *error);
void offscreen_destroy(Offscreen *offscreen);

// Four bytes a pixel (red, green, blue and 255), the top row first. Good until the next call.
const uint8_t *offscreen_read(Offscreen *offscreen);
#endif
