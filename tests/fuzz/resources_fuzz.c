#include "window/resources.h"

#include <assert.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

// Xlib compares a name with a shorter one by memcmp, and counts on it to stop at the NUL. So only
// the bytes up to the first difference are checked.
// NOLINTBEGIN(bugprone-reserved-identifier)
const char *__asan_default_options(void);
const char *__asan_default_options(void) {
    return "strict_memcmp=0";
}
// NOLINTEND(bugprone-reserved-identifier)

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Preferences resources = preferences_default();
    Buffer notices = {0};
    resources_read(&resources, &(ResourceText){"fuzz", {data, size}, .shared = size % 4 == 0}, 1,
                   NULL, &notices);
    assert(resources.volume >= 0 && resources.volume <= MAX_VOLUME);
    assert(*resources.name.text && *resources.cursor);
    assert(notices.size <= RESOURCES_MAX_NOTICES * sizeof(Error));
    buffer_free(&notices);
    return 0;
}
