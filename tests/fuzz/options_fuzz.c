// A command line: the first byte chooses the program, and each line after it is a word.
#include "base/text.h"
#include "config/config.h"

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
    Config config;
    Error error = {{0}};
    config_init(&config, (Program)(data[0] % PROGRAMS), "/home/ada");
    if (config_parse(&config, count, words, &error) && config_finish(&config, &error)) {
        const Options *options = &config.options;
        assert(*config.preferences.name.text &&
               text_characters(config.preferences.name.text) <= NAME_CHARACTERS);
        assert((options->game.kind == GAME_OPEN) == !*options->game.key);
        assert(address_to_ipv4(options->net.group.address) >> 28 == 0xe &&
               options->net.group.port > 0);
        assert(levels_deal(&options->play.levels, OPTIONS_MAX_ROBOTS - 1) >= 1);
    } else {
        assert(*error.text && !strchr(error.text, '\n'));
    }
    config_free(&config);
    buffer_free(&text);
    return 0;
}
