// synth FOLDER: writes bz's sounds there, as AIFF files.
#include "patch.h"

#include "os/files.h"

#include <sndfile.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

// To 12 bits. Its hiss is 77 dB down, and a third of what a browser fetches is saved.
static void coarsen(float *samples, int count) {
    for (int i = 0; i < count; i++)
        samples[i] = roundf(samples[i] * 2048) * 16 / INT16_MAX;
}

static bool write_sound(const char *path, Sound sound, Error *error) {
    // bz(6D) gives its ten sounds two channels. One does for the rest, and halves their bytes.
    const int channels = (int)sound < SOUNDS_CLASSIC ? 2 : 1;
    SF_INFO info = {.samplerate = SYNTH_RATE_HZ,
                    .channels = channels,
                    .format = SF_FORMAT_AIFF | SF_FORMAT_PCM_16};
    SNDFILE *file = sf_open(path, SFM_WRITE, &info);
    if (!file)
        return FAIL(error, "%s: %s", path, sf_strerror(NULL));
    int frames = 0;
    float *samples = patch_render(&patches[sound], channels, &frames);
    if (channels == 1)
        coarsen(samples, frames);
    const bool written = sf_writef_float(file, samples, frames) == frames ||
                         FAIL(error, "%s: %s", path, sf_strerror(file));
    free(samples);
    const int cause = sf_close(file);
    return written && (cause == 0 || FAIL(error, "%s: %s", path, sf_error_number(cause)));
}

int main(int argc, char **argv) {
    if (argc != 2) {
        fprintf(stderr, "usage: synth FOLDER\n");
        return 2;
    }
    for (int i = 0; i < SOUNDS; i++) {
        const Path path = path_format("%s/%s.aiff", argv[1], sound_names[i]);
        Error error;
        if (!write_sound(path.text, (Sound)i, &error)) {
            fprintf(stderr, "synth: %s\n", error.text);
            return 1;
        }
    }
    return 0;
}
