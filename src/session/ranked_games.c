#include "session/ranked_games.h"

#include "base/lines.h"
#include "base/text.h"

#include <inttypes.h>

static const Format file_format = {.word = "bz-ranked", .version = 1};

bool ranked_games_include(Bytes text, uint64_t game) {
    char id[17];
    text_format(id, sizeof id, "%016" PRIx64, game);
    Lines lines;
    if (!lines_open(&lines, "", text, &(Error){0}) && !lines_open_around_zeros(&lines, "", text))
        return false;
    const char *line = lines_next(&lines);
    while (line && !text_same(line, id))
        line = lines_next(&lines);
    const bool found = line != NULL;
    lines_close(&lines);
    return found;
}

void ranked_games_write_entry(Bytes text, uint64_t game, Buffer *out) {
    if (text.size == 0)
        format_write_version(file_format, out);
    else if (text.data[text.size - 1] != '\n')
        buffer_printf(out, "\n");
    buffer_printf(out, "%016" PRIx64 "\n", game);
}
