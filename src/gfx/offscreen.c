#include "gfx/offscreen.h"

#include "base/language.h"
#include "gfx/render_target.h"

#include <epoxy/egl.h>
#include <stdlib.h>

struct Offscreen {
    EGLDisplay display;
    EGLContext context;
    RenderTarget target;
    uint8_t *pixels;
};

static bool open_context(Offscreen *offscreen, Error *error) {
    static const EGLint wanted[] = {EGL_CONTEXT_MAJOR_VERSION,
                                    3,
                                    EGL_CONTEXT_MINOR_VERSION,
                                    3,
                                    EGL_CONTEXT_OPENGL_PROFILE_MASK,
                                    EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
                                    EGL_NONE};
    if (!epoxy_has_egl() ||
        !epoxy_has_egl_extension(EGL_NO_DISPLAY, "EGL_MESA_platform_surfaceless"))
        return FAIL(error, tr("drawing without a window needs Mesa's EGL"));
    EGLDisplay display = eglGetPlatformDisplayEXT(EGL_PLATFORM_SURFACELESS_MESA, NULL, NULL);
    if (!eglInitialize(display, NULL, NULL))
        return FAIL(error, tr("EGL does not start (error 0x%x)"), (unsigned)eglGetError());
    eglBindAPI(EGL_OPENGL_API);
    EGLContext context = eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, wanted);
    if (!context || !eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context)) {
        eglTerminate(display);
        return FAIL(error, tr("EGL offers no OpenGL 3.3"));
    }
    *offscreen = (Offscreen){.display = display, .context = context};
    return true;
}

Offscreen *offscreen_create(int width_px, int height_px, Error *error) {
    Offscreen *offscreen = allocate(1, sizeof *offscreen);
    if (!open_context(offscreen, error)) {
        free(offscreen);
        return NULL;
    }
    render_target_bind(&offscreen->target, width_px, height_px, 0);
    glViewport(0, 0, width_px, height_px);
    offscreen->pixels = allocate((size_t)width_px * (size_t)height_px, 4);
    return offscreen;
}

void offscreen_destroy(Offscreen *offscreen) {
    if (!offscreen)
        return;
    render_target_free(&offscreen->target);
    eglMakeCurrent(offscreen->display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    eglDestroyContext(offscreen->display, offscreen->context);
    eglTerminate(offscreen->display);
    free(offscreen->pixels);
    free(offscreen);
}

const uint8_t *offscreen_read(Offscreen *offscreen) {
    const int width_px = offscreen->target.width_px, height_px = offscreen->target.height_px;
    uint8_t *row = offscreen->pixels;
    for (int y = height_px - 1; y >= 0; y--, row += 4 * width_px) {
        glReadPixels(0, y, width_px, 1, GL_RGBA, GL_UNSIGNED_BYTE, row);
        for (int x = 0; x < width_px; x++)
            row[4 * x + 3] = 255;
    }
    return offscreen->pixels;
}
