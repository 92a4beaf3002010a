#include "gfx/kept_rows.h"

#ifndef GL_BGRA
#define GL_BGRA GL_RGBA // in a browser, which never comes here
#endif

// llvmpipe copies with memcpy, and not with a shader, only between pictures that lie alike in
// memory. A window's has its top row first, and blue before red.
static void blit_upside_down(GLuint from, GLuint to, Rows rows) {
    glBindFramebuffer(GL_READ_FRAMEBUFFER, from);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, to);
    glBlitFramebuffer(0, 0, rows.width_px, rows.height_px, 0, rows.height_px, rows.width_px, 0,
                      GL_COLOR_BUFFER_BIT, GL_NEAREST);
}

static void make_room(KeptRows *kept, Rows rows) {
    GLint in_use = 0;
    glGetIntegerv(GL_TEXTURE_BINDING_2D, &in_use);
    kept_rows_free(kept);
    glGenTextures(1, &kept->texture);
    glGenFramebuffers(1, &kept->framebuffer);
    glBindTexture(GL_TEXTURE_2D, kept->texture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, rows.width_px, rows.height_px, 0, GL_BGRA,
                 GL_UNSIGNED_BYTE, NULL);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glBindTexture(GL_TEXTURE_2D, (GLuint)in_use);
    glBindFramebuffer(GL_FRAMEBUFFER, kept->framebuffer);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, kept->texture, 0);
}

static GLuint bound_framebuffer(void) {
    GLint framebuffer = 0;
    glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &framebuffer);
    return (GLuint)framebuffer;
}

void kept_rows_take(KeptRows *kept, Rows rows) {
    const GLuint picture = bound_framebuffer();
    if (rows.width_px != kept->rows.width_px || rows.height_px != kept->rows.height_px)
        make_room(kept, rows);
    kept->rows = rows;
    blit_upside_down(picture, kept->framebuffer, rows);
    glBindFramebuffer(GL_FRAMEBUFFER, picture);
}

void kept_rows_put_back(const KeptRows *kept) {
    const GLuint picture = bound_framebuffer();
    blit_upside_down(kept->framebuffer, picture, kept->rows);
    glBindFramebuffer(GL_FRAMEBUFFER, picture);
}

void kept_rows_free(KeptRows *kept) {
    glDeleteFramebuffers(1, &kept->framebuffer);
    glDeleteTextures(1, &kept->texture);
    *kept = (KeptRows){0};
}
