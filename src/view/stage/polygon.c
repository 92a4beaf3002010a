#include "view/stage/polygon.h"

#include "base/util.h"

#include <assert.h>
#include <stdbool.h>

static bool further_east(Vec2 a, Vec2 b) {
    return a.x > b.x || (a.x == b.x && a.y > b.y);
}

// Andrew's monotone chain.
Polygon polygon_around(const Vec2 *points, int count) {
    assert(count >= 3 && count < POLYGON_MAX_CORNERS);
    Vec2 sorted[POLYGON_MAX_CORNERS], hull[2 * POLYGON_MAX_CORNERS];
    for (int i = 0; i < count; i++) {
        int place = i;
        for (; place > 0 && further_east(sorted[place - 1], points[i]); place--)
            sorted[place] = sorted[place - 1];
        sorted[place] = points[i];
    }
    int size = 0;
    for (int step = 0, kept = 1; step < 2 * count - 1; step++) {
        const Vec2 point = sorted[step < count ? step : 2 * count - 2 - step];
        if (step == count)
            kept = size;
        while (size > kept && vec_cross(vec_sub(hull[size - 1], hull[size - 2]),
                                        vec_sub(point, hull[size - 2])) <= 0)
            size--;
        hull[size++] = point;
    }
    Polygon polygon = {.count = min_int(size - 1, count)};
    for (int i = 0; i < polygon.count; i++)
        polygon.corners[i] = hull[i];
    return polygon;
}

static void add_corner(Polygon *polygon, Vec2 corner) {
    if (polygon->count < POLYGON_MAX_CORNERS)
        polygon->corners[polygon->count++] = corner;
}

static void keep_left_of(Polygon *polygon, Vec2 from, Vec2 along) {
    const Polygon whole = *polygon;
    polygon->count = 0;
    for (int a = whole.count - 1, b = 0; b < whole.count; a = b++) {
        const float before = vec_cross(along, vec_sub(whole.corners[a], from));
        const float after = vec_cross(along, vec_sub(whole.corners[b], from));
        if ((before > 0) != (after > 0))
            add_corner(polygon,
                       vec_mix(whole.corners[a], whole.corners[b], before / (before - after)));
        if (after > 0)
            add_corner(polygon, whole.corners[b]);
    }
}

void polygon_clip(Polygon *polygon, const Vec2 *outline, int count) {
    for (int a = count - 1, b = 0; b < count && polygon->count >= 3; a = b++)
        keep_left_of(polygon, outline[a], vec_sub(outline[b], outline[a]));
}
