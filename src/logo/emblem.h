// logo/emblem.h: a logo as a small picture of fixed size, which is how it travels and is drawn.
// However many triangles a logo has, it costs the network and the renderer the same.
#ifndef BZ_LOGO_EMBLEM_H
#define BZ_LOGO_EMBLEM_H
#include <stdint.h>

enum { EMBLEM_SIZE = 128, EMBLEM_BYTES = EMBLEM_SIZE * EMBLEM_SIZE / 4, EMBLEMS_MAX = 256 };

// The side of the tank on which a logo is drawn as written; the other side has it mirrored.
typedef enum { LOGO_BOTH_SIDES, LOGO_LEFT_SIDE, LOGO_RIGHT_SIDE } LogoSide;

typedef struct {
    uint32_t hash; // of the side and the pixels; never 0
    LogoSide side;
    uint8_t pixels[EMBLEM_BYTES]; // two bits each, high bits first, the bottom row first
} Emblem;

// The emblems of one game. When it is full a new one takes the place of the oldest.
typedef struct {
    int added; // ever; a reader that has seen so many has seen them all
    Emblem slots[EMBLEMS_MAX];
} Emblems;

// How much of a pixel the logo covers, from 0 to 3.
static inline int emblem_cover(const Emblem *emblem, int x, int y) {
    return emblem->pixels[(y * EMBLEM_SIZE + x) / 4] >> (6 - 2 * (x % 4)) & 3;
}

// What `hash` should be.
uint32_t emblem_hash(const Emblem *emblem);

// NULL if it is not there.
const Emblem *emblems_find(const Emblems *emblems, uint32_t hash);
void emblems_add(Emblems *emblems, const Emblem *emblem);
// Brings an earlier copy up to date.
void emblems_copy(Emblems *to, const Emblems *from);
#endif
