#include "base/nearest.h"

#include "base/text.h"

#include <string.h>

enum { SAME, BEGUN, A_SLIP };

// A slip adds, drops or changes a letter, or swaps two.
static int count_slips(const char *a, const char *b) {
    enum { LONGEST = 32 };
    const int rows = (int)strnlen(a, LONGEST), columns = (int)strnlen(b, LONGEST);
    int cost[LONGEST + 1][LONGEST + 1] = {{0}};
    for (int i = 0; i <= rows; i++) {
        for (int j = 0; j <= columns; j++) {
            int best = i + j;
            if (i > 0 && j > 0)
                best = min_int(cost[i - 1][j - 1] + (a[i - 1] != b[j - 1]),
                               min_int(cost[i - 1][j], cost[i][j - 1]) + 1);
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                best = min_int(best, cost[i - 2][j - 2] + 1);
            cost[i][j] = best;
        }
    }
    return cost[rows][columns];
}

bool nearest_offer(Nearest *nearest, const char *word) {
    const char *typed = nearest->typed;
    const int remoteness = text_same(typed, word) ? SAME
                           : strlen(typed) > 1 && text_begins(word, typed)
                               ? BEGUN
                               : A_SLIP * count_slips(typed, word);
    if (nearest->word && remoteness >= nearest->remoteness)
        return false;
    *nearest = (Nearest){typed, word, remoteness};
    return true;
}

bool nearest_is_same(const Nearest *nearest) {
    return nearest->word && nearest->remoteness == SAME;
}

bool nearest_is_close(const Nearest *nearest) {
    return nearest->word && nearest->remoteness <= 2 * A_SLIP;
}
