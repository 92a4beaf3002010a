// view/stage/colour.h: sums with colours.
#ifndef BZ_VIEW_STAGE_COLOUR_H
#define BZ_VIEW_STAGE_COLOUR_H
#include "base/util.h"
#include "view/stage/palette.h"

// 1 is the brightest that the screen shows; light may be brighter.
typedef struct {
    float r, g, b;
} Colour;

typedef struct {
    uint8_t r, g, b, a;
} Rgba;

static inline Colour colour_of(uint32_t rrggbb) {
    return (Colour){(float)(rrggbb >> 16 & 255) / 255, (float)(rrggbb >> 8 & 255) / 255,
                    (float)(rrggbb & 255) / 255};
}

static inline Colour colour_scale(Colour c, float factor) {
    return (Colour){c.r * factor, c.g * factor, c.b * factor};
}

static inline Colour colour_add(Colour c, Colour more, float share) {
    return (Colour){c.r + more.r * share, c.g + more.g * share, c.b + more.b * share};
}

static inline Colour colour_mix(Colour a, Colour b, float share) {
    return colour_add(colour_scale(a, 1 - share), b, share);
}

static inline Colour colour_under(Colour paint, Colour light) {
    return (Colour){paint.r * light.r, paint.g * light.g, paint.b * light.b};
}

// The colour at `share`, from 0 to 1, along evenly spaced stops.
static inline Colour colour_ramp(const uint32_t *stops, int count, float share) {
    const float place = clamp_float(share, 0, 1) * (float)(count - 1);
    const int first = min_int((int)place, count - 2);
    return colour_mix(colour_of(stops[first]), colour_of(stops[first + 1]), place - (float)first);
}

static inline uint8_t colour_byte(float value) {
    return (uint8_t)(clamp_float(value, 0, 1) * 255 + 0.5f);
}

static inline Rgba colour_pack(Colour c, float alpha) {
    return (Rgba){colour_byte(c.r), colour_byte(c.g), colour_byte(c.b), colour_byte(alpha)};
}

// For the blended layers: a veil hides what is behind it, and a light mostly adds to it.
static inline Rgba colour_veil(Colour c, float strength) {
    return colour_pack(colour_scale(c, strength), strength);
}

static inline Rgba colour_light(Colour c, float strength) {
    return colour_pack(colour_scale(c, strength), strength * 0.45f);
}
#endif
