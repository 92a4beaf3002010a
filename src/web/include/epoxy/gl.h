// In a browser the renderer's calls are WebGL 2's, which has all of them but for one name.
#ifndef BZ_WEB_EPOXY_GL_H
#define BZ_WEB_EPOXY_GL_H
#include <GLES3/gl3.h>

#define glDepthRange glDepthRangef
#endif
