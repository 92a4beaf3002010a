// view/stage/scene.h: one frame as lists of triangles, already culled, lit and hazed.
#ifndef BZ_VIEW_STAGE_SCENE_H
#define BZ_VIEW_STAGE_SCENE_H
#include "logo/emblem.h"
#include "view/stage/camera.h"
#include "view/stage/colour.h"

enum { SCENE_MAX_LOGOS = 32, SCENE_MAX_VERTICES = 3 * 32768 }; // the second is for each layer

// In the order of drawing. Sky, ground and marks lie behind all else, each over what came before.
// Within the ground, though, the first triangle on a pixel keeps it, so that none is shaded twice.
typedef enum {
    LAYER_SKY,
    LAYER_SKYLINE, // as far off as the sky, and shaded as a facade
    LAYER_SOLID,
    LAYER_MASONRY, // solid, with joints at whole values of u and v; alpha is their strength
    LAYER_FACADE,  // solid, with the windows or the outlines of the theme's shader
    LAYER_GROUND,  // the shader adds the markings, as strongly as alpha says, and the haze
    LAYER_MARKS,   // blended like the glow
    LAYER_LOGOS,   // six vertices for each of Scene.logos
    LAYER_GLOW,    // alpha is premultiplied, and all fades out towards u * u + v * v = 1
} LayerKind;
enum { LAYERS = LAYER_GLOW + 1 };

typedef struct {
    vec3s at;
    Rgba colour;
    Vec2 uv;
} Vertex;

// Three vertices to a triangle.
typedef struct {
    Vertex *vertices;
    int count;
} Layer;

typedef struct {
    Camera camera;
    float near_m; // nothing nearer is drawn
    Colour haze;
    float haze_distance_m;                     // a thing so far away is half lost in the haze
    const char *ground_shader, *facade_shader; // the theme's; the second may be NULL
    bool indexed;
    Layer layers[LAYERS];
    int logo_count;
    const Emblem *logos[SCENE_MAX_LOGOS];
} Scene;
#endif
