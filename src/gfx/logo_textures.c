#include "gfx/logo_textures.h"

static void upload(LogoSlot *slot, const Emblem *emblem) {
    uint8_t cover[EMBLEM_SIZE][EMBLEM_SIZE];
    for (int y = 0; y < EMBLEM_SIZE; y++)
        for (int x = 0; x < EMBLEM_SIZE; x++)
            cover[y][x] = (uint8_t)(emblem_cover(emblem, x, y) * 255 / 3);
    if (!slot->texture)
        glGenTextures(1, &slot->texture);
    slot->hash = emblem->hash;
    glBindTexture(GL_TEXTURE_2D, slot->texture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_R8, EMBLEM_SIZE, EMBLEM_SIZE, 0, GL_RED, GL_UNSIGNED_BYTE,
                 cover);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    glGenerateMipmap(GL_TEXTURE_2D);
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
