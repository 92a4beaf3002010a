#include "gfx/finisher.h"

#include "gfx/shader.h"

bool finisher_init(Finisher *finisher, Error *error) {
    *finisher = (Finisher){.program = shader_load("finish.vert", "finish.frag", error)};
    glGenTextures(1, &finisher->texture);
    glGenFramebuffers(1, &finisher->resolved);
    return finisher->program != 0;
}

void finisher_free(Finisher *finisher) {
    glDeleteProgram(finisher->program);
    glDeleteTextures(1, &finisher->texture);
    glDeleteFramebuffers(1, &finisher->resolved);
    canvas_free(&finisher->canvas);
}

bool finisher_begin(Finisher *finisher, int width_px, int height_px, int samples) {
    glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &finisher->destination);
    if (finisher->canvas.width_px != width_px || finisher->canvas.height_px != height_px) {
        glBindTexture(GL_TEXTURE_2D, finisher->texture);
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, width_px, height_px, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                     NULL);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
        glBindFramebuffer(GL_FRAMEBUFFER, finisher->resolved);
        glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D,
                               finisher->texture, 0);
    }
    canvas_bind(&finisher->canvas, width_px, height_px, samples);
    if (glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE)
        return true;
    glBindFramebuffer(GL_FRAMEBUFFER, (GLuint)finisher->destination);
    return false;
}

// Samples may be resolved only into the very same format, which a window's need not be.
void finisher_end(const Finisher *finisher, bool indexed) {
    const int width_px = finisher->canvas.width_px, height_px = finisher->canvas.height_px;
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, finisher->resolved);
    glBlitFramebuffer(0, 0, width_px, height_px, 0, 0, width_px, height_px, GL_COLOR_BUFFER_BIT,
                      GL_NEAREST);
    glBindFramebuffer(GL_FRAMEBUFFER, (GLuint)finisher->destination);
    glBindTexture(GL_TEXTURE_2D, finisher->texture);
    glUseProgram(finisher->program);
    glUniform1i(glGetUniformLocation(finisher->program, "indexed"), indexed);
    glDrawArrays(GL_TRIANGLES, 0, 3);
}
