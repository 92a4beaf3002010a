#include "store/image_formats.h"

#include <setjmp.h>
#include <stdio.h>

#include <jerror.h>
#include <jpeglib.h>

// Real progressive files have about ten scans, and each costs a pass over the whole picture.
enum { MAX_SCANS = 200 };

typedef struct {
    struct jpeg_decompress_struct jpeg;
    struct jpeg_error_mgr errors;
    struct jpeg_progress_mgr progress;
    jmp_buf escape; // libjpeg can report a failure only by never returning
    const char *name;
    Error *error;
} Decoder;

static void on_failure(j_common_ptr jpeg) {
    Decoder *decoder = jpeg->client_data;
    char cause[JMSG_LENGTH_MAX];
    jpeg->err->format_message(jpeg, cause);
    error_format(decoder->error, "%s: the JPEG is cut short or damaged (%s)", decoder->name, cause);
    longjmp(decoder->escape, 1);
}

// Where data is missing, libjpeg would only warn, and make up the rest of the picture.
static void on_message(j_common_ptr jpeg, int level) {
    const int code = jpeg->err->msg_code;
    if (level < 0 && (code == JWRN_JPEG_EOF || code == JWRN_HIT_MARKER ||
                      code == JWRN_HUFF_BAD_CODE || code == JWRN_MUST_RESYNC))
        on_failure(jpeg);
}

static void on_progress(j_common_ptr jpeg) {
    Decoder *decoder = jpeg->client_data;
    if (decoder->jpeg.input_scan_number <= MAX_SCANS)
        return;
    error_format(decoder->error, "%s: more than the limit of %d scans", decoder->name, MAX_SCANS);
    longjmp(decoder->escape, 1);
}

// CMYK is stored inverted, so each colour needs only dimming by the fourth channel.
static void cmyk_to_rgba(uint8_t *pixel, int count) {
    for (; count > 0; count--, pixel += 4) {
        for (int c = 0; c < 3; c++)
            pixel[c] = (uint8_t)(pixel[c] * pixel[3] / UINT8_MAX);
        pixel[3] = UINT8_MAX;
    }
}

static bool decode(Decoder *decoder, Bytes bytes, Image *out) {
    struct jpeg_decompress_struct *jpeg = &decoder->jpeg;
    if (setjmp(decoder->escape))
        return false;
    jpeg_create_decompress(jpeg);
    jpeg->progress = &decoder->progress;
    jpeg_mem_src(jpeg, bytes.data, bytes.size);
    jpeg_read_header(jpeg, TRUE);
    if (!image_size_allowed(decoder->name, jpeg->image_width, jpeg->image_height, decoder->error))
        return false;
    if (jpeg->out_color_space != JCS_CMYK)
        jpeg->out_color_space = JCS_EXT_RGBA;
    jpeg_start_decompress(jpeg);
    *out = image_new((int)jpeg->output_width, (int)jpeg->output_height);
    while (jpeg->output_scanline < jpeg->output_height) {
        uint8_t *row = image_pixel(out, 0, (int)jpeg->output_scanline);
        jpeg_read_scanlines(jpeg, &row, 1);
        if (jpeg->out_color_space == JCS_CMYK)
            cmyk_to_rgba(row, out->width);
    }
    return true;
}

bool image_decode_jpeg(const char *name, Bytes bytes, Image *out, Error *error) {
    Decoder decoder = {.progress.progress_monitor = on_progress, .name = name, .error = error};
    decoder.jpeg.client_data = &decoder;
    decoder.jpeg.err = jpeg_std_error(&decoder.errors);
    decoder.errors.error_exit = on_failure;
    decoder.errors.emit_message = on_message;
    const bool done = decode(&decoder, bytes, out);
    jpeg_destroy_decompress(&decoder.jpeg);
    return done;
}
