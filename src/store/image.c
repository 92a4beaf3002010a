#include "store/image.h"

#include "logo/sgi.h"
#include "os/files.h"
#include "store/image_outline.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <math.h>
#include <stdlib.h>

// The first piece holds a WebP's size and none of its pixels, which its loader decodes even when
// told not to. The GIF loader is slow both on many small pieces and on one large one.
enum { FIRST_PIECE_BYTES = 32, PIECE_BYTES = 512 << 10 };
enum { DRAWING_SIDE = 1024, GIF_SCREEN_SIZE_AT = 6 };

typedef struct {
    const char *name;
    ImageOutline outline;
    bool refused; // for its size, and `error` says so
    Error *error;
} Reading;

static void on_size(GdkPixbufLoader *loader, int width, int height, Reading *reading) {
    if (reading->outline.scalable) {
        const double scale = (double)DRAWING_SIDE / MAX(1, MAX(width, height));
        gdk_pixbuf_loader_set_size(loader, MAX(1, (int)(width * scale + 0.5)),
                                   MAX(1, (int)(height * scale + 0.5)));
    } else if (!image_size_allowed(reading->name, width, height, reading->error)) {
        reading->refused = true;
        gdk_pixbuf_loader_set_size(loader, 0, 0);
    }
}

// Some loaders log a damaged file besides failing on it.
static void keep_quiet(const char *domain, GLogLevelFlags level, const char *text, void *unused) {
    (void)domain, (void)level, (void)text, (void)unused;
}

static bool feed(GdkPixbufLoader *loader, Bytes bytes, const Reading *reading, GError **cause) {
    Reader r = reader_of(bytes);
    for (size_t most = FIRST_PIECE_BYTES; r.left > 0 && !reading->refused; most = PIECE_BYTES) {
        const Bytes piece = reader_bytes(&r, MIN(r.left, most));
        if (!gdk_pixbuf_loader_write(loader, piece.data, piece.size, cause))
            return false; // which has closed the loader
    }
    return gdk_pixbuf_loader_close(loader, cause) && !reading->refused;
}

static Image image_of(GdkPixbuf *stored) {
    g_autoptr(GdkPixbuf) upright = gdk_pixbuf_apply_embedded_orientation(stored);
    const Image image = image_new(gdk_pixbuf_get_width(upright), gdk_pixbuf_get_height(upright));
    const size_t channels = (size_t)gdk_pixbuf_get_n_channels(upright);
    const uint8_t *row = gdk_pixbuf_read_pixels(upright);
    for (int y = 0; y < image.height; y++, row += gdk_pixbuf_get_rowstride(upright))
        for (int x = 0; x < image.width; x++)
            memcpy(image_pixel(&image, x, y), row + (size_t)x * channels, channels);
    return image;
}

// As libpng does it, for a screen of gamma 2.2.
static void correct_gamma(const Image *image, double gamma) {
    if (gamma == 0 || fabs(gamma * 2.2 - 1) <= 0.05)
        return;
    uint8_t shown[UINT8_MAX + 1];
    for (int level = 0; level <= UINT8_MAX; level++)
        shown[level] = (uint8_t)lround(255 * pow(level / 255.0, 1 / (gamma * 2.2)));
    for (uint8_t *pixel = image->rgba; pixel < image_pixel(image, 0, image->height); pixel += 4)
        for (int c = 0; c < 3; c++)
            pixel[c] = shown[pixel[c]];
}

static bool refuse(const Reading *reading, const char *cause) {
    return FAIL(reading->error, "%s: the %s is cut short or damaged (%.*s)", reading->name,
                reading->outline.format, (int)strcspn(cause, "\n"), cause);
}

static bool load(Reading *reading, Bytes bytes, Image *out) {
    g_log_set_default_handler(keep_quiet, NULL);
    g_autoptr(GError) cause = NULL;
    g_autofree char *type = g_ascii_strdown(reading->outline.format, -1);
    g_autoptr(GdkPixbufLoader) loader = gdk_pixbuf_loader_new_with_type(type, &cause);
    if (!loader)
        return FAIL(reading->error, "%s: gdk-pixbuf's loader for %s is not installed",
                    reading->name, reading->outline.format);
    g_signal_connect(loader, "size-prepared", G_CALLBACK(on_size), reading);
    GdkPixbuf *pixbuf =
        feed(loader, bytes, reading, &cause) ? gdk_pixbuf_loader_get_pixbuf(loader) : NULL;
    if (!pixbuf)
        return !reading->refused && refuse(reading, cause ? cause->message : "it has no picture");
    *out = image_of(pixbuf);
    correct_gamma(out, reading->outline.gamma);
    return true;
}

static bool is_one_colour(const Image *image) {
    const size_t size = 4 * (size_t)image->width * (size_t)image->height;
    return memcmp(image->rgba, image->rgba + 4, size - 4) == 0;
}

// The loader gets the first frame alone, on a screen of its own size: it would keep every frame of
// an animation, and tells only the screen's size. A frame of one colour can only be a mark that was
// trimmed to its edges, so that one is put back on the file's screen.
static bool load_gif(Reading *reading, Bytes file, Image *out) {
    Buffer gif = {0};
    buffer_add(&gif, file.data, reading->outline.size);
    buffer_add(&gif, ";", 1);
    char *frame = gif.data + reading->outline.frame_at;
    memcpy(gif.data + GIF_SCREEN_SIZE_AT, frame + 4, 4);
    memset(frame, 0, 4);
    bool done = load(reading, buffer_bytes(&gif), out);
    // The loader stops at a bad code without a word, and leaves the rest clear.
    for (int y = 0; done && reading->outline.frame_opaque && y < out->height; y++)
        done = image_pixel(out, out->width - 1, y)[3] > 0 || refuse(reading, "pixels are missing");
    if (done && is_one_colour(out)) {
        image_free(out);
        memcpy(gif.data, file.data, reading->outline.size);
        done = load(reading, buffer_bytes(&gif), out);
    }
    buffer_free(&gif);
    return done;
}

static bool decode(const char *name, Bytes file, Image *out, Error *error) {
    if (file.size >= strlen(SGI_MAGIC) && memcmp(file.data, SGI_MAGIC, strlen(SGI_MAGIC)) == 0)
        return sgi_read(name, file, out, error);
    Reading reading = {.name = name, .error = error};
    if (!image_outline(name, file, &reading.outline, error))
        return false;
    return reading.outline.frame_at ? load_gif(&reading, file, out) : load(&reading, file, out);
}

bool image_read(const char *path, Image *out, Error *error) {
    Buffer file = {0};
    *out = (Image){0};
    const bool done = file_read(path, IMAGE_MAX_FILE_BYTES, &file, error) &&
                      decode(path, buffer_bytes(&file), out, error);
    buffer_free(&file);
    if (!done)
        image_free(out);
    return done;
}

bool image_write_png(const char *path, const Image *image, Error *error) {
    const size_t count = (size_t)image->width * (size_t)image->height;
    uint8_t *rgb = allocate(count, 3);
    for (size_t i = 0; i < count; i++)
        memcpy(rgb + 3 * i, image->rgba + 4 * i, 3);
    g_autoptr(GdkPixbuf) pixbuf =
        gdk_pixbuf_new_from_data(rgb, GDK_COLORSPACE_RGB, FALSE, 8, image->width, image->height,
                                 3 * image->width, NULL, NULL);
    g_autoptr(GError) cause = NULL;
    g_autofree char *png = NULL;
    size_t size = 0;
    const bool done = gdk_pixbuf_save_to_buffer(pixbuf, &png, &size, "png", &cause, NULL)
                          ? file_save(path, (Bytes){(const uint8_t *)png, size}, error)
                          : FAIL(error, "%s: %s", path, cause->message);
    free(rgb);
    return done;
}
