// An Origin and a Host, on a line each. No page gets in under a name that is not the gate's.
#include "base/buffer.h"
#include "base/text.h"
#include "gate/origins.h"

#include <assert.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Origins origins = {.machine = "den", .chosen = "den.example"};
    origins_note_door(&origins, (Endpoint){address_from_ipv4(0xc6336402), 80});
    Buffer text = {0};
    buffer_add(&text, data, size);
    buffer_printf(&text, "\n");
    char *host = (char *)memchr(text.data, '\n', text.size);
    *host++ = '\0';
    host[strcspn(host, "\n")] = '\0';
    if (origins_allow(&origins, text.data, host)) {
        Invitation page;
        const bool sound = invitation_read(text.data, &page, &(Error){0});
        assert(sound && (strchr(page.host, ':') || !page.host[strspn(page.host, "0123456789.")] ||
                         text_same(page.host, "localhost") || text_same(page.host, "den") ||
                         text_same(page.host, "den.local") || text_same(page.host, "den.example")));
    }
    buffer_free(&text);
    return 0;
}
