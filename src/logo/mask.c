#include "logo/mask.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { LEVELS = 256, HALF = LEVELS / 2, ALPHA = 3, SQUARES = LOGO_GRID * LOGO_GRID };
// Differences of colour: within SAME is grain, and beyond DISTINCT is another colour for certain.
enum { SAME = 24, DISTINCT = 96 };

typedef struct {
    uint8_t rgba[4];
    bool rim;     // on the outline of what is solid: the picture's border, if all of it is
    uint8_t mark; // how much it looks like the mark
} Square;

// The picture at the grid's scale, the top row first.
typedef struct {
    int width, height, count;
    Square squares[SQUARES];
} Sheet;

typedef struct {
    int total, counts[LEVELS];
} Histogram;

// The stretch of the picture, along one axis, that is averaged into one square.
typedef struct {
    float from, to;
} Footprint;

static void tally(Histogram *histogram, int level) {
    histogram->counts[level]++;
    histogram->total++;
}

static float share_above(const Histogram *histogram, int level) {
    int above = 0;
    while (++level < LEVELS)
        above += histogram->counts[level];
    return (float)above / (float)max_int(histogram->total, 1);
}

static uint8_t median(const Histogram *histogram) {
    int level = 0;
    while (share_above(histogram, level) > 0.5f)
        level++;
    return (uint8_t)level;
}

// The level half way between the two groups that differ most (Otsu's method), or the top level
// if all is much the same.
static int divide(const Histogram *histogram) {
    double sum = 0, low_sum = 0, low_count = 0, best = 0;
    int divider = LEVELS - 1;
    for (int level = 0; level < LEVELS; level++)
        sum += (double)level * histogram->counts[level];
    for (int level = 0; level < LEVELS; level++) {
        low_count += histogram->counts[level];
        low_sum += (double)level * histogram->counts[level];
        const double high_count = histogram->total - low_count;
        if (low_count == 0 || high_count == 0)
            continue;
        const double low = low_sum / low_count, high = (sum - low_sum) / high_count;
        const double spread = low_count * high_count * (high - low) * (high - low);
        if (spread > best) {
            best = spread;
            divider = high - low > SAME / 4.0 ? (int)((low + high) / 2) : LEVELS - 1;
        }
    }
    return divider;
}

// A small picture is smoothed as it grows, but by a few squares at most: pixel art keeps its
// corners.
static Footprint footprint(int square, int squares, int pixels) {
    const float scale = (float)pixels / (float)squares, centre = ((float)square + 0.5f) * scale;
    const float reach = fmaxf(scale, fminf(1, 4 * scale)) / 2;
    return (Footprint){fmaxf(0, centre - reach), fminf((float)pixels, centre + reach)};
}

static float overlap(Footprint footprint, int pixel) {
    return fminf(footprint.to, (float)pixel + 1) - fmaxf(footprint.from, (float)pixel);
}

// Colours count by their alpha, since what is transparent may have any colour.
static Square average(const Image *image, Footprint across, Footprint down) {
    float sums[ALPHA] = {0}, solid = 0, area = 0;
    for (int y = (int)down.from; (float)y < down.to; y++)
        for (int x = (int)across.from; (float)x < across.to; x++) {
            const uint8_t *pixel = image_pixel(image, x, y);
            const float part = overlap(across, x) * overlap(down, y);
            const float weight = part * (float)pixel[ALPHA];
            for (int c = 0; c < ALPHA; c++)
                sums[c] += weight * (float)pixel[c];
            solid += weight;
            area += part;
        }
    Square square = {.rgba[ALPHA] = (uint8_t)lroundf(solid / area)};
    for (int c = 0; c < ALPHA && solid > 0; c++)
        square.rgba[c] = (uint8_t)lroundf(sums[c] / solid);
    return square;
}

static void fit(Sheet *sheet, const Image *image) {
    const int longer = max_int(image->width, image->height);
    sheet->width = max_int(1, (image->width * LOGO_GRID + longer / 2) / longer);
    sheet->height = max_int(1, (image->height * LOGO_GRID + longer / 2) / longer);
    for (int y = 0; y < sheet->height; y++)
        for (int x = 0; x < sheet->width; x++)
            sheet->squares[sheet->count++] =
                average(image, footprint(x, sheet->width, image->width),
                        footprint(y, sheet->height, image->height));
}

static bool is_solid(const Sheet *sheet, int x, int y) {
    return x >= 0 && x < sheet->width && y >= 0 && y < sheet->height &&
           sheet->squares[y * sheet->width + x].rgba[ALPHA] > 0;
}

// Leaves each square wholly solid or wholly clear, and returns the share that is clear.
static float cut_out(Sheet *sheet) {
    Histogram alphas = {0};
    for (int i = 0; i < sheet->count; i++)
        tally(&alphas, sheet->squares[i].rgba[ALPHA]);
    // Alpha that is much the same all over says nothing of the mark.
    const int divider = divide(&alphas), limit = divider < LEVELS - SAME ? divider : -1;
    for (int i = 0; i < sheet->count; i++)
        sheet->squares[i].rgba[ALPHA] = sheet->squares[i].rgba[ALPHA] > limit ? UINT8_MAX : 0;
    for (int y = 0; y < sheet->height; y++)
        for (int x = 0; x < sheet->width; x++)
            sheet->squares[y * sheet->width + x].rim =
                is_solid(sheet, x, y) && !(is_solid(sheet, x - 1, y) && is_solid(sheet, x + 1, y) &&
                                           is_solid(sheet, x, y - 1) && is_solid(sheet, x, y + 1));
    return 1 - share_above(&alphas, limit);
}

static bool is_rectangle(const Sheet *sheet) {
    int left = sheet->width, right = 0, top = sheet->height, bottom = 0, solid = 0;
    for (int y = 0; y < sheet->height; y++)
        for (int x = 0; x < sheet->width; x++)
            if (is_solid(sheet, x, y)) {
                left = min_int(left, x);
                right = max_int(right, x + 1);
                top = min_int(top, y);
                bottom = y + 1;
                solid++;
            }
    // Scaling may round off its corners.
    return solid >= (right - left) * (bottom - top) * 99 / 100;
}

static void mark_unlike_rim(Sheet *sheet) {
    for (int c = 0; c < ALPHA; c++) {
        Histogram rim = {0};
        for (int i = 0; i < sheet->count; i++)
            if (sheet->squares[i].rim)
                tally(&rim, sheet->squares[i].rgba[c]);
        const int usual = median(&rim);
        for (Square *s = sheet->squares; s < sheet->squares + sheet->count; s++)
            s->mark = (uint8_t)max_int(s->mark, abs(s->rgba[c] - usual));
    }
}

static uint8_t brightness(const Square *s) {
    return (uint8_t)((77 * s->rgba[0] + 150 * s->rgba[1] + 29 * s->rgba[2]) / 256);
}

static void mark_brightness(Sheet *sheet) {
    for (Square *s = sheet->squares; s < sheet->squares + sheet->count; s++)
        s->mark = brightness(s);
}

static void tally_marks(const Sheet *sheet, Histogram *all, Histogram *rim) {
    *all = *rim = (Histogram){0};
    for (const Square *s = sheet->squares; s < sheet->squares + sheet->count; s++) {
        if (s->rgba[ALPHA] > 0)
            tally(all, s->mark);
        if (s->rim)
            tally(rim, s->mark);
    }
}

// The ink is the solid squares whose mark is above the level, or else those whose mark is not.
typedef struct {
    int level;
    bool above;
    bool by_shape; // the background is what is transparent
} Verdict;

static Verdict judge(Sheet *sheet) {
    const bool has_shape = cut_out(sheet) > 0.01f;
    Histogram all, rim;
    mark_unlike_rim(sheet);
    tally_marks(sheet, &all, &rim);
    if (has_shape) {
        // A detail well inside the shape, such as a star on a disc, becomes a hole in it.
        const bool detail = share_above(&rim, HALF) < 0.02f && share_above(&all, HALF) < 0.5f;
        // Any other rectangle is a picture with a clear margin, as a trimmed GIF has.
        if (detail || !is_rectangle(sheet))
            return (Verdict){detail ? max_int(divide(&all), DISTINCT) : LEVELS - 1,
                             .by_shape = true};
    }
    if (share_above(&rim, SAME) < 0.3f)
        return (Verdict){divide(&all), .above = true};
    // There is no plain background, as in a photograph: light is parted from dark.
    mark_brightness(sheet);
    tally_marks(sheet, &all, &rim);
    const int level = divide(&all);
    return (Verdict){level, .above = share_above(&rim, level) <= 0.55f};
}

static bool is_ink(const Square *square, Verdict verdict) {
    return square->rgba[ALPHA] > 0 && (square->mark > verdict.level) == verdict.above;
}

static MaskGuess guess_of(const Sheet *sheet, Verdict verdict) {
    Histogram ink = {0}, ground = {0};
    bool reaches_rim = false;
    for (const Square *s = sheet->squares; s < sheet->squares + sheet->count; s++) {
        if (s->rgba[ALPHA] > 0)
            tally(is_ink(s, verdict) ? &ink : &ground, brightness(s));
        reaches_rim = reaches_rim || (s->rim && is_ink(s, verdict));
    }
    if (!reaches_rim)
        return MASK_SURE;
    return median(&ink) > median(&ground) ? MASK_GUESSED_LIGHT : MASK_GUESSED_DARK;
}

bool mask_find(const Image *image, bool invert, Mask *out) {
    Sheet *sheet = allocate(1, sizeof *sheet);
    fit(sheet, image);
    const Verdict verdict = judge(sheet);
    const int left = (LOGO_GRID - sheet->width) / 2, top = (LOGO_GRID + sheet->height) / 2 - 1;
    bool found = false;
    memset(out, 0, sizeof *out);
    out->guess = verdict.by_shape || invert ? MASK_SURE : guess_of(sheet, verdict);
    for (int i = 0; i < sheet->count; i++) {
        const Square *square = &sheet->squares[i];
        const bool ink = is_ink(square, verdict);
        const bool ground = !ink && (verdict.by_shape || square->rgba[ALPHA] > 0);
        out->at[top - i / sheet->width][left + i % sheet->width] = invert ? ground : ink;
        found = found || ink;
    }
    free(sheet);
    return found;
}
