// A link that is read is written so that it reads the same again.
#include "base/buffer.h"
#include "base/invitation.h"

#include <assert.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Buffer text = {0};
    Invitation first, second;
    buffer_add(&text, data, size);
    if (invitation_read(buffer_text(&text), &first, &(Error){0})) {
        const LinkText link = invitation_link(&first);
        const bool sound = invitation_read(link.text, &second, &(Error){0});
        assert(sound && strcmp(link.text, invitation_link(&second).text) == 0);
    }
    buffer_free(&text);
    return 0;
}
