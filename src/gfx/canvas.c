#include "gfx/canvas.h"

static GLuint attach(const Canvas *canvas, GLenum attachment, GLenum format) {
    GLuint buffer = 0;
    glGenRenderbuffers(1, &buffer);
    glBindRenderbuffer(GL_RENDERBUFFER, buffer);
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, canvas->samples, format, canvas->width_px,
                                     canvas->height_px);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer);
    return buffer;
}

void canvas_bind(Canvas *canvas, int width_px, int height_px, int samples) {
    if (canvas->width_px == width_px && canvas->height_px == height_px &&
        canvas->samples == samples) {
        glBindFramebuffer(GL_FRAMEBUFFER, canvas->framebuffer);
        return;
    }
    canvas_free(canvas);
    *canvas = (Canvas){.width_px = width_px, .height_px = height_px, .samples = samples};
    glGenFramebuffers(1, &canvas->framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, canvas->framebuffer);
    canvas->colour = attach(canvas, GL_COLOR_ATTACHMENT0, GL_RGBA8);
    canvas->depth = attach(canvas, GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT24);
}

void canvas_free(Canvas *canvas) {
    glDeleteFramebuffers(1, &canvas->framebuffer);
    glDeleteRenderbuffers(1, &canvas->colour);
    glDeleteRenderbuffers(1, &canvas->depth);
    *canvas = (Canvas){0};
}
