// view/stage/painter.h: adds shapes to a scene. It drops what faces away, and does the lighting and
// the haze, so that the shaders have next to nothing left to do for each pixel.
#ifndef BZ_VIEW_STAGE_PAINTER_H
#define BZ_VIEW_STAGE_PAINTER_H
#include "view/stage/cover.h"
#include "view/stage/frame.h"
#include "view/stage/polygon.h"
#include "view/stage/stage.h"
#include "view/themes/look.h"

enum { PAINTER_MAX_LAMPS = 4 };

// In the north-west, so that it dazzles neither base more than the other.
#define SUN_HEADING_RAD RADIANS(135)
#define SUN vec_from_angle(SUN_HEADING_RAD)

// 1 towards the sun and 0 away from it, for a direction of length 1.
static inline float sunward_share(Vec2 direction) {
    const float share = 0.5f + 0.5f * vec_dot(direction, SUN);
    return share * share * share;
}

// A patch of ground that is in view.
typedef struct {
    GroundKind kind;
    Vec2 at, along; // `along` has length 1, and runs its longer way
    Vec2 half_m;    // along and across
    Vec2 corners[4];
    Colour shadow; // what a shadow on it looks like
} Lot;

// How far along and across a point lies from its middle.
static inline Vec2 lot_place(const Lot *lot, Vec2 point) {
    const Vec2 offset = vec_sub(point, lot->at);
    return (Vec2){vec_dot(offset, lot->along), vec_cross(lot->along, offset)};
}

static inline bool lot_covers(const Lot *lot, Vec2 point, float margin_m) {
    const Vec2 place = lot_place(lot, point);
    return fabsf(place.x) < lot->half_m.x + margin_m && fabsf(place.y) < lot->half_m.y + margin_m;
}

typedef struct {
    vec3s at;
    Colour light;
    float reach_m;
} Lamp;

typedef struct {
    Scene *scene;
    Lens lens;
    vec3s bounds[4]; // the inward normals of the four sides of the view
    Covers covers;   // nothing is painted behind them
    const Look *look;
    const Weather *weather; // the look's, or the red one that is seen from a guided missile
    Colour ground, shadow;  // in that weather
    Colour dust, rut;       // what tracks throw up from this ground, and what they leave in it
    StageOptions options;
    double time_s;
    bool crowded; // only the nearest few of each kind of thing are drawn in full
    int lamp_count;
    Lamp lamps[PAINTER_MAX_LAMPS];
    int lot_count;
    Lot lots[ARENA_MAX_PATCHES];
} Painter;

// What a surface is like. With only a colour it is matt and opaque.
typedef struct {
    Colour colour;
    float glow;    // the share of its colour that needs no light
    float heart;   // fire is the hotter where it is seen the deepest
    float joints;  // how strongly its masonry shows
    float windows; // how brightly they are lit, in a theme whose facades have them
    float clear;   // how much shows through it
} Finish;

// One of many things in view.
typedef struct {
    int index;
    float pixel_m; // or any other measure that grows with distance
} Visible;

// Puts the nearest first: they deserve the most detail, and what they hide is then never shaded.
void visible_sort(Visible *visible, int count);

// Empties the scene, and sets it up for a camera.
Painter painter_begin(Scene *scene, const Camera *camera, const Look *look, double time_s,
                      StageOptions options);
// Finishes the scene. Until then, what is painted on the ground covers what was painted before.
const Scene *painter_end(Painter *painter);
// Lights what is painted afterwards. Only the lamps that look largest are kept.
void painter_lamp(Painter *painter, Lamp lamp);

// The radius of a sphere in pixels, or 0 if it is out of view.
float painter_size_px(const Painter *painter, vec3s centre, float radius_m);
// The same for a thing on the ground together with its shadow.
float painter_size_with_shadow_px(const Painter *painter, Vec2 at, float radius_m, float height_m);
// How many metres one pixel covers at a point.
float painter_pixel_m(const Painter *painter, vec3s at);
// Goes from 0 to 1 so many times a second; and a sine that does so, shifted by `phase` periods.
float painter_cycle(const Painter *painter, double hertz);
float painter_wave(const Painter *painter, double hertz, float phase);

// A colour as it looks from so far away.
static inline Colour painter_hazed(const Painter *painter, Colour colour, vec3s at) {
    const float distance_m = glms_vec3_distance(at, painter->lens.eye);
    return colour_mix(colour, painter->scene->haze,
                      distance_m / (distance_m + painter->scene->haze_distance_m));
}

// A convex polygon as it is, whichever way it faces. A layer that is full takes no more.
void paint_polygon(Painter *painter, LayerKind layer, const Vertex *corners, int count);
// The same with its edges drawn in its corners' colours, and `fill` as much of them between.
void paint_outlined(Painter *painter, LayerKind layer, const Vertex *corners, int count,
                    float fill);
// A flat convex face, anticlockwise as seen from outside. `uv` places its masonry or windows;
// with NULL the courses lie level.
void paint_face(Painter *painter, const vec3s *corners, const Vec2 *uv, int count, Finish finish);
// The sides between two rings, which run anticlockwise as seen from beyond `high`.
void paint_band(Painter *painter, const vec3s *low, const vec3s *high, int count, Finish finish);
// The same with both ends closed.
void paint_solid(Painter *painter, const vec3s *low, const vec3s *high, int count, Finish finish);
// The sides between a ring and a point above it.
void paint_spike(Painter *painter, const vec3s *ring, int count, vec3s tip, Finish finish);

// A convex polygon of flat colour on the ground.
void paint_ground(Painter *painter, const Vec2 *corners, int count, Colour colour, float markings);
#endif
