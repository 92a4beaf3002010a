// view/cockpit/sound.h: decides what is heard. Each frame:
//
//     sound_hear(&soundscape, &event, snapshot);       for each event
//     sound_listen(&soundscape, snapshot, &camera);    before or after the events
//     audio_play(audio, &soundscape, muted ? 0 : volume);
#ifndef BZ_VIEW_COCKPIT_SOUND_H
#define BZ_VIEW_COCKPIT_SOUND_H
#include "base/random.h"
#include "session/snapshot.h"
#include "view/cockpit/sound_news.h"
#include "view/stage/camera.h"

enum { CUES_MAX = 16 };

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
    News news;
    Random random;
} Soundscape;

// Puts the listener at the camera, tunes the engine and cues the news. While the window is
// minimised, pass no camera: then only announcements are heard.
void sound_listen(Soundscape *soundscape, const Snapshot *snapshot, const Camera *camera);

// Adds the event's cue, if it has one that would be heard.
void sound_hear(Soundscape *soundscape, const Event *event, const Snapshot *snapshot);
#endif
