// An options file under a command line, which must win whatever the file says.
#include "config/config.h"

#include <assert.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char blue[] = "-blue", ttl[] = "-T=9";
    char *words[] = {blue, ttl};
    Config config;
    Error error;
    config_init(&config, PROGRAM_BZ, NULL);
    if (config_parse(&config, COUNT(words), words, &error) &&
        config_add_file(&config, "fuzz", (Bytes){data, size}, &error) &&
        config_finish(&config, &error))
        assert(config.options.play.team == TEAM_BLUE && config.preferences.ttl == 9 &&
               !config.options.play.solo);
    config_free(&config);
    return 0;
}
