#include "logo/raster.h"

#include <stdlib.h>
#include <string.h>

enum { SAMPLES = 4, FULL_COVER = SAMPLES * SAMPLES }; // to a pixel's side, and to a pixel

// A triangle marks only where it starts (+1) and stops (-1) in each row of samples, so that its
// cost grows with its height and not with its area.
typedef struct {
    int stride; // from one row of samples to the next
    int scale;  // samples to a square of the grid
    int *marks;
} Canvas;

static int *canvas_row(const Canvas *canvas, int y) {
    return canvas->marks + (size_t)y * (size_t)canvas->stride;
}

static void mark_edge(const Canvas *canvas, LogoPoint from, LogoPoint to, int winding) {
    if (from.y == to.y)
        return;
    const bool rising = from.y < to.y;
    const LogoPoint low = rising ? from : to, high = rising ? to : from;
    const double slope = (double)(high.x - low.x) / (high.y - low.y);
    // A sample exactly on an edge always falls to the same side, whatever the rounding.
    const double start = low.x * canvas->scale + slope / 2 + 0.5 + 1e-6;
    for (int row = 0; row < (high.y - low.y) * canvas->scale; row++) {
        int *marks = canvas_row(canvas, low.y * canvas->scale + row);
        marks[(int)(start + slope * row)] += rising ? -winding : winding;
    }
}

static void mark_triangle(const Canvas *canvas, const LogoPoint corners[3]) {
    const LogoPoint a = corners[0], b = corners[1], c = corners[2];
    const int turn = (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
    for (int i = 0; turn != 0 && i < 3; i++)
        mark_edge(canvas, corners[i], corners[(i + 1) % 3], turn > 0 ? 1 : -1);
}

// How many samples the logo covers in each pixel, the bottom row first. The caller frees it.
static uint8_t *cover_of(const Logo *logo, int size) {
    const int side = size * SAMPLES;
    const int stride = side + 16; // rows a power of two apart would crowd one line of the cache
    const Canvas canvas = {stride, side / LOGO_GRID,
                           allocate((size_t)side * (size_t)stride, sizeof(int))};
    LogoPoint corners[3];
    for (LogoWalk walk = {.logo = logo}; logo_next_triangle(&walk, corners);)
        mark_triangle(&canvas, corners);

    uint8_t *cover = allocate((size_t)size, (size_t)size);
    for (int y = 0; y < side; y++) {
        const int *marks = canvas_row(&canvas, y);
        for (int x = 0, depth = 0; x < side; x++) {
            depth += marks[x];
            if (depth > 0)
                cover[y / SAMPLES * size + x / SAMPLES]++;
        }
    }
    free(canvas.marks);
    return cover;
}

void raster_emblem(const Logo *logo, Emblem *out) {
    uint8_t *cover = cover_of(logo, EMBLEM_SIZE);
    *out = (Emblem){.side = logo->side};
    for (int i = 0; i < EMBLEM_SIZE * EMBLEM_SIZE; i++) {
        const int level = (3 * cover[i] + FULL_COVER / 2) / FULL_COVER;
        out->pixels[i / 4] = (uint8_t)(out->pixels[i / 4] << 2 | level);
    }
    out->hash = emblem_hash(out);
    free(cover);
}

Image raster_preview(const Logo *logo) {
    uint8_t *cover = cover_of(logo, LOGO_GRID);
    const Image image = image_new(LOGO_GRID, LOGO_GRID);
    for (int y = 0; y < LOGO_GRID; y++)
        for (int x = 0; x < LOGO_GRID; x++)
            memset(image_pixel(&image, x, LOGO_GRID - 1 - y),
                   cover[y * LOGO_GRID + x] * UINT8_MAX / FULL_COVER, 3);
    free(cover);
    return image;
}
