// base/random.h: seeded random numbers (SplitMix64), the same on every machine. Not for secrets.
#ifndef BZ_BASE_RANDOM_H
#define BZ_BASE_RANDOM_H
#include <stdbool.h>
#include <stdint.h>

// Any value is a good seed: (Random){seed}.
typedef struct {
    uint64_t state;
} Random;

static inline uint64_t random_next(Random *random) {
    uint64_t z = random->state += 0x9e3779b97f4a7c15U;
    z = (z ^ z >> 30) * 0xbf58476d1ce4e5b9U;
    z = (z ^ z >> 27) * 0x94d049bb133111ebU;
    return z ^ z >> 31;
}

// From 0 to limit - 1.
static inline int random_below(Random *random, int limit) {
    return (int)((random_next(random) >> 32) * (uint64_t)limit >> 32);
}

static inline float random_between(Random *random, float low, float high) {
    return low + (high - low) * (float)(random_next(random) >> 40) / (float)(1 << 24);
}

static inline bool random_chance(Random *random, float probability) {
    return random_between(random, 0, 1) < probability;
}
#endif
