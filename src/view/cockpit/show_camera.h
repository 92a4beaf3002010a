// view/cockpit/show_camera.h: a camera that needs no hands. It cuts to the best story, from a place
// that has a clear view of it, stays for the explosion, and now and then takes in the whole fight.
#ifndef BZ_VIEW_COCKPIT_SHOW_CAMERA_H
#define BZ_VIEW_COCKPIT_SHOW_CAMERA_H
#include "session/snapshot.h"
#include "view/cockpit/story.h"
#include "view/stage/camera.h"

typedef enum {
    SHOT_NONE,
    SHOT_SHOULDER, // past the star to a distant foe
    SHOT_PAIR,     // both, from the side
    SHOT_CHASE,    // one tank on its way
    SHOT_CRANE,    // round the star, from high up
    SHOT_FIELD,    // round the arena, with nobody in it
} ShotKind;

// Where the camera stands, from what it looks at.
typedef struct {
    Vec2 focus;
    float heading_rad, back_m, height_m, zoom;
    float floor_m; // the focus and the camera are both so much higher
} Framing;

// Where a tank was destroyed, for as long as its smoke would hide things.
typedef struct {
    Vec2 at;
    float left_s;
} Smoke;

typedef struct {
    int count; // of all there ever were
    Smoke latest[8];
} Smokes;

// All zero has yet to begin.
typedef struct {
    ShotKind kind;
    Story story;
    Pose star; // these two stay where a tank was destroyed
    Vec2 foe_at;
    float star_z_m, foe_z_m;
    bool warped;           // the star has just been through a teleporter
    bool wrecked[2];       // the star, and the foe
    float swing_rad, lift; // from the usual side and height of such a shot
    Framing framing;
    Smokes smokes;
    int cuts;
    float age_s, wreck_s, blind_s, review_s;
} ShowCamera;

void show_camera_note(ShowCamera *show, const Event *event);
void show_camera_advance(ShowCamera *show, const Snapshot *snapshot, float elapsed_s);
// Places a camera whose picture and field of view are set. The action stands `across` of the way
// from the middle of the picture to its right edge.
void show_camera_place(const ShowCamera *show, float across, Camera *camera);
#endif
