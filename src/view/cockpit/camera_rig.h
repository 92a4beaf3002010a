// view/cockpit/camera_rig.h: decides where the camera is: in a tank, on a missile, by a wreck or
// overhead.
#ifndef BZ_VIEW_COCKPIT_CAMERA_RIG_H
#define BZ_VIEW_COCKPIT_CAMERA_RIG_H
#include "view/cockpit/show_camera.h"
#include "view/ui/layout.h"

#define RIG_BINOCULAR_POWER 7

typedef enum {
    CAMERA_TANK,
    CAMERA_MISSILE,
    CAMERA_WRECK,
    CAMERA_FREE, // a viewer's imaginary tank, or the free camera of a replay
    CAMERA_MAP,
    CAMERA_TOUR, // before the first spawn
    CAMERA_SHOW, // behind the front screen, on a projector, and for one who is out of the round
} CameraKind;

// All zero is a player's own view.
typedef struct {
    bool binoculars, map;
    float magnified;   // from 0 to 1, as the binoculars come up
    PlayerId followed; // whose tank a viewer rides in; 0 for none
    Pose free_pose;    // of a replay's free camera
    float free_rise_m; // above a cockpit's height
    Event death;       // the subject's last, until it spawns again; all zero if there is none
    float dead_s, clock_s;
    float pitch_rad; // of the subject's cockpit, in a jump
    float shrunk;    // the share of its size that a pick-up has taken
    float thump_s;   // what is left of a landing's jolt
    ShowCamera show;
} CameraRig;

// The player whom the cockpit's instruments belong to.
const Player *rig_subject(const CameraRig *rig, const Snapshot *snapshot);
CameraKind rig_camera_kind(const CameraRig *rig, const Snapshot *snapshot);
// Where the subject, or the free camera, stands between ticks.
Pose rig_pose(const CameraRig *rig, const Snapshot *snapshot);
// The guided missile that the subject steers, or NULL.
const Missile *rig_missile(const CameraRig *rig, const Snapshot *snapshot);
Camera rig_camera(const CameraRig *rig, const Snapshot *snapshot, const Layout *layout);

// Moves to the next player's tank, in a fixed order. False if there is none.
bool rig_follow_next(CameraRig *rig, const Snapshot *snapshot);
// Steps out of the followed tank, and leaves the free camera behind it.
void rig_leave_tank(CameraRig *rig, const Snapshot *snapshot);
// Flies a replay's free camera. `rise` runs from -1 to 1.
void rig_fly(CameraRig *rig, const World *world, TankCommand drive, float rise, float elapsed_s);

void rig_note(CameraRig *rig, const Event *event, const Snapshot *snapshot);
void rig_advance(CameraRig *rig, const Snapshot *snapshot, float elapsed_s);
#endif
