// support/gadgets.h: the phones, tablets and windows that screens are measured on.
#ifndef BZ_SUPPORT_GADGETS_H
#define BZ_SUPPORT_GADGETS_H
#include "support/pilot.h"

// What a browser runs on. Lengths are in CSS pixels.
typedef struct {
    const char *name;
    int width, height;
    bool touch;
    float density, top, sides, bottom;
} Gadget;

extern const Gadget gadgets[];
extern const int gadget_count;

// NULL if there is none of that name.
const Gadget *gadget_find(const char *name);
void gadget_use(const Gadget *gadget, Pilot *pilot);
#endif
