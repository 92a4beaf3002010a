// view/viewpoint.h: decides where the camera is: in a tank, on a missile, by a wreck or overhead.
#ifndef BZ_VIEW_VIEWPOINT_H
#define BZ_VIEW_VIEWPOINT_H
#include "peer/snapshot.h"
#include "view/camera.h"
#include "view/ui/layout.h"

#define VIEWPOINT_BINOCULAR_POWER 7

typedef enum {
    VANTAGE_TANK,
    VANTAGE_MISSILE,
    VANTAGE_WRECK,
    VANTAGE_FREE, // a viewer's imaginary tank, or the free camera of a replay
    VANTAGE_MAP,
    VANTAGE_TOUR, // before the first spawn
} Vantage;

// All zero is a player's own view.
typedef struct {
    bool binoculars, map;
    float magnified;   // from 0 to 1, as the binoculars come up
    PlayerId followed; // whose tank a viewer rides in; 0 for none
    Pose free_pose;    // of a replay's free camera
    float free_rise_m; // above a cockpit's height
    Event death;       // the subject's last, until it spawns again; all zero if there is none
    float dead_s, clock_s;
} Viewpoint;

// Whether this player only looks on: view-only, or at a replay.
bool viewpoint_watching(const Snapshot *snapshot);
// The player whom the cockpit's instruments belong to.
const Player *viewpoint_subject(const Viewpoint *viewpoint, const Snapshot *snapshot);
Vantage viewpoint_vantage(const Viewpoint *viewpoint, const Snapshot *snapshot);
// Where the subject, or the free camera, stands between ticks.
Pose viewpoint_pose(const Viewpoint *viewpoint, const Snapshot *snapshot);
// The guided missile that the subject steers, or NULL.
const Missile *viewpoint_missile(const Viewpoint *viewpoint, const Snapshot *snapshot);
Camera viewpoint_camera(const Viewpoint *viewpoint, const Snapshot *snapshot, const Layout *layout);

// Moves to the next player's tank, in a fixed order. False if there is none.
bool viewpoint_follow_next(Viewpoint *viewpoint, const Snapshot *snapshot);
// Steps out of the followed tank, and leaves the free camera behind it.
void viewpoint_leave_tank(Viewpoint *viewpoint, const Snapshot *snapshot);
// Flies a replay's free camera. `rise` runs from -1 to 1.
void viewpoint_fly(Viewpoint *viewpoint, const World *world, TankCommand drive, float rise,
                   float elapsed_s);

void viewpoint_note(Viewpoint *viewpoint, const Event *event, const Snapshot *snapshot);
void viewpoint_advance(Viewpoint *viewpoint, const Snapshot *snapshot, float elapsed_s);

static inline bool snapshot_paused(const Snapshot *snapshot) {
    return (snapshot->mode == MODE_SOLO && snapshot->solo.paused) ||
           (snapshot->mode == MODE_REPLAY && snapshot->replay.paused);
}
#endif
