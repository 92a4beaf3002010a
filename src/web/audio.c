// web/audio.c: audio/audio.h on the page's one thread. The browser decodes the sounds while the
// game begins, and holds all sound back until the first touch or key.
#include "audio/audio.h"

#include "audio/mixer.h"
#include "web/page.h"

struct Audio {
    int arrived;
    Clip clips[SOUNDS];
    ALCdevice *device;
    Mixer mixer;
};

static Audio only;

Audio *audio_open(const char *folder) {
    (void)folder;
    for (int sound = 0; sound < SOUNDS; sound++)
        page_fetch_sound(sound, sound_names[sound]);
    return &only;
}

// NOLINTNEXTLINE(readability-non-const-parameter): they are kept, and freed
void bz_take_sound(int sound, int rate_hz, int frames, int16_t *samples) {
    only.clips[sound] = (Clip){rate_hz, frames, 2, samples};
    if (++only.arrived < SOUNDS)
        return;
    only.device = alcOpenDevice(NULL);
    if (only.device && !mixer_open(&only.mixer, only.device, NULL, only.clips))
        only.device = NULL;
    for (int i = 0; i < SOUNDS; i++)
        clip_free(&only.clips[i]);
}

void audio_close(Audio *audio) {
    if (audio->device)
        mixer_close(&audio->mixer);
    audio->device = NULL;
}

void audio_play(Audio *audio, Soundscape *soundscape, int volume) {
    if (audio->device && mixer_play(&audio->mixer, soundscape, volume))
        page_wake_sound();
    soundscape->cue_count = 0;
    soundscape->restart = false;
}

bool audio_next_notice(Audio *audio, Event *out) {
    (void)audio, (void)out;
    return false;
}
