// view/cockpit/sound.h: decides what is heard. Each frame:
//
//     sound_hear(&soundscape, &event, snapshot);       for each event
//     sound_listen(&soundscape, snapshot, &camera);    before or after the events
//     audio_play(audio, &soundscape, muted ? 0 : volume);
#ifndef BZ_VIEW_COCKPIT_SOUND_H
#define BZ_VIEW_COCKPIT_SOUND_H
#include "base/random.h"
#include "session/snapshot.h"
#include "view/stage/camera.h"

typedef enum {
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
} Sound;
enum { SOUNDS = 10, CUES_MAX = 16 };
// The names of the files, without ".aiff".
extern const char *const sound_names[SOUNDS];

// One sound to start.
typedef struct {
    Sound sound;
    bool placed; // it comes from `at`; otherwise it sounds inside the cockpit
    Vec2 at;
    float gain;  // from 0 to 1, with the distance allowed for
    float pitch; // 1 is as recorded
} Cue;

// The engine of the tank that the listener sits in.
typedef struct {
    float gain;    // 0 when there is none to hear
    float pitch;   // 1 is idling
    float balance; // towards the faster track, from -1 (left) to 1 (right)
} EngineNote;

// All zero is silence, and the state to start from.
typedef struct {
    Pose listener;
    EngineNote engine;
    bool restart; // what is playing belongs to another game
    int cue_count;
    Cue cues[CUES_MAX]; // these and `restart` wait here until audio_play takes them

    PlayerId inside; // whose tank the listener sits in
    bool hidden;
    float din; // how loud the field has lately been; it drowns what is much fainter
    bool bumped;
    int64_t din_ms, bumped_ms;
    Random random;
} Soundscape;

// Puts the listener at the camera, and tunes the engine. While the window is minimised, pass no
// camera: then only the flags and the pause reminder are heard.
void sound_listen(Soundscape *soundscape, const Snapshot *snapshot, const Camera *camera);

// Adds the event's cue, if it has one that would be heard.
void sound_hear(Soundscape *soundscape, const Event *event, const Snapshot *snapshot);
#endif
