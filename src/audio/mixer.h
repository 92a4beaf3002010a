// audio/mixer.h: plays a soundscape on one OpenAL device, real or loopback. OpenAL has one current
// context for a whole process, so only one mixer may be open, and only one thread may use it.
#ifndef BZ_AUDIO_MIXER_H
#define BZ_AUDIO_MIXER_H
#include "audio/clip.h"

#include <AL/al.h>
#include <AL/alc.h>

enum { MIXER_VOICES = 24, MIXER_PERIOD_MS = 20 };

typedef struct {
    ALCcontext *context;
    ALuint sounds[SOUNDS], motor;          // buffers; 0 for a sound that is missing
    ALuint placed[SOUNDS];                 // the same sounds in one channel
    ALuint voices[MIXER_VOICES], engine;   // sources
    int64_t started[MIXER_VOICES], starts; // the order in which the voices were taken
    float engine_gain;
} Mixer;

// `attributes` are for alcCreateContext. The clips are copied, and the device stays the caller's.
bool mixer_open(Mixer *mixer, ALCdevice *device, const ALCint *attributes,
                const Clip clips[SOUNDS]);
void mixer_close(Mixer *mixer);

// Starts the cues, and follows the listener and the engine. Call it about once a period, for the
// engine fades by steps. Returns whether anything is still to be heard.
bool mixer_play(Mixer *mixer, const Soundscape *soundscape, int volume);
#endif
