// SGI RGB byte by byte, and PNG out. tests/play/headless_bzlogo.sh reads other programs' files.
#include "logo/sgi.h"
#include "store/image.h"
#include "support/check.h"
#include "support/scratch.h"

typedef struct {
    int storage, sample_bytes, width, height, channels, brightest;
} Header;

typedef struct {
    uint8_t data[600];
    size_t size;
} File;

#define SGI(body, ...) sgi_file((Header){__VA_ARGS__}, body, sizeof(body) - 1)

static File sgi_file(Header h, const char *body, size_t size) {
    File file = {.size = 512 + size};
    Writer w = {.data = file.data, .capacity = sizeof file.data};
    const int fields[][2] = {{474, 2},        {h.storage, 1}, {h.sample_bytes, 1},
                             {3, 2},          {h.width, 2},   {h.height, 2},
                             {h.channels, 2}, {0, 4},         {h.brightest, 4}};
    for (int i = 0; i < COUNT(fields); i++)
        writer_uint(&w, (uint64_t)fields[i][0], (size_t)fields[i][1]);
    memcpy(file.data + 512, body, size);
    return file;
}

// Checks too that no shorter part of the file is taken for a picture.
static void assert_pixels(File file, const char *rgba) {
    Image image;
    Error error;
    for (size_t size = 0; size < file.size; size++)
        assert_false(sgi_read("x.rgb", (Bytes){file.data, size}, &image, &error));
    assert_true(sgi_read("x.rgb", (Bytes){file.data, file.size}, &image, &error));
    assert_memory_equal(image.rgba, rgba, (size_t)image.width * (size_t)image.height * 4);
    image_free(&image);
}

static void assert_refused(File file, const char *words) {
    Error error;
    assert_false(sgi_read("x.rgb", (Bytes){file.data, file.size}, &(Image){0}, &error));
    assert_contains(error.text, "x.rgb: ");
    assert_contains(error.text, words);
}

TEST(sgi_rows_run_from_the_bottom_up) {
    assert_pixels(SGI("\1\2", 0, 1, 1, 2, 1, 255), "\2\2\2\xff\1\1\1\xff");
}

TEST(sgi_channels_are_grey_or_colour_and_then_alpha) {
    assert_pixels(SGI("\1\2", 0, 1, 1, 1, 2, 255), "\1\1\1\2");
    assert_pixels(SGI("\1\2\3", 0, 1, 1, 1, 3, 255), "\1\2\3\xff");
    assert_pixels(SGI("\1\2\3\4", 0, 1, 1, 1, 4, 255), "\1\2\3\4");
}

// One row, which starts at byte 520.
#define ROW_TABLE "\0\0\2\10\0\0\0\5"

TEST(sgi_runs_repeat_or_copy) {
    const char *rgba = "\7\7\7\xff\7\7\7\xff\1\1\1\xff\2\2\2\xff";
    assert_pixels(SGI(ROW_TABLE "\2\7\x82\1\2", 1, 1, 4, 1, 1, 255), rgba);
    assert_pixels(SGI(ROW_TABLE "\0\2\7\7\0\x82\1\1\2\2", 1, 2, 4, 1, 1, 65535), rgba);
}

TEST(two_byte_samples_are_scaled_by_the_brightest_unless_it_is_understated) {
    assert_pixels(SGI("\x0f\xff", 0, 2, 1, 1, 1, 4095), "\xff\xff\xff\xff");
    assert_pixels(SGI("\x80\x80", 0, 2, 1, 1, 1, 255), "\x80\x80\x80\xff");
}

TEST(a_broken_sgi_file_is_refused_with_the_cause) {
    assert_refused(SGI(ROW_TABLE "\5\7", 1, 1, 4, 1, 1, 255), "row 1 of channel 1");
    assert_refused(SGI("\xff\xff\xff\xff\0\0\0\2", 1, 1, 4, 1, 1, 255), "row 1 of channel 1");
    assert_refused(SGI("", 2, 1, 1, 1, 1, 255), "storage 2");
    assert_refused(SGI("", 0, 3, 1, 1, 1, 255), "3 bytes");
    assert_refused(SGI("", 0, 1, 1, 1, 5, 255), "5 channels");
    assert_refused(SGI("", 0, 1, 0, 1, 1, 255), "no pixels");
    assert_refused(SGI("", 0, 1, 16385, 1, 1, 255), "past the limit");
    assert_refused(SGI("", 0, 1, 8001, 8000, 1, 255), "past the limit");
}

TEST(a_written_png_is_opaque_and_otherwise_reads_back_the_same) {
    uint8_t rgba[] = {1, 2, 3, 0, 200, 100, 50, 128};
    const Path path = scratch_path("new/folder/shot.png");
    Image image;
    Error error;
    assert_true(image_write_png(path.text, &(Image){1, 2, rgba}, &error));
    assert_true(image_read(path.text, &image, &error));
    assert_int_equal(image.height, 2);
    assert_memory_equal(image.rgba, ((uint8_t[]){1, 2, 3, 255, 200, 100, 50, 255}), 8);
    image_free(&image);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(sgi_rows_run_from_the_bottom_up),
        SCRATCH_TEST(sgi_channels_are_grey_or_colour_and_then_alpha),
        SCRATCH_TEST(sgi_runs_repeat_or_copy),
        SCRATCH_TEST(two_byte_samples_are_scaled_by_the_brightest_unless_it_is_understated),
        SCRATCH_TEST(a_broken_sgi_file_is_refused_with_the_cause),
        SCRATCH_TEST(a_written_png_is_opaque_and_otherwise_reads_back_the_same),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
