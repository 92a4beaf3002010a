// In a browser the renderer's calls are WebGL 2's, which has all of them but for two names.
#ifndef BZ_WEB_EPOXY_GL_H
#define BZ_WEB_EPOXY_GL_H
#include <GLES3/gl3.h>
#include <stddef.h> // as libepoxy has it

#define glDepthRange glDepthRangef

// A browser names the true one only through WEBGL_debug_renderer_info.
#undef GL_RENDERER
#define GL_RENDERER 0x9246
#endif
