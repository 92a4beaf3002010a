// gfx/renderer.h: draws a Scene with OpenGL 3.3 core. Every call needs the same current context.
#ifndef BZ_GFX_RENDERER_H
#define BZ_GFX_RENDERER_H
#include "base/error.h"
#include "view/stage/scene.h"

typedef struct Renderer Renderer;

// NULL if a shader is missing or broken; a theme's own are compiled only for a scene that names
// them. Multisampling starts on unless the CPU does the drawing.
Renderer *renderer_create(Error *error);
void renderer_destroy(Renderer *renderer);

void renderer_multisample(Renderer *renderer, bool on);

// Draws into the bound framebuffer, which needs a depth buffer, no multisampling and no clearing:
// every pixel is written but the camera's covered rows. Afterwards the viewport is the whole
// picture, and depth testing and blending are off.
void renderer_draw(Renderer *renderer, const Scene *scene);
// The same in the two steps of stage_build_sky and stage_build_rest, with no OpenGL in between.
void renderer_draw_sky(Renderer *renderer, const Scene *scene);
void renderer_draw_rest(Renderer *renderer, const Scene *scene);
#endif
