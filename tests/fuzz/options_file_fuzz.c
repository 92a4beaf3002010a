// An options file under a command line, which must win whatever the file says.
#include "config/request.h"

#include <assert.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char blue[] = "-blue", ttl[] = "-T=9";
    char *words[] = {blue, ttl};
    Request request;
    Error error;
    if (request_parse(&request, PROGRAM_BZ, COUNT(words), words, &error) &&
        request_add_file(&request, "fuzz", (Bytes){data, size}, &error) &&
        request_finish(&request, &error))
        assert(request.options.team == TEAM_BLUE && request.options.ttl == 9 &&
               !request.options.solo);
    return 0;
}
