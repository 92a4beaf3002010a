// soiree_run FIRST COUNT: plays so many seeds of support/soiree.h, and prints each that fails.
#include "support/soiree.h"

#include <stdio.h>
#include <stdlib.h>

enum { SLOW_MS = 10000 };

int main(int argc, char **argv) {
    if (argc != 3) {
        fprintf(stderr, "usage: soiree_run FIRST COUNT\n");
        return 2;
    }
    const uint64_t first = strtoull(argv[1], NULL, 10), count = strtoull(argv[2], NULL, 10);
    SoireeResult sum = {0};
    int failed = 0, slow = 0;
    for (uint64_t seed = first; seed < first + count; seed++) {
        const SoireeResult result = soiree_play(seed, false);
        if (result.breach.text[0] && ++failed)
            puts(result.breach.text);
        slow += result.agree_ms > SLOW_MS;
        sum.carried += result.carried;
        sum.lost += result.lost;
        sum.moves += result.moves;
        sum.fetches += result.fetches;
        sum.agree_ms = max_int(sum.agree_ms, result.agree_ms);
    }
    printf("%llu evenings: %d failed, %d took more than 10 s to agree, the slowest %.1f s\n"
           "%d votes carried, %d lost; %d moves of a program, %d entries to a home-made arena\n",
           (unsigned long long)count, failed, slow, sum.agree_ms / 1000.0, sum.carried, sum.lost,
           sum.moves, sum.fetches);
    return failed > 0;
}
