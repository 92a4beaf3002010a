#include "gfx/logo_textures.h"

// In place, to `size` pixels square from twice that.
static void halve(uint8_t *cover, size_t size) {
    for (size_t y = 0; y < size; y++)
        for (size_t x = 0; x < size; x++) {
            const uint8_t *low = &cover[4 * y * size + 2 * x], *high = low + 2 * size;
            cover[y * size + x] = (uint8_t)((low[0] + low[1] + high[0] + high[1] + 2) / 4);
        }
}

// Not by glGenerateMipmap, for which llvmpipe compiles three shaders at every start and caches
// none.
static void upload_levels(const Emblem *emblem) {
    uint8_t cover[EMBLEM_SIZE * EMBLEM_SIZE];
    for (int i = 0; i < COUNT(cover); i++)
        cover[i] = (uint8_t)(emblem_cover(emblem, i % EMBLEM_SIZE, i / EMBLEM_SIZE) * 255 / 3);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    for (int level = 0, size = EMBLEM_SIZE; size > 0; level++, size /= 2) {
        glTexImage2D(GL_TEXTURE_2D, level, GL_R8, size, size, 0, GL_RED, GL_UNSIGNED_BYTE, cover);
        halve(cover, (size_t)size / 2);
    }
}

static void upload(LogoSlot *slot, const Emblem *emblem) {
    if (!slot->texture)
        glGenTextures(1, &slot->texture);
    slot->hash = emblem->hash;
    glBindTexture(GL_TEXTURE_2D, slot->texture);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    upload_levels(emblem);
}

void logo_textures_bind(LogoTextures *textures, const Emblem *emblem) {
    LogoSlot *slot = &textures->slots[0];
    for (int i = 1; i < COUNT(textures->slots) && slot->hash != emblem->hash; i++)
        if (textures->slots[i].hash == emblem->hash || textures->slots[i].last_use < slot->last_use)
            slot = &textures->slots[i];
    if (slot->hash != emblem->hash || !slot->texture)
        upload(slot, emblem);
    slot->last_use = ++textures->uses;
    glBindTexture(GL_TEXTURE_2D, slot->texture);
}

void logo_textures_free(LogoTextures *textures) {
    for (int i = 0; i < COUNT(textures->slots); i++)
        glDeleteTextures(1, &textures->slots[i].texture);
    *textures = (LogoTextures){0};
}
