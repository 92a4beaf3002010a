// view/stage/tanks.h: paints one tank, or one piece of it.
#ifndef BZ_VIEW_STAGE_TANKS_H
#define BZ_VIEW_STAGE_TANKS_H
#include "view/stage/painter.h"
#include "view/stage/tank_model.h"

#define TANK_MUZZLE_M 5.5f // ahead of its centre
#define TRACK_LINK_M 0.5f

// A tank as it looks at one moment.
typedef struct {
    TankKind kind;
    Team team;
    Pose pose;
    bool ghost;
    float rolled_m[2]; // by the left track and the right
    float recoil;      // from 0 to 1
    float rock_rad;    // nose up, from a shot or a change of speed
    float arrival;     // from 0 as it appears to 1
    const Emblem *emblem;
} Figure;

// `most` limits the detail, where there is a crowd.
void paint_tank(Painter *painter, const Figure *figure, Detail most);
// What the driver sees of it: the gun and the shadow.
void paint_own_tank(Painter *painter, const Figure *figure);

Finish tank_finish(Coat coat, Team team);
Detail tank_detail(float size_px);
#endif
