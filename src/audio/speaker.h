// audio/speaker.h: the default sound device, which may be missing, or go away and come back.
// Opening it can take long, so these calls belong on a thread that nobody waits for.
#ifndef BZ_AUDIO_SPEAKER_H
#define BZ_AUDIO_SPEAKER_H
#include "audio/mixer.h"

// All zero is a speaker that has not been tried yet.
typedef struct {
    ALCdevice *device; // NULL while there is none
    Mixer mixer;
    bool resting;    // the device is paused, and costs nothing
    bool complained; // the player has been told that there is no device
    int failures;    // to open it, in a row
    int64_t retry_ms, opened_ms, heard_ms;
} Speaker;

// Stops OpenAL and ALSA from writing to the terminal. Call it before any other thread starts.
void speaker_hush(void);

// Opens the device, unless it is open or was tried too lately.
void speaker_connect(Speaker *speaker, const Clip clips[SOUNDS], int64_t now_ms,
                     EventQueue *notices);
void speaker_close(Speaker *speaker);

// Returns whether it needs another call within MIXER_PERIOD_MS, even with nothing new to play.
bool speaker_play(Speaker *speaker, const Soundscape *soundscape, int volume, int64_t now_ms,
                  EventQueue *notices);
#endif
