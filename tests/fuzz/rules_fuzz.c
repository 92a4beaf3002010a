// Any bytes are refused, or give rules whose written form reads back the same.
#include "rules/rules.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Rules rules, blank = {0};
    Error error;
    // With a base any subset of the values is taken; without one, only a whole set.
    rules_parse(&rules, &blank, "fuzz", (Bytes){data, size}, &error);
    if (!rules_parse(&rules, NULL, "fuzz", (Bytes){data, size}, &error))
        return 0;
    Buffer first = {0}, second = {0};
    rules_write(&rules, &first);
    if (!rules_parse(&rules, NULL, "written", buffer_bytes(&first), &error))
        abort();
    rules_write(&rules, &second);
    if (strcmp(first.data, second.data) != 0)
        abort();
    buffer_free(&first);
    buffer_free(&second);
    return 0;
}
