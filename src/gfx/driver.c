#include "gfx/driver.h"

#include "base/util.h"

#include <epoxy/gl.h>
#include <string.h>

static bool says(GLenum question, const char *word) {
    const char *answer = (const char *)glGetString(question);
    return answer && strstr(answer, word);
}

bool driver_is_es(void) {
    return says(GL_VERSION, "OpenGL ES");
}

bool driver_is_cpu(void) {
    static const char *const names[] = {"llvmpipe", "softpipe", "SWR", "Software", "SwiftShader"};
    for (int i = 0; i < COUNT(names); i++)
        if (says(GL_RENDERER, names[i]))
            return true;
    return !glGetString(GL_RENDERER); // a browser that will not say
}

bool driver_is_llvmpipe(void) {
    return !driver_is_es() && says(GL_RENDERER, "llvmpipe");
}

void driver_rest_compiler(void) {
    if (driver_is_llvmpipe())
        glReleaseShaderCompiler();
}
