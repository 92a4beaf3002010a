// audio/clip.h: sounds in memory, read from files with libsndfile.
#ifndef BZ_AUDIO_CLIP_H
#define BZ_AUDIO_CLIP_H
#include "base/error.h"
#include "view/cockpit/sound.h"

enum { CLIP_MAX_SECONDS = 30, CLIP_MAX_RATE_HZ = 384000, CLIP_MAX_CHANNELS = 8 };

// All zero is no sound.
typedef struct {
    int rate_hz, frames;
    int channels;     // 1 or 2
    int16_t *samples; // the channels take turns
} Clip;

// Any format that libsndfile knows. More than two channels are mixed into one. An error names the
// file and the cause. Only one thread may call it at a time, as libsndfile has one error for all.
bool clip_read(const char *path, Clip *out, Error *error);
void clip_free(Clip *clip);
// A new clip of 1 or 2 channels: two become their mean, and one is doubled.
Clip clip_remixed(const Clip *clip, int channels);

// Reads every sound: each from $BZ_AUDIO_DIR if it is there and sound, or else from `shipped`.
// Whatever is wrong costs one notice.
void clip_read_all(const char *shipped, Clip out[SOUNDS], EventQueue *notices);
#endif
