// view/stage/theme.h: the looks that an arena may have. A theme is a row of theme.c, and a file
// of data in view/themes.
#ifndef BZ_VIEW_STAGE_THEME_H
#define BZ_VIEW_STAGE_THEME_H
#include "view/themes/look.h"

// Enough to draw a plan or a button that is known for its theme. Each colour is 0xRRGGBB.
typedef struct {
    uint32_t sky, ground, obstacle;
} Swatch;

typedef struct {
    const char *name;  // in arena files
    const char *title; // for tr()
    Swatch swatch;
    const Look *look;
} Theme;

// The first is the usual one.
extern const Theme themes[];
extern const int theme_count;

// By its name, in any letter case. An empty or unknown name gives the usual theme.
const Theme *theme_find(const char *name);
#endif
