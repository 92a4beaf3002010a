// From a picture to a logo: finding the mark, and tracing it.
#include "base/random.h"
#include "logo/raster.h"
#include "logo/trace.h"
#include "support/check.h"

#include <stdlib.h>

// As 0xRRGGBBAA.
#define BLACK 0x000000ffU
#define WHITE 0xffffffffU
#define CLEAR 0x00000000U

// A ring with a tail towards the top right: it has curves, corners, a hole and no symmetry.
static bool in_hole(int x, int y) {
    return (x - 100) * (x - 100) + (y - 150) * (y - 150) < 35 * 35;
}

static bool in_mark(int x, int y) {
    const bool disc = (x - 100) * (x - 100) + (y - 150) * (y - 150) < 80 * 80;
    return !in_hole(x, y) && (disc || (x >= 140 && x < 230 && y >= 30 && y < 120));
}

static void paint(const Image *image, int x, int y, uint32_t colour) {
    for (int c = 0; c < 4; c++)
        image_pixel(image, x, y)[c] = (uint8_t)(colour >> (24 - 8 * c));
}

static Image drawing(int size, uint32_t mark, uint32_t hole, uint32_t background) {
    const Image image = image_new(size, size);
    for (int y = 0; y < size; y++)
        for (int x = 0; x < size; x++) {
            const int u = (256 * x + 128) / size, v = (256 * y + 128) / size;
            paint(&image, x, y, in_mark(u, v) ? mark : in_hole(u, v) ? hole : background);
        }
    return image;
}

// Frees the image.
static Mask *ink_of(Image image) {
    Mask *ink = allocate(1, sizeof *ink);
    assert_true(mask_find(&image, false, ink));
    image_free(&image);
    return ink;
}

static void assert_traces_the_mark(Image image, int wrong_pixels) {
    Mask *ink = ink_of(image);
    Logo logo = {0};
    assert_int_equal(trace_mask(ink, 2, &logo), 2);
    Image preview = raster_preview(&logo);
    int wrong = 0;
    for (int y = 0; y < 256; y++)
        for (int x = 0; x < 256; x++)
            wrong += (*image_pixel(&preview, x, y) > 127) != in_mark(x, y);
    assert_in_range(wrong, 0, wrong_pixels);
    image_free(&preview);
    logo_free(&logo);
    free(ink);
}

// The mark covers about 22,000 pixels, and has an outline of about 900.
enum { CLOSE = 400 };

TEST(the_mark_may_be_light_on_dark_or_dark_on_light) {
    assert_traces_the_mark(drawing(256, WHITE, BLACK, BLACK), CLOSE);
    assert_traces_the_mark(drawing(256, BLACK, WHITE, WHITE), CLOSE);
}

TEST(the_mark_may_be_faint_or_differ_only_in_hue) {
    assert_traces_the_mark(drawing(256, 0xe0e0e0ff, WHITE, WHITE), CLOSE);
    assert_traces_the_mark(drawing(256, 0xff0000ff, 0x008200ff, 0x008200ff), CLOSE);
}

TEST(what_is_transparent_is_background_whatever_its_colour) {
    assert_traces_the_mark(drawing(256, BLACK, CLEAR, CLEAR), CLOSE);
    assert_traces_the_mark(drawing(256, 0xffffff60, 0xffffff00, CLEAR), CLOSE);
}

TEST(a_detail_inside_a_shape_on_transparency_becomes_a_hole) {
    assert_traces_the_mark(drawing(256, BLACK, WHITE, CLEAR), CLOSE);
}

TEST(a_picture_of_any_size_fills_the_grid) {
    assert_traces_the_mark(drawing(700, BLACK, WHITE, WHITE), CLOSE);
    assert_traces_the_mark(drawing(64, BLACK, WHITE, WHITE), 3 * CLOSE);
}

TEST(a_wide_picture_keeps_its_shape_in_the_middle) {
    const Image image = image_new(16, 4);
    paint(&image, 1, 1, WHITE);
    Mask *ink = ink_of(image);
    int squares = 0;
    for (int y = 0; y < 256; y++)
        for (int x = 0; x < 256; x++)
            squares += ink->at[y][x];
    assert_in_range(squares, 16 * 16 - 8, 16 * 16);
    assert_true(ink->at[128 + 8][16 + 8]);
    free(ink);
}

TEST(a_blank_picture_has_no_mark) {
    const uint32_t colours[] = {BLACK, WHITE, CLEAR};
    Mask *ink = allocate(1, sizeof *ink);
    for (int i = 0; i < COUNT(colours); i++) {
        Image image = drawing(1, colours[i], colours[i], colours[i]);
        assert_false(mask_find(&image, false, ink));
        image_free(&image);
    }
    free(ink);
}

TEST(a_larger_step_gives_a_smaller_logo) {
    Mask *ink = ink_of(drawing(256, WHITE, BLACK, BLACK));
    for (int step = 1, last = TRACE_MAX_POINTS; step <= 16; step *= 2) {
        Logo logo = {0};
        trace_mask(ink, step, &logo);
        assert_in_range(logo.count, 4, last - 1);
        last = logo.count;
        logo_free(&logo);
    }
    free(ink);
}

TEST(a_busy_picture_is_coarsened_to_fit) {
    Mask *ink = allocate(1, sizeof *ink);
    Random random = {1};
    for (int y = 0; y < 256; y++)
        for (int x = 0; x < 256; x++)
            ink->at[y][x] = random_chance(&random, 0.5f);
    Logo logo = {0};
    assert_in_range(trace_mask(ink, 1, &logo), 2, 8);
    assert_in_range(logo.count, 1000, TRACE_MAX_POINTS);
    logo_free(&logo);
    free(ink);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_mark_may_be_light_on_dark_or_dark_on_light),
        cmocka_unit_test(the_mark_may_be_faint_or_differ_only_in_hue),
        cmocka_unit_test(what_is_transparent_is_background_whatever_its_colour),
        cmocka_unit_test(a_detail_inside_a_shape_on_transparency_becomes_a_hole),
        cmocka_unit_test(a_picture_of_any_size_fills_the_grid),
        cmocka_unit_test(a_wide_picture_keeps_its_shape_in_the_middle),
        cmocka_unit_test(a_blank_picture_has_no_mark),
        cmocka_unit_test(a_larger_step_gives_a_smaller_logo),
        cmocka_unit_test(a_busy_picture_is_coarsened_to_fit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
