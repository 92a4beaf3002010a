#include "audio/clip.h"

#include <stdlib.h>

void clip_free(Clip *clip) {
    free(clip->samples);
    *clip = (Clip){0};
}

Clip clip_mono(const Clip *clip) {
    if (clip->frames == 0)
        return (Clip){0};
    int16_t *samples = allocate((size_t)clip->frames, sizeof *samples);
    const int16_t *frame = clip->samples;
    for (int i = 0; i < clip->frames; i++, frame += clip->channels)
        samples[i] = (int16_t)((frame[0] + frame[clip->channels - 1]) / 2);
    return (Clip){
        .rate_hz = clip->rate_hz, .frames = clip->frames, .channels = 1, .samples = samples};
}
