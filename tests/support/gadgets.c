#include "support/gadgets.h"

const Gadget gadgets[] = {
    {"small-upright", 360, 640, true, 2, 0, 0, 0},
    {"small-on-side", 640, 360, true, 2, 0, 0, 0},
    {"notch-upright", 390, 844, true, 2, 47, 0, 34},
    {"notch-on-side", 844, 390, true, 2, 0, 47, 21},
    {"under-a-bar", 740, 300, true, 2, 0, 0, 0},
    {"tablet-upright", 820, 1180, true, 2, 0, 0, 0},
    {"tablet-on-side", 1180, 820, true, 2, 0, 0, 0},
    {"small-window", 640, 480, false, 1, 0, 0, 0},
    {"laptop", 1366, 660, false, 1, 0, 0, 0},
};
const int gadget_count = COUNT(gadgets);

const Gadget *gadget_find(const char *name) {
    for (const Gadget *gadget = gadgets; gadget < gadgets + gadget_count; gadget++)
        if (strcmp(gadget->name, name) == 0)
            return gadget;
    return NULL;
}

void gadget_use(const Gadget *gadget, Pilot *pilot) {
    const float density = gadget->density;
    pilot->cockpit.glass = (Glass){gadget->touch,
                                   density,
                                   density * gadget->top,
                                   density * gadget->sides,
                                   density * gadget->bottom,
                                   density * gadget->sides};
    cockpit_resize(&pilot->cockpit, (int)density * gadget->width, (int)density * gadget->height);
}
