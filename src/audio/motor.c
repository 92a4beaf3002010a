#include "audio/motor.h"

#include <stdlib.h>

enum { RATE_HZ = 16000, FIRING_FRAMES = 400, FIRINGS = 96, FRAMES = FIRINGS * FIRING_FRAMES };
#define PEAK 0.5f

// Unequal cylinders give the engine its lope.
static const float cylinders[] = {1, 0.7f, 0.9f, 0.6f, 0.95f, 0.75f};

// What each firing sets ringing. The upper two are for loudspeakers too small for the rest.
static const struct {
    float hz, fade_s, gain;
} pipes[] = {{74, 0.02f, 1}, {131, 0.014f, 0.8f}, {247, 0.008f, 0.55f}, {430, 0.004f, 0.3f}};

// The ringing of the last firings wraps round to the start.
static void add_firing(float *loop, int start, float strength) {
    for (int p = 0; p < COUNT(pipes); p++)
        for (int i = 0; (float)i < 7 * pipes[p].fade_s * RATE_HZ; i++) {
            const float t_s = (float)i / RATE_HZ, swell = fminf(1, t_s / 0.002f);
            loop[(start + i) % FRAMES] += strength * pipes[p].gain * swell *
                                          expf(-t_s / pipes[p].fade_s) *
                                          sinf(2 * PI * pipes[p].hz * t_s);
        }
}

Clip motor_clip(void) {
    float *loop = allocate(FRAMES, sizeof *loop);
    Random random = {1};
    for (int i = 0; i < FIRINGS; i++) {
        const int start = i * FIRING_FRAMES + random_below(&random, FIRING_FRAMES / 25);
        add_firing(loop, start,
                   cylinders[i % COUNT(cylinders)] * random_between(&random, 0.85f, 1));
    }
    float mean = 0, peak = 0;
    for (int i = 0; i < FRAMES; i++)
        mean += loop[i] / FRAMES;
    for (int i = 0; i < FRAMES; i++)
        peak = fmaxf(peak, fabsf(loop[i] - mean));
    const Clip clip = {RATE_HZ, FRAMES, 1, allocate(FRAMES, sizeof(int16_t))};
    for (int i = 0; i < FRAMES; i++)
        clip.samples[i] = (int16_t)lroundf((loop[i] - mean) / peak * PEAK * INT16_MAX);
    free(loop);
    return clip;
}
