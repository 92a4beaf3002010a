#include "store/image_outline.h"

// Real progressive files have about ten scans, and each costs a pass over the whole picture.
enum { JPEG_MAX_SCANS = 200 };
enum {
    JPEG_MARK = 0xff,
    JPEG_FIRST = 0xc0,
    JPEG_RESTART = 0xd0,
    JPEG_END = 0xd9,
    JPEG_SCAN = 0xda
};
enum { GIF_EXTENSION = '!', GIF_FRAME = ',', GIF_CONTROL = 0xf9, GIF_HAS_COLOURS = 0x80 };

// Each walk starts just after the format's signature, and fails the reader if the file ends early.
typedef struct {
    Reader r;
    Bytes file;
    int scans;
    ImageOutline outline;
} Walk;

static bool begins(Bytes bytes, const char *text) {
    return bytes.size >= strlen(text) && memcmp(bytes.data, text, strlen(text)) == 0;
}

static void walk_png(Walk *walk) {
    for (bool last = false, srgb = false; !last && !walk->r.failed;) {
        const uint32_t size = reader_u32(&walk->r);
        const Bytes type = reader_bytes(&walk->r, 4);
        Reader chunk = reader_of(reader_bytes(&walk->r, size));
        reader_u32(&walk->r); // the checksum
        last = begins(type, "IEND");
        srgb = srgb || begins(type, "sRGB");
        if (srgb || begins(type, "gAMA"))
            walk->outline.gamma = srgb ? 0 : reader_u32(&chunk) / 1e5;
    }
}

static void walk_jpeg(Walk *walk) {
    for (int last = 0, code = 0; !walk->r.failed; last = code) {
        code = reader_u8(&walk->r);
        if (last != JPEG_MARK || code < JPEG_FIRST || code == JPEG_MARK)
            continue;
        if (code == JPEG_END)
            return;
        walk->scans += code == JPEG_SCAN;
        if (code < JPEG_RESTART || code > JPEG_END) // it has a size, which counts itself
            reader_bytes(&walk->r, (size_t)max_int(reader_u16(&walk->r) - 2, 0));
    }
}

static void skip_gif_colours(Reader *r, uint8_t flags) {
    reader_bytes(r, flags & GIF_HAS_COLOURS ? 6U << (flags & 7) : 0);
}

// Returns the first byte of the blocks.
static uint8_t skip_gif_blocks(Reader *r) {
    Reader first = reader_of(reader_bytes(r, reader_u8(r)));
    for (size_t size = first.left; size > 0;)
        size = reader_bytes(r, reader_u8(r)).size;
    return reader_u8(&first);
}

static void walk_gif(Walk *walk) {
    Reader *r = &walk->r;
    reader_bytes(r, 2 + 4); // the rest of the version, and the screen's size
    skip_gif_colours(r, (uint8_t)(reader_uint(r, 3) >> 16));
    walk->outline.frame_opaque = true;
    uint8_t kind = 0;
    while ((kind = reader_u8(r)) == GIF_EXTENSION) {
        const uint8_t label = reader_u8(r);
        const uint8_t flags = skip_gif_blocks(r);
        if (label == GIF_CONTROL)
            walk->outline.frame_opaque = !(flags & 1);
    }
    r->failed = r->failed || kind != GIF_FRAME;
    walk->outline.frame_at = walk->file.size - r->left;
    reader_bytes(r, 8);
    skip_gif_colours(r, reader_u8(r));
    reader_u8(r); // the size of a code
    skip_gif_blocks(r);
    walk->outline.size = walk->file.size - r->left;
}

static uint32_t read_little_u32(Reader *r) {
    return __builtin_bswap32(reader_u32(r));
}

static void walk_webp(Walk *walk) {
    reader_bytes(&walk->r, read_little_u32(&walk->r));
}

static void walk_bmp(Walk *walk) {
    const uint32_t size = read_little_u32(&walk->r);
    walk->r.failed = walk->r.failed || size > walk->file.size;
}

// The XML parser notices a missing end by itself.
static void walk_svg(Walk *walk) {
    walk->outline.scalable = true;
}

static const struct {
    const char *name, *signature;
    const char *word; // comes somewhere later, where other formats have the same signature
    void (*walk)(Walk *walk);
} formats[] = {
    {"PNG", "\x89PNG\r\n\x1a\n", "", walk_png},
    {"JPEG", "\xff\xd8", "", walk_jpeg},
    {"GIF", "GIF8", "", walk_gif},
    {"WebP", "RIFF", "WEBPVP8", walk_webp},
    {"BMP", "BM", "", walk_bmp},
    {"SVG", "", "<svg", walk_svg},
};

static bool holds(Bytes bytes, const char *word) {
    for (size_t at = 0; at < bytes.size; at++)
        if (begins((Bytes){bytes.data + at, bytes.size - at}, word))
            return true;
    return false;
}

bool image_outline(const char *name, Bytes file, ImageOutline *out, Error *error) {
    const Bytes head = {file.data, file.size < UINT16_MAX ? file.size : UINT16_MAX};
    for (int i = 0; i < COUNT(formats); i++) {
        if (!begins(head, formats[i].signature) || !holds(head, formats[i].word))
            continue;
        Walk walk = {reader_of(file), file,
                     .outline = {.format = formats[i].name, .size = file.size}};
        reader_bytes(&walk.r, strlen(formats[i].signature));
        formats[i].walk(&walk);
        if (walk.scans > JPEG_MAX_SCANS)
            return FAIL(error, "%s: more than the limit of %d scans", name, JPEG_MAX_SCANS);
        if (walk.r.failed)
            return FAIL(error, "%s: the %s is cut short or damaged", name, formats[i].name);
        *out = walk.outline;
        return true;
    }
    return FAIL(error, "%s: this is not an SGI RGB, PNG, JPEG, GIF, WebP, BMP or SVG picture",
                name);
}
