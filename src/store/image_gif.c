// giflib can read a whole file in one call, but that takes every frame of an animation into memory.
#include "store/image_formats.h"

#include <gif_lib.h>
#include <stdlib.h>

// The rows of an interlaced picture come in four passes.
static const struct { int first, stride; } passes[] = {{0, 8}, {4, 8}, {2, 4}, {1, 2}};

static int read_bytes(GifFileType *gif, GifByteType *out, int size) {
    const Bytes bytes = reader_bytes(gif->UserData, (size_t)size);
    memcpy(out, bytes.data, bytes.size);
    return (int)bytes.size;
}

static bool read_extension(GifFileType *gif, GraphicsControlBlock *control) {
    int code = 0;
    GifByteType *block = NULL;
    if (!DGifGetExtension(gif, &code, &block))
        return false;
    if (block && code == GRAPHICS_EXT_FUNC_CODE)
        DGifExtensionToGCB(block[0], block + 1, control);
    while (block)
        if (!DGifGetExtensionNext(gif, &block))
            return false;
    return true;
}

static bool find_first_frame(GifFileType *gif, GraphicsControlBlock *control) {
    GifRecordType record = UNDEFINED_RECORD_TYPE;
    while (DGifGetRecordType(gif, &record) && record == EXTENSION_RECORD_TYPE)
        if (!read_extension(gif, control))
            return false;
    return record == IMAGE_DESC_RECORD_TYPE && DGifGetImageDesc(gif);
}

static bool read_row(GifFileType *gif, int transparent, GifPixelType *row, uint8_t *pixel) {
    const ColorMapObject *map = gif->Image.ColorMap ? gif->Image.ColorMap : gif->SColorMap;
    if (!map || !DGifGetLine(gif, row, gif->Image.Width))
        return false;
    for (int x = 0; x < gif->Image.Width; x++, pixel += 4) {
        if (row[x] < map->ColorCount)
            memcpy(pixel, &map->Colors[row[x]], 3);
        pixel[3] = row[x] == transparent ? 0 : UINT8_MAX;
    }
    return true;
}

static bool read_rows(GifFileType *gif, int transparent, const Image *image) {
    GifPixelType *row = allocate((size_t)image->width, sizeof *row);
    const bool interlaced = gif->Image.Interlace;
    bool whole = true;
    for (int pass = 0; pass < (interlaced ? COUNT(passes) : 1); pass++)
        for (int y = passes[pass].first; whole && y < image->height;
             y += interlaced ? passes[pass].stride : 1)
            whole = read_row(gif, transparent, row, image_pixel(image, 0, y));
    free(row);
    return whole;
}

static bool refuse(const char *name, int code, Error *error) {
    const char *cause = GifErrorString(code);
    return FAIL(error, "%s: the GIF is cut short or damaged (%s)", name,
                cause ? cause : "it has no picture or no colours");
}

static bool decode(const char *name, GifFileType *gif, Image *out, Error *error) {
    GraphicsControlBlock control = {.TransparentColor = NO_TRANSPARENT_COLOR};
    if (!find_first_frame(gif, &control))
        return refuse(name, gif->Error, error);
    if (!image_size_allowed(name, gif->Image.Width, gif->Image.Height, error))
        return false;
    *out = image_new(gif->Image.Width, gif->Image.Height);
    return read_rows(gif, control.TransparentColor, out) || refuse(name, gif->Error, error);
}

bool image_decode_gif(const char *name, Bytes bytes, Image *out, Error *error) {
    Reader reader = reader_of(bytes);
    int code = 0;
    GifFileType *gif = DGifOpen(&reader, read_bytes, &code);
    if (!gif)
        return refuse(name, code, error);
    const bool done = decode(name, gif, out, error);
    DGifCloseFile(gif, &code);
    return done;
}
