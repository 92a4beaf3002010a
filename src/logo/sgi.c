#include "logo/sgi.h"

#include "base/language.h"

#include <stdlib.h>

enum { HEADER_BYTES = 512, MAX_CHANNELS = 4, RUN_LITERAL = 0x80, RUN_LENGTH = 0x7f };

typedef struct {
    Bytes file;
    bool run_length;
    size_t sample_bytes;
    int width, height, channels;
    uint32_t white; // the sample that stands for full brightness
} Sgi;

static bool read_header(const char *name, Sgi *sgi, Error *error) {
    Reader r = reader_of(sgi->file);
    const Bytes magic = reader_bytes(&r, 2);
    if (r.failed || memcmp(magic.data, SGI_MAGIC, 2) != 0)
        return FAIL(error, tr("%s: this is not an SGI RGB picture"), name);
    const int storage = reader_u8(&r);
    sgi->sample_bytes = reader_u8(&r);
    const int dimensions = reader_u16(&r);
    sgi->width = reader_u16(&r);
    const int height = reader_u16(&r);
    const int channels = reader_u16(&r);
    reader_u32(&r); // the darkest sample
    const uint32_t brightest = reader_u32(&r);
    reader_bytes(&r, 4 + 80); // a gap, and a title
    const uint32_t colour_map = reader_u32(&r);

    sgi->run_length = storage == 1;
    sgi->height = dimensions > 1 ? height : 1;
    sgi->channels = dimensions > 2 ? channels : 1;
    sgi->white = sgi->sample_bytes == 1 ? UINT8_MAX : UINT16_MAX;
    // Two bytes often hold only 10 or 12 bits.
    if (sgi->sample_bytes == 2 && brightest >= UINT8_MAX && brightest < UINT16_MAX)
        sgi->white = brightest;

    if (sgi->file.size < HEADER_BYTES)
        return FAIL(error, tr("%s: the file is cut short in its header"), name);
    if (storage > 1 || dimensions < 1 || dimensions > 3)
        return FAIL(error, tr("%s: the header is damaged: storage %d, %d dimensions"), name,
                    storage, dimensions);
    if (sgi->sample_bytes != 1 && sgi->sample_bytes != 2)
        return FAIL(error, tr("%s: a channel has %zu bytes, not 1 or 2"), name, sgi->sample_bytes);
    if (sgi->channels < 1 || sgi->channels > MAX_CHANNELS)
        return FAIL(error, tr("%s: there are %d channels, not 1 to 4"), name, sgi->channels);
    if (colour_map != 0)
        return FAIL(error, tr("%s: it uses a colour map; save it as grey or RGB"), name);
    return image_size_allowed(name, sgi->width, sgi->height, error);
}

static Reader reader_at(const Sgi *sgi, size_t offset) {
    Reader r = reader_of(sgi->file);
    reader_bytes(&r, offset);
    return r;
}

static bool read_runs(const Sgi *sgi, Reader *r, uint16_t *samples) {
    for (int x = 0; x < sgi->width;) {
        const uint64_t code = reader_uint(r, sgi->sample_bytes);
        const int length = (int)(code & RUN_LENGTH);
        if (length == 0 || length > sgi->width - x)
            return false;
        for (int i = 0; i < length; i++, x++)
            samples[x] = i == 0 || code & RUN_LITERAL ? (uint16_t)reader_uint(r, sgi->sample_bytes)
                                                      : samples[x - 1];
    }
    return !r->failed;
}

// Rows are numbered from the bottom of the first channel to the top of the last.
static bool read_row(const Sgi *sgi, size_t row, uint16_t *samples) {
    if (sgi->run_length) {
        Reader table = reader_at(sgi, HEADER_BYTES + 4 * row);
        Reader r = reader_at(sgi, reader_u32(&table));
        return !table.failed && read_runs(sgi, &r, samples);
    }
    Reader r = reader_at(sgi, HEADER_BYTES + row * (size_t)sgi->width * sgi->sample_bytes);
    for (int x = 0; x < sgi->width; x++)
        samples[x] = (uint16_t)reader_uint(&r, sgi->sample_bytes);
    return !r.failed;
}

// Reads every row before a pixel is allocated, so that a damaged file is refused cheaply. Some
// writers understate the brightest sample, which this finds out too.
static bool check_rows(const char *name, Sgi *sgi, uint16_t *samples, Error *error) {
    for (int row = 0; row < sgi->height * sgi->channels; row++) {
        if (!read_row(sgi, (size_t)row, samples))
            return FAIL(error, tr("%s: row %d of channel %d is cut short or damaged"), name,
                        row % sgi->height + 1, row / sgi->height + 1);
        for (int x = 0; x < sgi->width; x++)
            if (samples[x] > sgi->white)
                sgi->white = UINT16_MAX;
    }
    return true;
}

static void store_row(const Sgi *sgi, int row, const uint16_t *samples, const Image *image) {
    const int channel = row / sgi->height;
    const bool grey = sgi->channels <= 2;
    const int first = grey ? 3 * channel : channel;
    const size_t count = grey && channel == 0 ? 3 : 1;
    uint8_t *pixel = image_pixel(image, 0, sgi->height - 1 - row % sgi->height);
    for (int x = 0; x < sgi->width; x++, pixel += 4)
        memset(pixel + first, (int)((samples[x] * 255U + sgi->white / 2) / sgi->white), count);
}

bool sgi_read(const char *name, Bytes bytes, Image *out, Error *error) {
    Sgi sgi = {.file = bytes};
    if (!read_header(name, &sgi, error))
        return false;
    uint16_t *samples = allocate((size_t)sgi.width, sizeof *samples);
    const bool whole = check_rows(name, &sgi, samples, error);
    if (whole) {
        *out = image_new(sgi.width, sgi.height);
        for (int row = 0; row < sgi.height * sgi.channels; row++) {
            read_row(&sgi, (size_t)row, samples);
            store_row(&sgi, row, samples, out);
        }
    }
    free(samples);
    return whole;
}
