// support/studio_test.h: one studio for all the tests of a program, and emptied before each.
#ifndef BZ_SUPPORT_STUDIO_TEST_H
#define BZ_SUPPORT_STUDIO_TEST_H
#include "support/check.h"
#include "support/studio.h"

#include <epoxy/gl.h>

static Studio studio; // which the program opens

static inline int close_studio(void **state __attribute__((unused))) {
    studio_close(&studio);
    return 0;
}

static inline int clear_studio(void **state __attribute__((unused))) {
    studio_clear(&studio);
    return glGetError() != GL_NO_ERROR;
}

#define SCENE(test) cmocka_unit_test_setup(test, clear_studio)
#endif
