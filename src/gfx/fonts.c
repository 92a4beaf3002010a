#include "gfx/fonts.h"

#include "base/text.h"
#include "os/files.h"

#include <fontconfig/fontconfig.h>
#include <ft2build.h>
#include <limits.h>
#include <raqm.h>
#include <stdlib.h>
#include <utf8proc.h>
#include FT_FREETYPE_H
#include FT_ADVANCES_H
#include FT_OUTLINE_H

enum { MAX_FACES = 24, MAX_GLYPHS = 512, CHARACTER_SLOTS = 1024, BITMAP_SLOTS = 2048 };
enum { PHASES = 3 }; // a glyph may start at any third of a pixel

typedef struct {
    uint32_t code_point;
    FT_Face face;
    FT_UInt index;
    float advance_em;
} Character;

// The faces of one weight. The first is the main one.
typedef struct {
    FcPattern *wanted;
    FcFontSet *fallbacks; // found when first needed, as that takes a while
    int face_count;
    FT_Face faces[MAX_FACES];
    const FcPattern *sources[MAX_FACES];
    Character characters[CHARACTER_SLOTS];
} Family;

typedef struct {
    FT_Face face;
    FT_UInt index;
    Vec2 at;
} Glyph;

typedef struct {
    FT_Face face;
    FT_UInt index;
    int size_px, phase;
    int left, top, width, height;
    uint8_t *cover;
} Bitmap;

struct Fonts {
    FcConfig *config;
    FT_Library library;
    Family families[2]; // regular and bold
    Bitmap bitmaps[BITMAP_SLOTS];
    uint8_t *cover;
};

static FT_Face open_face(Fonts *fonts, Family *family, const FcPattern *source) {
    for (int i = 1; i < family->face_count; i++)
        if (family->sources[i] == source)
            return family->faces[i];
    FcChar8 *file = NULL;
    int index = 0;
    FT_Face face = NULL;
    FcPatternGetInteger(source, FC_INDEX, 0, &index);
    if (family->face_count == MAX_FACES ||
        FcPatternGetString(source, FC_FILE, 0, &file) != FcResultMatch ||
        FT_New_Face(fonts->library, (const char *)file, index, &face))
        return NULL;
    if (!FT_IS_SCALABLE(face)) {
        FT_Done_Face(face);
        return NULL;
    }
    family->sources[family->face_count] = source;
    return family->faces[family->face_count++] = face;
}

static bool open_family(Fonts *fonts, bool bold) {
    Family *family = &fonts->families[bold];
    family->wanted =
        FcNameParse((const FcChar8 *)(bold ? "Play,DejaVu Sans,sans\\-serif:bold:outline=true"
                                           : "Play,DejaVu Sans,sans\\-serif:outline=true"));
    if (!family->wanted)
        return false;
    FcConfigSubstitute(fonts->config, family->wanted, FcMatchPattern);
    FcDefaultSubstitute(family->wanted);
    FcResult result = FcResultNoMatch;
    FcPattern *match = FcFontMatch(fonts->config, family->wanted, &result);
    const bool opened = match && open_face(fonts, family, match);
    if (match)
        FcPatternDestroy(match);
    return opened;
}

// The system's fonts, and those that a tarball carries.
static FcConfig *list_fonts(void) {
    FcConfig *config = FcInitLoadConfigAndFonts();
    const Path carried = path_shipped("fonts");
    if (config && file_exists(carried.text))
        FcConfigAppFontAddDir(config, (const FcChar8 *)carried.text);
    return config;
}

Fonts *fonts_create(Error *error) {
    Fonts *fonts = allocate(1, sizeof *fonts);
    fonts->config = list_fonts();
    if (fonts->config && FT_Init_FreeType(&fonts->library) == 0 && open_family(fonts, false) &&
        open_family(fonts, true))
        return fonts;
    error_format(error, tr("no font is installed; install fonts-play or fonts-dejavu-core"));
    fonts_destroy(fonts);
    return NULL;
}

void fonts_destroy(Fonts *fonts) {
    if (!fonts)
        return;
    for (int i = 0; i < COUNT(fonts->families); i++) {
        if (fonts->families[i].wanted)
            FcPatternDestroy(fonts->families[i].wanted);
        if (fonts->families[i].fallbacks)
            FcFontSetDestroy(fonts->families[i].fallbacks);
    }
    for (int i = 0; i < BITMAP_SLOTS; i++)
        free(fonts->bitmaps[i].cover);
    FT_Done_FreeType(fonts->library); // and its faces
    if (fonts->config)
        FcConfigDestroy(fonts->config);
    free(fonts->cover);
    free(fonts);
}

bool fonts_can_write(const Fonts *fonts, const Language *language) {
    FcPattern *wanted = FcPatternBuild(NULL, FC_LANG, FcTypeString, language->code, FC_OUTLINE,
                                       FcTypeBool, FcTrue, NULL);
    FcObjectSet *nothing = FcObjectSetCreate();
    FcFontSet *found = FcFontList(fonts->config, wanted, nothing);
    const bool some = found && found->nfont > 0;
    if (found)
        FcFontSetDestroy(found);
    FcObjectSetDestroy(nothing);
    FcPatternDestroy(wanted);
    return some;
}

static FT_Face face_with(Fonts *fonts, Family *family, uint32_t code_point) {
    if (FT_Get_Char_Index(family->faces[0], code_point))
        return family->faces[0];
    FcResult result = FcResultNoMatch;
    if (!family->fallbacks)
        family->fallbacks = FcFontSort(fonts->config, family->wanted, FcFalse, NULL, &result);
    for (int i = 0; family->fallbacks && i < family->fallbacks->nfont; i++) {
        const FcPattern *source = family->fallbacks->fonts[i];
        FcCharSet *has = NULL;
        FcBool coloured = FcFalse;
        FcPatternGetBool(source, FC_COLOR, 0, &coloured);
        if (coloured || FcPatternGetCharSet(source, FC_CHARSET, 0, &has) != FcResultMatch ||
            !FcCharSetHasChar(has, code_point))
            continue;
        FT_Face face = open_face(fonts, family, source);
        if (face)
            return face;
    }
    return family->faces[0]; // which shows an empty box
}

static Character character(Fonts *fonts, uint32_t code_point, bool bold) {
    Family *family = &fonts->families[bold];
    Character *slot = &family->characters[code_point % CHARACTER_SLOTS];
    if (slot->code_point != code_point) {
        FT_Face face = face_with(fonts, family, code_point);
        const FT_UInt index = FT_Get_Char_Index(face, code_point);
        FT_Fixed advance = 0;
        FT_Get_Advance(face, index, FT_LOAD_NO_SCALE, &advance);
        *slot = (Character){code_point, face, index, (float)advance / (float)face->units_per_EM};
    }
    return *slot;
}

static float advance_em(void *fonts, uint32_t code_point, bool bold) {
    return character(fonts, code_point, bold).advance_em;
}

Ruler fonts_ruler(Fonts *fonts) {
    return (Ruler){advance_em, fonts};
}

typedef struct {
    int size_px, count;
    bool bold;
    float advance;
    Glyph glyphs[MAX_GLYPHS];
} Run;

static void lay_out_plainly(Fonts *fonts, const uint32_t *text, int length, Run *run) {
    for (; run->count < length; run->count++) {
        const Character found = character(fonts, text[run->count], run->bold);
        run->glyphs[run->count] = (Glyph){found.face, found.index, {run->advance, 0}};
        run->advance += found.advance_em * (float)run->size_px;
    }
}

static bool shape(Fonts *fonts, raqm_t *shaper, const uint32_t *text, int length, Run *run) {
    if (!raqm_set_text(shaper, text, (size_t)length))
        return false;
    FT_Face face = NULL;
    for (int i = 0; i < length; i++) {
        // Marks and joiners must stay in the face of the letter before them.
        if (!face || utf8proc_charwidth((utf8proc_int32_t)text[i]) > 0 ||
            !FT_Get_Char_Index(face, text[i]))
            face = character(fonts, text[i], run->bold).face;
        if (face->size->metrics.y_ppem != run->size_px)
            FT_Set_Pixel_Sizes(face, 0, (FT_UInt)run->size_px);
        raqm_set_freetype_face_range(shaper, face, (size_t)i, 1);
    }
    raqm_set_freetype_load_flags(shaper, FT_LOAD_NO_HINTING | FT_LOAD_NO_BITMAP);
    size_t count = 0;
    const raqm_glyph_t *glyphs = raqm_layout(shaper) ? raqm_get_glyphs(shaper, &count) : NULL;
    for (; glyphs && run->count < min_int((int)count, MAX_GLYPHS); run->count++) {
        const raqm_glyph_t *glyph = &glyphs[run->count];
        const Vec2 at = {run->advance + (float)glyph->x_offset / 64, (float)-glyph->y_offset / 64};
        run->glyphs[run->count] = (Glyph){glyph->ftface, glyph->index, at};
        run->advance += (float)glyph->x_advance / 64;
    }
    return glyphs != NULL;
}

static void lay_out(Fonts *fonts, const char *text, Run *run) {
    uint32_t code_points[MAX_GLYPHS];
    int length = 0;
    bool latin = true; // it needs no shaping, which would make a panel slow to open
    for (; length < MAX_GLYPHS && (code_points[length] = text_next(&text)); length++)
        latin = latin && code_points[length] < 0x300;
    raqm_t *shaper = latin ? NULL : raqm_create();
    if (!shaper || !shape(fonts, shaper, code_points, length, run))
        lay_out_plainly(fonts, code_points, length, run);
    raqm_destroy(shaper);
}

static void rasterise(Bitmap *bitmap) {
    FT_Face face = bitmap->face;
    FT_GlyphSlot slot = face->glyph;
    if (face->size->metrics.y_ppem != bitmap->size_px)
        FT_Set_Pixel_Sizes(face, 0, (FT_UInt)bitmap->size_px);
    if (FT_Load_Glyph(face, bitmap->index, FT_LOAD_TARGET_LIGHT | FT_LOAD_NO_BITMAP) ||
        slot->format != FT_GLYPH_FORMAT_OUTLINE)
        return;
    FT_Outline_Translate(&slot->outline, 64 * bitmap->phase / PHASES, 0);
    if (FT_Render_Glyph(slot, FT_RENDER_MODE_NORMAL) || !slot->bitmap.buffer)
        return;
    bitmap->left = slot->bitmap_left;
    bitmap->top = -slot->bitmap_top;
    bitmap->width = (int)slot->bitmap.width;
    bitmap->height = (int)slot->bitmap.rows;
    bitmap->cover = allocate(slot->bitmap.rows, slot->bitmap.width);
    for (ptrdiff_t y = 0; y < bitmap->height; y++)
        memcpy(bitmap->cover + y * bitmap->width, slot->bitmap.buffer + y * slot->bitmap.pitch,
               slot->bitmap.width);
}

// The glyph's picture, moved to where it stands in the line. Good until the next call.
static Bitmap placed_bitmap(Fonts *fonts, const Glyph *glyph, int size_px) {
    const float thirds = roundf(glyph->at.x * PHASES), whole = floorf(thirds / PHASES);
    const int phase = (int)(thirds - whole * PHASES);
    const size_t hash = (uintptr_t)glyph->face / 16 + (size_t)size_px * 389 +
                        (size_t)glyph->index * PHASES + (size_t)phase;
    Bitmap *slot = &fonts->bitmaps[hash % BITMAP_SLOTS];
    if (slot->face != glyph->face || slot->index != glyph->index || slot->size_px != size_px ||
        slot->phase != phase) {
        free(slot->cover);
        *slot = (Bitmap){glyph->face, glyph->index, size_px, .phase = phase};
        rasterise(slot);
    }
    Bitmap placed = *slot;
    placed.left += (int)whole;
    placed.top += (int)lroundf(glyph->at.y);
    return placed;
}

static void stamp(uint8_t *cover, const Lettering *line, const Bitmap *glyph) {
    const int first_x = max_int(glyph->left, line->left), first_y = max_int(glyph->top, line->top);
    const int end_x = min_int(glyph->left + glyph->width, line->left + line->width);
    const int end_y = min_int(glyph->top + glyph->height, line->top + line->height);
    for (int y = first_y; y < end_y; y++)
        for (int x = first_x; x < end_x; x++) {
            uint8_t *pixel = &cover[(y - line->top) * line->width + x - line->left];
            const int added = glyph->cover[(y - glyph->top) * glyph->width + x - glyph->left];
            *pixel = (uint8_t)min_int(*pixel + added, UINT8_MAX);
        }
}

Lettering fonts_letter(Fonts *fonts, const char *text, int size_px, bool bold) {
    Run run = {.size_px = size_px, .bold = bold};
    lay_out(fonts, text, &run);
    int left = INT_MAX, top = INT_MAX, right = INT_MIN, bottom = INT_MIN;
    for (int i = 0; i < run.count; i++) {
        const Bitmap glyph = placed_bitmap(fonts, &run.glyphs[i], size_px);
        if (!glyph.cover)
            continue;
        left = min_int(left, glyph.left);
        top = min_int(top, glyph.top);
        right = max_int(right, glyph.left + glyph.width);
        bottom = max_int(bottom, glyph.top + glyph.height);
    }
    // A tower of combining marks is cut off before it reaches the neighbouring lines.
    top = max_int(top, -size_px * 5 / 4);
    bottom = min_int(bottom, size_px / 2);
    if (right <= left || bottom <= top)
        return (Lettering){.advance = run.advance};

    free(fonts->cover);
    fonts->cover = allocate((size_t)(right - left), (size_t)(bottom - top));
    const Lettering line = {right - left, bottom - top, left, top, run.advance, fonts->cover};
    for (int i = 0; i < run.count; i++) {
        const Bitmap glyph = placed_bitmap(fonts, &run.glyphs[i], size_px);
        if (glyph.cover)
            stamp(fonts->cover, &line, &glyph);
    }
    return line;
}
