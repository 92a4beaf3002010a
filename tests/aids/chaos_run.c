// chaos_run FIRST COUNT [modes | crowd PLAYERS]: plays so many seeds of support/chaos.h, and
// prints each that fails.
#include "rules/world.h"
#include "support/chaos.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { AGREE_WITHIN_MS = 3000 };

int main(int argc, char **argv) {
    const bool modes = argc == 4 && strcmp(argv[3], "modes") == 0;
    const int crowd =
        argc == 5 && strcmp(argv[3], "crowd") == 0 ? (int)strtol(argv[4], NULL, 10) : 0;
    if (argc != 3 && !modes && (crowd <= 0 || crowd > WORLD_MAX_PLAYERS)) {
        fprintf(stderr, "usage: chaos_run FIRST COUNT [modes | crowd PLAYERS]\n");
        return 2;
    }
    const uint64_t first = strtoull(argv[1], NULL, 10), count = strtoull(argv[2], NULL, 10);
    ChaosResult sum = {0};
    int failed = 0, slow = 0;
    for (uint64_t seed = first; seed < first + count; seed++) {
        const ChaosResult result = crowd   ? chaos_play_crowd(seed, crowd)
                                   : modes ? chaos_play_mode(seed)
                                           : chaos_play(seed, true);
        if (result.breach.text[0] && ++failed)
            puts(result.breach.text);
        slow += result.agree_ms > AGREE_WITHIN_MS;
        chaos_add(&sum, &result);
    }
    printf(
        "%llu seeds: %d failed, %d took more than 3 s to agree\n"
        "%d deaths, %d captures, %d lines, %d rounds, %d invalidated; at most %d bytes in 10 s\n",
        (unsigned long long)count, failed, slow, sum.deaths, sum.captures, sum.lines, sum.rounds,
        sum.invalidated, sum.most_window_bytes);
    if (sum.pickups > 0)
        printf("%d pick-ups, %d given up to another, %d jumps, %d teleports\n", sum.pickups,
               sum.double_grabs, sum.jumps, sum.teleports);
    return failed > 0;
}
