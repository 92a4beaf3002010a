// view/cockpit/show_camera.h: a camera that finds a fight by itself. It trails the tank that is
// closest to an enemy, stays for the explosion, and cuts to the next.
#ifndef BZ_VIEW_COCKPIT_SHOW_CAMERA_H
#define BZ_VIEW_COCKPIT_SHOW_CAMERA_H
#include "session/snapshot.h"
#include "view/stage/camera.h"

// All zero has yet to find a tank.
typedef struct {
    PlayerId star;
    Pose aim; // where the star is, and the way to its enemy
    float back_m;
    float left_s; // of this shot
} ShowCamera;

void show_camera_advance(ShowCamera *show, const Snapshot *snapshot, float elapsed_s);
// Places a camera whose picture and field of view are set. The star stands `across` of the way from
// the middle of the picture to its right edge.
void show_camera_place(const ShowCamera *show, float across, Camera *camera);
#endif
