#include "patch.h"

#include "base/random.h"
#include "base/util.h"

#include <stdlib.h>

#define RATE ((float)SYNTH_RATE_HZ)
#define HIGHEST_HZ (0.42f * RATE) // an overtone above this is left out, lest it fold back
#define CEILING 0.85f

// An overtone of a voice. A high `haste` makes it die before the rest.
typedef struct {
    float ratio, gain, haste;
} Partial;

static const Partial partials[VOICE_HORN + 1][6] = {
    [VOICE_SINE] = {{1, 1, 1}},
    [VOICE_METAL] = {{1, 1, 1},
                     {1.59f, 0.7f, 1.2f},
                     {2.3f, 0.55f, 1.5f},
                     {2.92f, 0.4f, 1.8f},
                     {4.15f, 0.25f, 2.4f},
                     {5.43f, 0.15f, 3}},
    [VOICE_CHIME] = {{1, 1, 1}, {2, 0.18f, 1.6f}, {4, 0.1f, 4}},
    [VOICE_HORN] = {{1, 1, 1},
                    {2, 0.5f, 1.2f},
                    {3, 0.28f, 1.4f},
                    {4, 0.13f, 1.7f},
                    {5, 0.06f, 2},
                    {6, 0.025f, 2.4f}},
};

// A state-variable filter, which stays stable while its frequency moves.
typedef struct {
    float first, second;
    float low, band, high;
} Filter;

static void filter_step(Filter *f, float in, float hz, float damping) {
    const float g = tanf(PI * hz / RATE);
    f->high = (in - (damping + g) * f->first - f->second) / (1 + g * (damping + g));
    f->band = g * f->high + f->first;
    f->low = g * f->band + f->second;
    f->first = 2 * f->band - f->first;
    f->second = 2 * f->low - f->second;
}

// From 0 to 1, with no corner at either end.
static float ease(float share) {
    return 0.5f - 0.5f * cosf(PI * clamp_float(share, 0, 1));
}

static float envelope(const Layer *layer, float t_s) {
    const float fading_s = fmaxf(0, t_s - layer->swell_s - layer->hold_s);
    return ease(t_s / layer->swell_s) * expf(-fading_s / layer->fade_s);
}

static float frequency(const Layer *layer, float t_s) {
    const float sway = 1 + layer->wobble * sinf(2 * PI * layer->wobble_hz * t_s);
    if (layer->to_hz == 0)
        return sway * layer->hz;
    return sway * (layer->to_hz + (layer->hz - layer->to_hz) * expf(-t_s / layer->glide_s));
}

static float tone(Voice voice, double cycles, float hz, float level) {
    float sum = 0;
    for (int i = 0; i < COUNT(partials[voice]); i++) {
        const Partial *p = &partials[voice][i];
        if (p->gain > 0 && p->ratio * hz < HIGHEST_HZ)
            sum += p->gain * powf(level, p->haste) * (float)sin(2 * M_PI * p->ratio * cycles);
    }
    return sum;
}

// Scaled so that its power does not change with the frequency.
static float noise(Voice voice, Filter filters[2], Random *random, float hz) {
    float in = random_between(random, -1, 1) * sqrtf(RATE / 4 / hz);
    if (voice == VOICE_CRACKLE)
        in *= random_chance(random, 0.006f) ? 12.0f : 0.0f;
    filter_step(&filters[0], in, hz, voice == VOICE_RUMBLE ? 1.4f : 0.5f);
    const float shaped = voice == VOICE_RUMBLE ? filters[0].low : filters[0].band;
    filter_step(&filters[1], shaped, fminf(2 * hz, HIGHEST_HZ), 1.4f);
    return filters[1].low;
}

static void add_layer(float *out, int frames, const Layer *layer, int channel, Random random) {
    const float side = channel == 0 ? -layer->pan : layer->pan;
    const float gain = layer->gain * sinf((1 + side) * PI / 4);
    const int start = (int)(layer->start_s * RATE);
    Filter filters[2] = {0};
    double cycles = 0;
    for (int i = start; i < frames; i++) {
        const float t_s = (float)(i - start) / RATE;
        const float level = envelope(layer, t_s), hz = frequency(layer, t_s);
        out[i] +=
            gain * (layer->voice <= VOICE_HORN ? tone(layer->voice, cycles, hz, level)
                                               : level * noise(layer->voice, filters, &random, hz));
        cycles += hz / RATE;
    }
}

// Dull echoes that feed back, at other delays in each ear, which gives the sound its width.
static void add_echoes(float *out, int frames, float amount, int channel) {
    static const int delays[SYNTH_MAX_CHANNELS][6] = {{419, 547, 677, 809, 947, 1117},
                                                      {443, 521, 701, 787, 983, 1087}};
    float *wet = allocate((size_t)frames, sizeof *wet),
          *line = allocate((size_t)frames, sizeof *line);
    for (int d = 0; d < COUNT(delays[0]); d++) {
        const int delay = delays[channel][d];
        const float feedback = expf(-(float)delay / RATE / 0.11f);
        float dulled = 0;
        for (int i = 0; i < frames; i++) {
            dulled += 0.45f * ((i < delay ? 0 : line[i - delay]) - dulled);
            line[i] = out[i] + feedback * dulled;
            wet[i] += d % 2 ? dulled : -dulled;
        }
    }
    for (int i = 0; i < frames; i++)
        out[i] += amount / 2 * wet[i];
    free(line);
    free(wet);
}

// Takes out what no loudspeaker can play, at either end, and closes on silence.
static void tidy(float *out, int frames) {
    Filter bottom = {0}, top = {0};
    for (int i = 0; i < frames; i++) {
        filter_step(&bottom, out[i], 35, 1.4f);
        filter_step(&top, bottom.high, 5500, 1.4f);
        out[i] = top.low * ease((float)(frames - 1 - i) / (0.25f * (float)frames));
    }
}

static float *render_channel(const Patch *patch, int frames, int channel) {
    float *out = allocate((size_t)frames, sizeof *out);
    for (int i = 0; i < PATCH_LAYERS && patch->layers[i].voice != VOICE_NONE; i++)
        add_layer(out, frames, &patch->layers[i], channel, (Random){(uint64_t)i + 1});
    for (int i = 0; i < frames && patch->drive > 0; i++)
        out[i] = tanhf(patch->drive * out[i]);
    add_echoes(out, frames, patch->echo, channel);
    tidy(out, frames);
    return out;
}

// The level of the loudest tenth of a second or so, without the bass that the ear makes little of.
static float loudness(const float *channel, int frames) {
    Filter ear = {0};
    float power = 0, loudest = 0;
    for (int i = 0; i < frames; i++) {
        filter_step(&ear, channel[i], 120, 2);
        power += (ear.high * ear.high - power) / (0.1f * RATE);
        loudest = fmaxf(loudest, power);
    }
    return sqrtf(loudest);
}

float *patch_render(const Patch *patch, int channels, int *frames) {
    *frames = (int)(patch->length_s * RATE);
    float *samples = allocate((size_t)*frames, (size_t)channels * sizeof *samples);
    float level = 0, peak = 0;
    for (int c = 0; c < channels; c++) {
        float *channel = render_channel(patch, *frames, c);
        level += loudness(channel, *frames) / (float)channels;
        for (int i = 0; i < *frames; i++) {
            samples[channels * i + c] = channel[i];
            peak = fmaxf(peak, fabsf(channel[i]));
        }
        free(channel);
    }
    const float gain = fminf(powf(10, patch->loudness_db / 20) / level, CEILING / peak);
    for (int i = 0; i < channels * *frames; i++)
        samples[i] *= gain;
    return samples;
}
