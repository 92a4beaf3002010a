// support/studio.h: stages a game by hand and photographs it with the real renderer.
#ifndef BZ_SUPPORT_STUDIO_H
#define BZ_SUPPORT_STUDIO_H
#include "gfx/offscreen.h"
#include "gfx/renderer.h"
#include "logo/pixels.h"
#include "view/stage/stage.h"

typedef struct {
    Offscreen *offscreen;
    Renderer *renderer;
    Stage *stage;
    Snapshot *snapshot;
    Camera camera;
    StageOptions options;
    double time_s;
} Studio;

// Ends the program with a message if there is no OpenGL.
Studio studio_open(int width_px, int height_px);
void studio_close(Studio *studio);

// An empty field of 480 m with no players, seen from a cockpit's height at its centre, facing east.
void studio_clear(Studio *studio);
// The first tank is the player's own.
Player *studio_tank(Studio *studio, TankKind kind, Team team, Pose pose);
Missile *studio_missile(Studio *studio, const Player *owner, float flown_m);
void studio_logo(Studio *studio, Player *player, const Emblem *emblem);
// An event of this kind that befalls a player where it stands.
Event studio_event(EventKind kind, const Player *player);

// Lets time pass: tanks drive on at their track speeds.
void studio_wait(Studio *studio, float duration_s);
const Scene *studio_build(Studio *studio);
// What has been drawn. The pixels are good until the next call.
Image studio_read(Studio *studio);
Image studio_shoot(Studio *studio);
#endif
