// gfx/shader.h: GLSL programs, from the files in shaders/.
#ifndef BZ_GFX_SHADER_H
#define BZ_GFX_SHADER_H
#include "base/error.h"

#include <epoxy/gl.h>

// Links two files such as "world.vert" and "glow.frag". Returns 0, with an error that names the
// file, if one is missing or broken. The caller deletes the program.
GLuint shader_load(const char *vertex_name, const char *fragment_name, Error *error);
// For a file that is compiled only when it is needed, to say at the start that it is missing.
bool shader_is_readable(const char *name, Error *error);
#endif
