// synth/patch.h: a sound, described as a few layers of tone and noise.
#ifndef BZ_SYNTH_PATCH_H
#define BZ_SYNTH_PATCH_H
#include "view/cockpit/sound_bank.h"

enum { SYNTH_RATE_HZ = 16000, SYNTH_MAX_CHANNELS = 2, PATCH_LAYERS = 10 };

typedef enum {
    VOICE_NONE,
    VOICE_SINE,
    VOICE_METAL,   // a struck plate
    VOICE_CHIME,   // a struck bar
    VOICE_HORN,    // mellow brass
    VOICE_RUMBLE,  // noise below the frequency
    VOICE_HISS,    // noise about the frequency
    VOICE_CRACKLE, // scattered ticks about the frequency
} Voice;

// The level swells, holds, and then falls by 1/e in each `fade_s`. If `to_hz` is given, the
// frequency closes in on it by 1/e in each `glide_s`.
typedef struct {
    Voice voice;
    float start_s, gain, hz;
    float swell_s, fade_s;
    float to_hz, glide_s;
    float hold_s;
    float wobble_hz, wobble; // how often the frequency sways, and by what share of itself
    float pan;               // from -1 (left) to 1 (right)
} Layer;

typedef struct {
    float length_s;
    float loudness_db; // at its loudest moment, against full scale
    float drive;       // rounds off the peaks, which adds the overtones that small speakers need
    float echo;        // how much of the surroundings is heard
    Layer layers[PATCH_LAYERS];
} Patch;

extern const Patch patches[SOUNDS];

// Returns the samples, of one channel or of left and right in turn, from -1 to 1. The caller frees
// them.
float *patch_render(const Patch *patch, int channels, int *frames);
#endif
