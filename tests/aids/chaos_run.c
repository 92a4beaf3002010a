// chaos_run FIRST COUNT: plays so many seeds of support/chaos.h, and prints each that fails.
#include "support/chaos.h"

#include <stdio.h>
#include <stdlib.h>

enum { AGREE_WITHIN_MS = 3000 };

int main(int argc, char **argv) {
    if (argc != 3) {
        fprintf(stderr, "usage: chaos_run FIRST COUNT\n");
        return 2;
    }
    const uint64_t first = strtoull(argv[1], NULL, 10), count = strtoull(argv[2], NULL, 10);
    ChaosResult sum = {0};
    int failed = 0, slow = 0;
    for (uint64_t seed = first; seed < first + count; seed++) {
        const ChaosResult result = chaos_play(seed, true);
        if (result.breach.text[0] && ++failed)
            puts(result.breach.text);
        slow += result.agree_ms > AGREE_WITHIN_MS;
        sum.deaths += result.deaths;
        sum.captures += result.captures;
        sum.lines += result.lines;
        sum.invalidated += result.invalidated;
        sum.rounds += result.rounds;
        sum.most_window_bytes = max_int(sum.most_window_bytes, result.most_window_bytes);
    }
    printf(
        "%llu seeds: %d failed, %d took more than 3 s to agree\n"
        "%d deaths, %d captures, %d lines, %d rounds, %d invalidated; at most %d bytes in 10 s\n",
        (unsigned long long)count, failed, slow, sum.deaths, sum.captures, sum.lines, sum.rounds,
        sum.invalidated, sum.most_window_bytes);
    return failed > 0;
}
