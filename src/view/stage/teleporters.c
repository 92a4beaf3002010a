#include "view/stage/teleporters.h"

#include "base/util.h"

static int first_of_group(const int *earlier, int index) {
    while (earlier[index] != index)
        index = earlier[index];
    return index;
}

uint32_t teleporter_colour(const Arena *arena, int index) {
    // None is a team's, and neighbours differ in lightness too.
    static const uint32_t colours[] = {0xff4fd8, 0xffd93b, 0x9466ff, 0x2ff5dc,
                                       0xff8a24, 0xc4ff3d, 0xffb0c8, 0xf4f4ff};
    int earlier[ARENA_MAX_TELEPORTERS]; // one of the same group, or itself if it is the first
    for (int i = 0; i < ARENA_MAX_TELEPORTERS; i++)
        earlier[i] = i;
    for (int face = 0; face < 2 * arena->teleporter_count; face++) {
        const int exit = arena->teleporters[face / 2].leads_to[face % 2];
        if (exit == FACE_NONE)
            continue;
        const int a = first_of_group(earlier, face / 2), b = first_of_group(earlier, exit / 2);
        earlier[max_int(a, b)] = min_int(a, b);
    }
    int groups_before = 0;
    for (int i = first_of_group(earlier, index) - 1; i >= 0; i--)
        groups_before += earlier[i] == i;
    return colours[groups_before % COUNT(colours)];
}
