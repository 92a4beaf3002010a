#include "gfx/atlas.h"

#include <stdlib.h>

void atlas_empty(Atlas *atlas) {
    *atlas = (Atlas){.texture = atlas->texture, .side = atlas->side};
}

void atlas_bind(Atlas *atlas, float scale) {
    const int side = 1024 * clamp_int((int)ceilf(scale - 0.2f), 1, 4);
    if (!atlas->texture)
        glGenTextures(1, &atlas->texture);
    glActiveTexture(GL_TEXTURE0);
    glBindTexture(GL_TEXTURE_2D, atlas->texture);
    if (side == atlas->side)
        return;
    atlas->side = side;
    atlas_empty(atlas);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_R8, side, side, 0, GL_RED, GL_UNSIGNED_BYTE, NULL);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
}

void atlas_free(Atlas *atlas) {
    glDeleteTextures(1, &atlas->texture);
    *atlas = (Atlas){0};
}

static uint64_t key_of(const Label *label, const char *text) {
    const uint64_t content = label->emblem ? label->emblem->hash : bytes_hash(bytes_of_text(text));
    const uint64_t length = label->emblem ? 0xffff : strlen(text);
    return (uint64_t)label->size_px << 49 | (uint64_t)label->bold << 48 | length << 32 | content;
}

// Each pixel is the mean of sixteen samples.
static uint8_t *resample(const Emblem *emblem, int size) {
    enum { GRID = 4, FULL = 3 * GRID * GRID };
    uint8_t *cover = allocate((size_t)size, (size_t)size);
    for (int pixel = 0; pixel < size * size; pixel++) {
        int sum = 0;
        for (int i = 0; i < GRID * GRID; i++) {
            const int x = (pixel % size * GRID + i % GRID) * EMBLEM_SIZE / (size * GRID);
            const int y = (pixel / size * GRID + i / GRID) * EMBLEM_SIZE / (size * GRID);
            sum += emblem_cover(emblem, x, EMBLEM_SIZE - 1 - y);
        }
        cover[pixel] = (uint8_t)(sum * UINT8_MAX / FULL);
    }
    return cover;
}

static bool shelve(Atlas *atlas, Lettering picture, AtlasEntry *entry) {
    const int stride = picture.width;
    picture.width = min_int(picture.width, atlas->side);
    if (atlas->shelf_x + picture.width > atlas->side) {
        atlas->shelf_y += atlas->shelf_height;
        atlas->shelf_x = atlas->shelf_height = 0;
    }
    if (atlas->shelf_y + picture.height > atlas->side)
        return false;
    if (picture.cover) {
        glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
        glPixelStorei(GL_UNPACK_ROW_LENGTH, stride);
        glTexSubImage2D(GL_TEXTURE_2D, 0, atlas->shelf_x, atlas->shelf_y, picture.width,
                        picture.height, GL_RED, GL_UNSIGNED_BYTE, picture.cover);
        glPixelStorei(GL_UNPACK_ROW_LENGTH, 0);
    }
    picture.cover = NULL;
    *entry = (AtlasEntry){.x = atlas->shelf_x, .y = atlas->shelf_y, .lettering = picture};
    atlas->shelf_x += picture.width;
    atlas->shelf_height = max_int(atlas->shelf_height, picture.height);
    atlas->count++;
    return true;
}

const AtlasEntry *atlas_find(Atlas *atlas, Fonts *fonts, const Label *label, const char *text) {
    const uint64_t key = key_of(label, text);
    size_t slot = key % ATLAS_SLOTS;
    while (atlas->entries[slot].key && atlas->entries[slot].key != key)
        slot = (slot + 1) % ATLAS_SLOTS;
    AtlasEntry *entry = &atlas->entries[slot];
    if (entry->key)
        return entry;
    if (atlas->count >= ATLAS_SLOTS * 3 / 4)
        return NULL;

    // A label is placed by the middle of its capitals, which are 0.68 em high.
    const int size = label->size_px;
    uint8_t *emblem = label->emblem ? resample(label->emblem, size) : NULL;
    Lettering picture = emblem ? (Lettering){size, size, 0, -size / 2, (float)size, emblem}
                               : fonts_letter(fonts, text, size, label->bold);
    picture.top += emblem ? 0 : (int)lroundf(0.34f * (float)size);
    if (shelve(atlas, picture, entry))
        entry->key = key;
    free(emblem);
    return entry->key ? entry : NULL;
}
