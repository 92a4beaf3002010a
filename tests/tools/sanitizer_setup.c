// Linked into sanitizer builds. Mesa unloads its driver before LeakSanitizer looks, which turns
// the driver's own static data into false leaks. A library that stays loaded keeps them reachable.
#include <dlfcn.h>

int dlclose(void *handle) { // NOLINT(readability-inconsistent-declaration-parameter-name)
    (void)handle;
    return 0;
}

// LeakSanitizer misjudges the bounds of a library's thread-local block when the block happens to
// lie 16 bytes into a page, and then crashes at exit. It finds such blocks on the heap anyway.
// NOLINTBEGIN(bugprone-reserved-identifier)
const char *__asan_default_options(void);
const char *__asan_default_options(void) {
    return "intercept_tls_get_addr=0";
}

// Mesa 25's GLX never frees a screen's configurations, whatever the program does, nor GLFW 3.4 a
// window's scaling objects and an earlier keymap's tables under Wayland. This hides only what is
// allocated beneath those libraries, and says nothing, as tests count the lines on stderr.
const char *__lsan_default_suppressions(void);
const char *__lsan_default_suppressions(void) {
    return "leak:libGLX_mesa.so\nleak:libwayland-client.so\nleak:libxkbcommon.so";
}

const char *__lsan_default_options(void);
const char *__lsan_default_options(void) {
    return "print_suppressions=0";
}
// NOLINTEND(bugprone-reserved-identifier)
