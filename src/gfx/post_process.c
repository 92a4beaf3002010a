#include "gfx/post_process.h"

#include "gfx/shader.h"

bool post_process_init(PostProcess *post, Error *error) {
    *post = (PostProcess){.program = shader_load("finish.vert", "finish.frag", error)};
    glGenTextures(1, &post->texture);
    glGenFramebuffers(1, &post->resolved);
    return post->program != 0;
}

void post_process_free(PostProcess *post) {
    glDeleteProgram(post->program);
    glDeleteTextures(1, &post->texture);
    glDeleteFramebuffers(1, &post->resolved);
    render_target_free(&post->target);
}

bool post_process_begin(PostProcess *post, int width_px, int height_px, int samples) {
    glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &post->destination);
    if (post->target.width_px != width_px || post->target.height_px != height_px) {
        glBindTexture(GL_TEXTURE_2D, post->texture);
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, width_px, height_px, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                     NULL);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
        glBindFramebuffer(GL_FRAMEBUFFER, post->resolved);
        glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, post->texture,
                               0);
    }
    render_target_bind(&post->target, width_px, height_px, samples);
    if (glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE)
        return true;
    glBindFramebuffer(GL_FRAMEBUFFER, (GLuint)post->destination);
    return false;
}

// Samples may be resolved only into the very same format, which a window's need not be.
void post_process_end(const PostProcess *post, bool indexed) {
    const int width_px = post->target.width_px, height_px = post->target.height_px;
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, post->resolved);
    glBlitFramebuffer(0, 0, width_px, height_px, 0, 0, width_px, height_px, GL_COLOR_BUFFER_BIT,
                      GL_NEAREST);
    glBindFramebuffer(GL_FRAMEBUFFER, (GLuint)post->destination);
    glBindTexture(GL_TEXTURE_2D, post->texture);
    glUseProgram(post->program);
    glUniform1i(glGetUniformLocation(post->program, "indexed"), indexed);
    glDrawArrays(GL_TRIANGLES, 0, 3);
}
