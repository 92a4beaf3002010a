// Whatever is read as a sound seat must be written as one, in one sector.
#include "session/saved_seat.h"

#include <assert.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    SavedSeat seat, again;
    if (saved_seat_parse(&seat, (Bytes){data, size}) != VERSION_KNOWN)
        return 0;
    Buffer text = {0};
    saved_seat_write(&seat, &text);
    const Version version = saved_seat_parse(&again, buffer_bytes(&text));
    assert(version == VERSION_KNOWN && text.size == SAVED_SEAT_BYTES);
    assert(again.past.origin == seat.past.origin && again.past.score == seat.past.score);
    buffer_free(&text);
    return 0;
}
