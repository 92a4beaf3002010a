// view/stage/camera.h: where the world is seen from. z is up.
#ifndef BZ_VIEW_STAGE_CAMERA_H
#define BZ_VIEW_STAGE_CAMERA_H
#include "rules/missile.h"
#include "view/stage/space.h"

#define CAMERA_COCKPIT_HEIGHT_M 3.4f

// A cockpit shrinks half as much as its tank, so that the driver still looks down on the shots.
static inline float camera_cockpit_scale(float tank_scale) {
    return (1 + tank_scale) / 2;
}

// A cockpit's nose is up as it rises and down as it falls, which shows where it will land.
static inline float camera_jump_pitch_rad(const Tank *tank) {
    return fmaxf(fminf(0.003f * tank->climb_mps, 0.06f), -0.06f);
}

// From a height it also looks down a little, or the gun would hide the foes below.
static inline float camera_stoop_rad(float z_m) {
    return fminf(0.006f * z_m, 0.1f);
}

// The share of the way that a tank's pitch or size goes to its goal in so long.
static inline float camera_ease(float elapsed_s) {
    return 1 - expf(-10 * elapsed_s);
}

typedef struct {
    Pose pose;
    float height_m;
    float pitch_rad; // 0 is level, and -pi/2 looks straight down
    float fov_rad;   // from the bottom of the picture to its top
    int width_px, height_px;
    float raise;     // the line of sight lies this share of the height above the picture's centre
    int covered_px;  // so many rows at the bottom lie behind the dashboard, and are not drawn
    PlayerId inside; // the tank that the camera sits in, of which only the gun shows; or 0
    PlayerId riding; // the owner of the guided missile that it rides, under a red sky; or 0
} Camera;

// It has no pixel to draw.
static inline bool camera_is_blind(const Camera *camera) {
    return camera->width_px <= 0 || camera->height_px <= camera->covered_px;
}

// A camera in the form that sums want. A point `d` metres ahead and `r` to the right lands
// focal_px * r / d pixels to the right of the line of sight.
typedef struct {
    vec3s eye, ahead, right, up;
    float focal_px;
    Vec2 sight_px; // where the line of sight meets the picture, from the top left
} Lens;

Lens camera_lens(const Camera *camera);

// Where a point `height_m` above the ground lands, in pixels from the top left. False if it is
// behind the camera.
bool camera_project(const Camera *camera, Vec2 at, float height_m, Vec2 *out_px);
#endif
