// gfx/logo_textures.h: a texture for each logo that has been drawn lately.
#ifndef BZ_GFX_LOGO_TEXTURES_H
#define BZ_GFX_LOGO_TEXTURES_H
#include "view/stage/scene.h"

#include <epoxy/gl.h>

typedef struct {
    GLuint texture;
    uint32_t hash;
    uint64_t last_use;
} LogoSlot;

// All zero is empty.
typedef struct {
    LogoSlot slots[2 * SCENE_MAX_LOGOS];
    uint64_t uses;
} LogoTextures;

// A new logo takes the texture that has gone unused for longest.
void logo_textures_bind(LogoTextures *textures, const Emblem *emblem);
void logo_textures_free(LogoTextures *textures);
#endif
