// support/check.h: cmocka, with the headers that it needs before it.
#ifndef BZ_SUPPORT_CHECK_H
#define BZ_SUPPORT_CHECK_H
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include <cmocka.h>

// Opens a test: TEST(a_promise_in_words) { ... }
#define TEST(name) static void name(void **state __attribute__((unused)))

#define assert_contains(text, part)                                                                \
    do {                                                                                           \
        if (!strstr((text), (part)))                                                               \
            fail_msg("'%s' does not hold '%s'", (text), (part));                                   \
    } while (0)
#endif
