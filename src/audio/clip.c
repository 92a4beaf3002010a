#include "audio/clip.h"

#include <stdlib.h>

void clip_free(Clip *clip) {
    free(clip->samples);
    *clip = (Clip){0};
}

Clip clip_remixed(const Clip *clip, int channels) {
    if (clip->frames == 0)
        return (Clip){0};
    int16_t *samples = allocate((size_t)clip->frames, (size_t)channels * sizeof *samples);
    const int16_t *in = clip->samples;
    int16_t *out = samples;
    for (int i = 0; i < clip->frames; i++, in += clip->channels, out += channels) {
        const int16_t left = in[0], right = in[clip->channels - 1];
        out[channels - 1] = right;
        out[0] = (int16_t)(channels == 2 ? left : (left + right) / 2);
    }
    return (Clip){clip->rate_hz, clip->frames, channels, samples};
}
