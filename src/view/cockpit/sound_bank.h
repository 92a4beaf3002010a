// view/cockpit/sound_bank.h: every sound that there is, and a cue to start one.
#ifndef BZ_VIEW_COCKPIT_SOUND_BANK_H
#define BZ_VIEW_COCKPIT_SOUND_BANK_H
#include "base/vec.h"
#include "rules/pickup.h"

#include <stdbool.h>

typedef enum {
    // The ten of bz(6D).
    SOUND_BUMP,
    SOUND_EXPLOSION,
    SOUND_FIRE,
    SOUND_FLAG_GRABBED,
    SOUND_FLAG_LOST,
    SOUND_FLAG_WON,
    SOUND_MINE_DROP,
    SOUND_MINE_PICK_UP,
    SOUND_POP,
    SOUND_PAUSE,

    SOUND_COUNT,
    SOUND_GO,
    SOUND_STREAK,
    SOUND_LEAD_TAKEN,
    SOUND_LEAD_LOST,
    SOUND_FLAG_TAKEN,
    SOUND_ROUND_WON,
    SOUND_ROUND_LOST,
    SOUND_RABBIT,
    SOUND_HILL_MOVED,
    SOUND_HILL_HELD,
    SOUND_FIELD_CLOSES,
    SOUND_OUTSIDE,
    SOUND_JUMP,
    SOUND_LAND,
    SOUND_TELEPORT,
    SOUND_PARRY,
    SOUND_PICKUP_END,

    SOUND_TAKE_RAPID,
    SOUND_TAKE_LASER,
    SOUND_TAKE_SHOCK,
    SOUND_TAKE_SHIELD,
    SOUND_TAKE_CLOAK,
    SOUND_TAKE_SPEED,
    SOUND_TAKE_PIERCE,
    SOUND_TAKE_SPREAD,
    SOUND_TAKE_HOMING,
    SOUND_TAKE_BOUNCE,
    SOUND_TAKE_WINGS,
    SOUND_TAKE_TINY,
    SOUND_TAKE_RAM,
    SOUND_FIRE_RAPID,
    SOUND_FIRE_LASER,
    SOUND_FIRE_SHOCK,
    SOUND_FIRE_PIERCE,
    SOUND_FIRE_SPREAD,
    SOUND_FIRE_HOMING,
    SOUND_FIRE_BOUNCE,
} Sound;
enum { SOUNDS_CLASSIC = SOUND_PAUSE + 1, SOUNDS = SOUND_FIRE_BOUNCE + 1 };
// The names of the files, without ".aiff".
extern const char *const sound_names[SOUNDS];

typedef struct {
    Sound take, fire;
} PickupSounds;
extern const PickupSounds pickup_sounds[PICKUP_KINDS];

// One sound to start.
typedef struct {
    Sound sound;
    bool placed; // it comes from `at`; otherwise it sounds inside the cockpit
    Vec2 at;
    float gain;  // from 0 to 1, with the distance allowed for
    float pitch; // 1 is as recorded
} Cue;
#endif
