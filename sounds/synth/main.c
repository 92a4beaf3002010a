// synth FOLDER: writes bz's ten sounds there, as the AIFF files that bz(6D) describes.
#include "patch.h"

#include "os/files.h"

#include <sndfile.h>
#include <stdio.h>
#include <stdlib.h>

static bool write_sound(const char *path, const Patch *patch, Error *error) {
    SF_INFO info = {.samplerate = SYNTH_RATE_HZ,
                    .channels = SYNTH_CHANNELS,
                    .format = SF_FORMAT_AIFF | SF_FORMAT_PCM_16};
    SNDFILE *file = sf_open(path, SFM_WRITE, &info);
    if (!file)
        return FAIL(error, "%s: %s", path, sf_strerror(NULL));
    int frames = 0;
    float *samples = patch_render(patch, &frames);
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
        if (!write_sound(path.text, &patches[i], &error)) {
            fprintf(stderr, "synth: %s\n", error.text);
            return 1;
        }
    }
    return 0;
}
