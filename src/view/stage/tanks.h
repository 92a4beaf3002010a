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
    uint32_t livery;
    PickupKind pickup;
    const Arena *arena;
    Pose pose;
    float z_m, floor_m; // its own height, and that of what is under it
    float scale;
    float pitch_rad; // nose up, in a jump
    float speed;     // from -1 to 1
    Detail most;     // less where there is a crowd
    bool inside;     // the camera is, and sees only the gun and the shadow
    bool ghost, cloaked, guarded, rabbit;
    float rolled_m[2]; // by the left track and the right
    float recoil;      // from 0 to 1
    float rock_rad;    // nose up, from a shot or a change of speed
    float arrival;     // from 0 as it appears to 1
    const Emblem *emblem;
} Figure;

// Where its tracks are, at the size that it is drawn.
Frame figure_frame(const Painter *painter, const Figure *figure);
void paint_tank(Painter *painter, const Figure *figure);
// Its outline alone, flat and turned to the eye, for the back rows of a crowd.
void paint_cut_out(Painter *painter, const Figure *figure);
// A piece that is no part of its model.
void paint_fitting(Painter *painter, const Figure *figure, const Piece *piece);

// What a tank of this livery is painted with.
Colour tank_paint(uint32_t livery);
Finish tank_finish(Coat coat, Colour paint);
Detail tank_detail(float size_px);
#endif
