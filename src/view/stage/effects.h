// view/stage/effects.h: what events look like. An effect holds no particles: each frame is worked
// out afresh from its age and its seed, so it looks the same at any frame rate.
#ifndef BZ_VIEW_STAGE_EFFECTS_H
#define BZ_VIEW_STAGE_EFFECTS_H
#include "base/random.h"
#include "view/stage/beams.h"

enum { EFFECTS_MAX = 512 };

typedef enum {
    EFFECT_NONE,
    EFFECT_MUZZLE,
    EFFECT_SPAWN,
    EFFECT_IMPACT,
    EFFECT_DUST,
    EFFECT_FLARE,
    EFFECT_RIPPLE,
    EFFECT_BLAST,
    EFFECT_WRECK,
    EFFECT_JUMP,
    EFFECT_LAND,
    EFFECT_WARP,
    EFFECT_SHOT_WARP,
    EFFECT_GAIN,
    EFFECT_PARRY,
} EffectKind;

typedef struct {
    EffectKind kind;
    double born_s;
    Random seed;
    Pose pose;
    float z_m;
    PlayerId player, origin;
    Team team;
    TankKind tank;
    PickupKind pickup;
    float radius_m;
} Effect;

// All zero is none. When it is full, a new one takes the place of the one nearest to its end; or in
// a crowd, of one that is old and far off.
typedef struct {
    Effect list[EFFECTS_MAX];
    Beams beams;
    Random random;
    bool crowded; // these two as of the last frame
    Vec2 eye;
} Effects;

void effects_note(Effects *effects, const Event *event, double time_s);
// Moves on to the painter's time, and lets their fires light whatever is painted afterwards.
void effects_follow(Effects *effects, Painter *painter, const Snapshot *snapshot);
void paint_effects(Painter *painter, const Effects *effects, const Snapshot *snapshot);
#endif
