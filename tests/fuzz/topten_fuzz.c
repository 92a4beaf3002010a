// Whatever is saved from a file must be written as a sound one, with no entry lost.
#include "session/topten.h"

#include <assert.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    TopScores scores, again;
    Error error;
    topten_parse(&scores, "fuzz", (Bytes){data, size}, &error);
    Buffer text = {0};
    topten_write(&scores, &text);
    const TopTenHealth health = topten_parse(&again, "again", buffer_bytes(&text), &error);
    assert(health == TOPTEN_SOUND);
    assert(again.solo.count == scores.solo.count && again.kids.count == scores.kids.count);
    buffer_free(&text);
    return 0;
}
