// base/nearest.h: "did you mean": finds the word that is most like one that was typed.
#ifndef BZ_BASE_NEAREST_H
#define BZ_BASE_NEAREST_H
#include <stdbool.h>

// Start from (Nearest){.typed = word}, and offer every word that would have been right.
typedef struct {
    const char *typed, *word;
    int remoteness;
} Nearest;

// Returns whether the word is the nearest so far.
bool nearest_offer(Nearest *nearest, const char *word);
// The same but for letter case.
bool nearest_is_same(const Nearest *nearest);
// Only its start was typed, or it lies within two slips of the finger.
bool nearest_is_close(const Nearest *nearest);
#endif
