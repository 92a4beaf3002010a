#include "store/image.h"

#include "logo/sgi.h"
#include "os/files.h"
#include "store/image_formats.h"

static const struct {
    const char *magic;
    bool (*decode)(const char *name, Bytes bytes, Image *out, Error *error);
} formats[] = {
    {SGI_MAGIC, sgi_read},
    {"\x89PNG", image_decode_png},
    {"\xff\xd8\xff", image_decode_jpeg},
    {"GIF8", image_decode_gif},
};

static bool decode(const char *name, Bytes bytes, Image *out, Error *error) {
    for (int i = 0; i < COUNT(formats); i++) {
        const size_t size = strlen(formats[i].magic);
        if (bytes.size >= size && memcmp(bytes.data, formats[i].magic, size) == 0)
            return formats[i].decode(name, bytes, out, error);
    }
    return FAIL(error, "%s: this is not an SGI RGB, PNG, JPEG or GIF picture", name);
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
