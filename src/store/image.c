#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier): memmem
#include "store/image.h"

#include "base/language.h"
#include "logo/sgi.h"
#include "os/files.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <stdlib.h>

enum { DRAWING_SIDE = 1024, HEAD_BYTES = 4096, PIECE_BYTES = 512 << 10 };

typedef struct {
    const char *name;
    bool refused; // for its size, and `error` says so
    Error *error;
} Reading;

static void on_size(GdkPixbufLoader *loader, int width, int height, Reading *reading) {
    if (gdk_pixbuf_format_is_scalable(gdk_pixbuf_loader_get_format(loader))) {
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

// The head goes in first, so that a huge picture is refused before its pixels come.
static GdkPixbuf *load(GdkPixbufLoader *loader, Bytes file, Reading *reading, GError **cause) {
    g_log_set_default_handler(keep_quiet, NULL);
    g_signal_connect(loader, "size-prepared", G_CALLBACK(on_size), reading);
    Reader r = reader_of(file);
    for (size_t most = HEAD_BYTES; r.left > 0 && !reading->refused; most = PIECE_BYTES) {
        const Bytes piece = reader_bytes(&r, MIN(r.left, most));
        if (!gdk_pixbuf_loader_write(loader, piece.data, piece.size, cause))
            return NULL; // which has closed the loader
    }
    return gdk_pixbuf_loader_close(loader, cause) ? gdk_pixbuf_loader_get_pixbuf(loader) : NULL;
}

// gdk-pixbuf is made for viewers, and shows what has come of a PNG or JPEG without a word.
static bool lacks_its_end(GdkPixbufLoader *loader, Bytes file) {
    g_autofree char *format = gdk_pixbuf_format_get_name(gdk_pixbuf_loader_get_format(loader));
    if (strcmp(format, "jpeg") != 0)
        return strcmp(format, "png") == 0 && !memmem(file.data, file.size, "IEND", 4);
    // A JPEG's opening notes may hold a thumbnail, which has an end of its own.
    Reader r = reader_of(file);
    for (reader_u16(&r); (reader_u16(&r) & 0xfff0) == 0xffe0;)
        reader_bytes(&r, (size_t)reader_u16(&r) - 2);
    return !memmem(r.next, r.left, "\xff\xd9", 2);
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

static bool decode(const char *name, Bytes file, Image *out, Error *error) {
    if (file.size >= strlen(SGI_MAGIC) && memcmp(file.data, SGI_MAGIC, strlen(SGI_MAGIC)) == 0)
        return sgi_read(name, file, out, error);
    Reading reading = {.name = name, .error = error};
    g_autoptr(GError) cause = NULL;
    g_autoptr(GdkPixbufLoader) loader = gdk_pixbuf_loader_new();
    GdkPixbuf *pixbuf = load(loader, file, &reading, &cause);
    if (reading.refused)
        return false;
    if (!gdk_pixbuf_loader_get_format(loader))
        return FAIL(error, tr("%s: this is not an SGI RGB, PNG, JPEG or other known picture"),
                    name);
    if (!pixbuf || lacks_its_end(loader, file))
        return FAIL(error, tr("%s: the picture is cut short or damaged (%s)"), name,
                    cause ? g_strchomp(cause->message) : tr("its end is missing"));
    *out = image_of(pixbuf);
    return true;
}

bool image_read(const char *path, Image *out, Error *error) {
    Buffer file = {0};
    *out = (Image){0};
    const bool done = file_read(path, IMAGE_MAX_FILE_BYTES, &file, error) &&
                      decode(path, buffer_bytes(&file), out, error);
    buffer_free(&file);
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
