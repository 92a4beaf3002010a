#include "logo/logo.h"

#include "base/util.h"

#include <stdlib.h>

void logo_add(Logo *logo, LogoPoint point) {
    if (logo->count == logo->capacity) {
        logo->capacity = max_int(256, 2 * logo->capacity);
        logo->points = reallocate(logo->points, (size_t)logo->capacity, sizeof point);
    }
    logo->points[logo->count++] = point;
}

void logo_free(Logo *logo) {
    free(logo->points);
    *logo = (Logo){0};
}

bool logo_next_triangle(LogoWalk *walk, LogoPoint corners[3]) {
    while (walk->next < walk->logo->count) {
        const LogoPoint point = walk->logo->points[walk->next++];
        if (point.step == MESH_BEGIN)
            walk->remembered = 0;
        const bool whole = walk->remembered == 2;
        corners[0] = walk->older;
        corners[1] = walk->newer;
        corners[2] = point;
        // After a swap the newer point is the one to be replaced.
        if (!whole || point.step != MESH_SWAP)
            walk->older = walk->newer;
        walk->newer = point;
        if (whole)
            return true;
        walk->remembered++;
    }
    return false;
}
