// gfx/post_process.h: a detour for pictures that are multisampled or dithered before they are
// shown.
#ifndef BZ_GFX_POST_PROCESS_H
#define BZ_GFX_POST_PROCESS_H
#include "base/error.h"
#include "gfx/render_target.h"

typedef struct {
    GLuint program, texture, resolved; // the last is the texture's framebuffer
    RenderTarget target;
    GLint destination;
} PostProcess;

// Fit to be freed even after a failure.
bool post_process_init(PostProcess *post, Error *error);
void post_process_free(PostProcess *post);

// What is drawn between these two lands in the viewport of the framebuffer that was bound before.
// The second needs some vertex array bound, and depth testing and blending off.
// The first returns false if the driver has no room for the detour: then draw with no second.
bool post_process_begin(PostProcess *post, int width_px, int height_px, int samples);
void post_process_end(const PostProcess *post, bool indexed);
#endif
