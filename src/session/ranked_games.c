#include "session/ranked_games.h"

#include "base/lines.h"
#include "base/text.h"

#include <inttypes.h>
#include <stdlib.h>

static const Format file_format = {.word = "bz-ranked", .version = 1};

// With its zeros left out, neither UTF-16 nor a block that a crash has blanked hides an id.
bool ranked_games_include(Bytes text, uint64_t game) {
    char id[17], *plain = allocate(text.size + 1, 1), *end = plain;
    text_format(id, sizeof id, "%016" PRIx64, game);
    for (size_t i = 0; i < text.size; i++)
        if (text.data[i])
            *end++ = (char)text.data[i];
    text_lower_ascii(plain);
    const bool found = strstr(plain, id) != NULL;
    free(plain);
    return found;
}

void ranked_games_write_entry(Bytes text, uint64_t game, Buffer *out) {
    if (text.size == 0)
        format_write_version(file_format, out);
    else if (text.data[text.size - 1] != '\n')
        buffer_printf(out, "\n");
    buffer_printf(out, "%016" PRIx64 "\n", game);
}
