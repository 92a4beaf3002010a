// Whatever is read as a recording's card must be written as one that says the same.
#include "store/recording_card.h"

#include <assert.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    RecordedGame game = {0}, again = {0};
    if (!recording_card_parse(&game, (Bytes){data, size}))
        return 0;
    Buffer text = {0};
    recording_card_write(&game, &text);
    const bool sound = recording_card_parse(&again, buffer_bytes(&text));
    assert(sound && text.size <= RECORDING_CARD_MAX_BYTES);
    assert(again.length_ms == game.length_ms && strcmp(again.names, game.names) == 0);
    buffer_free(&text);
    return 0;
}
