// Whatever the list of ranked games holds, a game that is added to its end is then in it.
#include "session/ranked_games.h"

#include <assert.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const uint64_t game = 0x436bf2a5a2069919;
    Buffer text = {0};
    buffer_add(&text, data, size);
    ranked_games_write_entry((Bytes){data, size}, game, &text);
    const bool included = ranked_games_include(buffer_bytes(&text), game);
    assert(included);
    buffer_free(&text);
    return 0;
}
