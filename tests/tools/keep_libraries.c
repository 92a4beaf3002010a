// Linked into sanitizer builds. Mesa unloads its driver before LeakSanitizer looks, which turns
// the driver's own static data into false leaks. A library that stays loaded keeps them reachable.
#include <dlfcn.h>

int dlclose(void *handle) { // NOLINT(readability-inconsistent-declaration-parameter-name)
    (void)handle;
    return 0;
}
