// robot/helm.h: from a wanted heading and speed to the two tracks, smoothly and without overshoot.
#ifndef BZ_ROBOT_HELM_H
#define BZ_ROBOT_HELM_H
#include "rules/tank.h"

typedef struct {
    float heading_rad;
    float swing_rad_s; // how fast that heading is itself moving
    float throttle;    // from -1 to 1; turning has first call on the tracks
} Helm;

// Heads for a point, and slows for a sharp turn. It backs there if it may and that is quicker.
Helm helm_towards(const Tank *tank, Vec2 point, float throttle, bool may_reverse);
// From a standstill to full speed, on the ground that it is on.
float helm_response_s(const Tank *tank, const Rules *rules);
TankCommand helm_command(const Tank *tank, Helm helm, const Rules *rules);
// Roughly where the helm will have brought the tank after a time, on open ground.
Pose helm_foresee(Tank tank, Helm helm, const Rules *rules, float time_s);
#endif
