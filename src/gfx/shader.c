#include "gfx/shader.h"

#include "base/language.h"
#include "gfx/driver.h"
#include "os/files.h"

#include <string.h>

enum { SHADER_MAX_FILE_BYTES = 64 * 1024, LOG_BYTES = 256 };

static const char *first_line(char *log) {
    log[strcspn(log, "\n")] = '\0';
    return log;
}

// A shader's file is in what GLSL 3.30 and GLSL ES 3.00 have in common, and names neither.
static const char *prelude(void) {
    return driver_is_es() ? "#version 300 es\n#define noperspective\nprecision highp float;\n"
                            "precision highp int;\n#line 1\n"
                          : "#version 330 core\n#line 1\n";
}

static Path path_of(const char *name) {
    return path_shipped(path_format("shaders/%s", name).text);
}

bool shader_is_readable(const char *name, Error *error) {
    Buffer source = {0};
    const bool read = file_read(path_of(name).text, SHADER_MAX_FILE_BYTES, &source, error);
    buffer_free(&source);
    return read;
}

static bool attach(GLuint program, GLenum kind, const char *name, Error *error) {
    const Path path = path_of(name);
    Buffer source = {0};
    if (!file_read(path.text, SHADER_MAX_FILE_BYTES, &source, error)) {
        buffer_free(&source);
        return false;
    }
    const GLuint shader = glCreateShader(kind);
    const char *texts[] = {prelude(), buffer_text(&source)};
    glShaderSource(shader, COUNT(texts), texts, NULL);
    buffer_free(&source);
    glCompileShader(shader);
    GLint compiled = GL_FALSE;
    char log[LOG_BYTES] = "";
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    glGetShaderInfoLog(shader, sizeof log, NULL, log);
    glAttachShader(program, shader);
    glDeleteShader(shader); // it lasts as long as the program
    return compiled || FAIL(error, tr("%s does not compile: %s"), path.text, first_line(log));
}

static bool link_program(GLuint program, const char *vertex_name, const char *fragment_name,
                         Error *error) {
    glLinkProgram(program);
    GLint linked = GL_FALSE;
    char log[LOG_BYTES] = "";
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    glGetProgramInfoLog(program, sizeof log, NULL, log);
    return linked || FAIL(error, tr("the shaders %s and %s do not link: %s"), vertex_name,
                          fragment_name, first_line(log));
}

GLuint shader_load(const char *vertex_name, const char *fragment_name, Error *error) {
    const GLuint program = glCreateProgram();
    if (attach(program, GL_VERTEX_SHADER, vertex_name, error) &&
        attach(program, GL_FRAGMENT_SHADER, fragment_name, error) &&
        link_program(program, vertex_name, fragment_name, error))
        return program;
    glDeleteProgram(program);
    return 0;
}
