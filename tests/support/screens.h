// support/screens.h: every screen of bz, staged with as much text on it as it gets, in the language
// that is in use.
#ifndef BZ_SUPPORT_SCREENS_H
#define BZ_SUPPORT_SCREENS_H
#include "support/gadgets.h"

enum { SCREEN_WIDTH_PX = 640, SCREEN_HEIGHT_PX = 480 };

typedef struct {
    const char *name;
    const VisitKind *visit;
    Panel panel; // that it shows
    int variants;
    void (*stage)(Pilot *pilot, int variant);
    enum { ANYWHERE, NATIVE } place; // a browser never shows the second
} Screen;

extern const Screen screens[];
extern const int screen_count;

// One of the rule sets that come with the game.
void screen_use_rules(Pilot *pilot, const char *name);

// On that gadget, or with NULL in the smallest window. It has been drawn with the ruler. The caller
// destroys it.
Pilot *screen_stage(const Screen *screen, int variant, TextSize size, const Gadget *gadget,
                    Ruler ruler);
#endif
