// view/themes/look.h: all that makes one theme's picture. It is data, which view/stage paints.
// Every uint32_t is a colour, 0xRRGGBB. What is left at zero is left out of the picture.
#ifndef BZ_VIEW_THEMES_LOOK_H
#define BZ_VIEW_THEMES_LOOK_H
#include "view/stage/colour.h"

enum { SKY_STOPS = 7, SKY_MAX_ORBS = 3, SKY_MAX_RANGES = 3 };
enum { MATERIAL_MAX_COLOURS = 4, DESIGN_MAX_STOREYS = 8 };

// The colours of the air, and the light that comes through it.
typedef struct {
    uint32_t sunward[SKY_STOPS], away[SKY_STOPS]; // from the horizon up
    uint32_t sun, cloud, ridge_lit, ridge_shaded;
    Colour sunlight, skylight;
} Weather;

// A sun or a moon. A place in the sky is a heading and an elevation, in degrees from below the sun.
typedef struct {
    Vec2 place;
    float radius_deg;
    float top, bottom; // how strongly it shows through the air
    Vec2 halo_deg;
    Colour halo;
} Orb;

// A world with seas, land and clouds.
typedef struct {
    Vec2 place;
    float radius_deg;
    uint32_t sea, land;
} Planet;

typedef enum { RANGE_PEAKS, RANGE_ALPS, RANGE_MESAS, RANGE_HILLS, RANGE_TOWERS } RangeShape;

// A ring of things along the horizon.
typedef struct {
    RangeShape shape;
    int count;
    float height_deg, width_deg;
    float strength; // how clearly its tops show through the air
} Range;

typedef struct {
    Orb orbs[SKY_MAX_ORBS];
    Planet planet;
    int stars;
    float lowest_star_deg;
    int cloud_banks, searchlights, snowflakes;
    Range ranges[SKY_MAX_RANGES]; // the furthest first
} Sky;

// A patch of road, mud, ice or water: its own colour, its verge's, and those of the marks on it.
typedef struct {
    uint32_t fill, rim, light, dark;
} Surfacing;

typedef struct {
    const char *shader; // draws its markings
    uint32_t colour, shadow;
    uint32_t pad; // of a base
    uint32_t dust, rut;
    uint32_t pebble;
    float pebble_m;                  // the radius of the largest
    Surfacing patches[GROUND_KINDS]; // but for GROUND_PLAIN
} Land;

typedef struct {
    uint32_t colours[MATERIAL_MAX_COLOURS]; // each obstacle takes one of them
    float glow, joints, windows;            // as in a Finish
} Material;

// An obstacle is a stack of storeys that stand on a plinth as high as a missile flies. Each storey
// runs from the top of the last to `top`, a share of the height above the plinth, while its size
// goes from `from` to `to`, as shares of the outline. Trim is left out in the distance, and the
// storey below takes its place.
typedef struct {
    float top, from, to;
    const Material *material;
    bool trim;
} Storey;

typedef enum {
    ORNAMENT_NONE,
    ORNAMENT_BATTLEMENTS, // from the last storey up to the full height
    ORNAMENT_CRYSTALS,    // of the same material as the whole, and tipped with `ornate`
    ORNAMENT_BEACON,      // a light that winks above the top
} Ornament;

typedef struct Design {
    Storey storeys[DESIGN_MAX_STOREYS + 1];
    Storey whole;           // its shadow, and all that is seen of it from far off
    Storey spire;           // more shadow, above the whole
    const Material *roof;   // of what lies level, if not the storey's own
    const Material *coping; // marks the edge of a flat top
    Ornament ornament;
    const Material *ornate;
    // Where tanks jump, an obstacle that has a roof must end in a flat one, as large as its outline
    // and at its full height. A design that does not names another to take its place.
    const struct Design *walkable;
} Design;

typedef struct {
    Weather weather;
    float haze_distance_m;   // a thing so far away is half lost in the haze
    float shadow_per_height; // how long a shadow is
    Sky sky;
    Land land;
    const char *facade_shader; // draws windows or outlines; NULL if nothing has either
    bool outlined;             // every solid face is dark, with edges that glow
    uint32_t field, pylon;     // the force field, and its posts
    Design designs[OBSTACLE_KINDS];
} Look;

extern const Look look_desert, look_snow, look_night, look_moon, look_vector;
#endif
