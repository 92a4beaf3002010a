// A command line: the first byte chooses the program, and each line after it is a word.
#include "base/text.h"
#include "config/request.h"

#include <assert.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (size == 0)
        return 0;
    Buffer text = {0};
    buffer_add(&text, data + 1, size - 1);
    char *words[64];
    int count = 0;
    for (char *rest = text.data; rest && count < COUNT(words);)
        words[count++] = strsep(&rest, "\n");
    Request request;
    Error error = {{0}};
    if (request_parse(&request, (Program)(data[0] % PROGRAMS), count, words, &error) &&
        request_finish(&request, &error)) {
        const Options *options = &request.options;
        assert(*options->name && text_characters(options->name) <= NAME_CHARACTERS);
        assert((options->kind == GAME_OPEN) == !*options->key);
        assert(options->group.address >> 28 == 0xe && options->group.port > 0);
        assert(options_level(options, OPTIONS_MAX_ROBOTS - 1) >= 1);
    } else {
        assert(*error.text && !strchr(error.text, '\n'));
    }
    buffer_free(&text);
    return 0;
}
