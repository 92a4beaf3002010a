#include "audio/speaker.h"

#include "base/language.h"

#define AL_ALEXT_PROTOTYPES
#include <AL/alext.h>
#include <dlfcn.h>
#include <stdlib.h>

enum {
    REST_AFTER_MS = 500,     // long enough for the buffer of the device to drain
    TRUSTED_AFTER_MS = 5000, // a device that fails sooner than this has never really come back
    RETRY_STEP_MS = 1000,
    RETRY_MAX_STEPS = 15,
};

typedef void AlsaHandler(const char *file, int line, const char *function, int code,
                         const char *format, ...);

static void ignore_alsa(const char *file, int line, const char *function, int code,
                        const char *format, ...) {
    (void)file, (void)line, (void)function, (void)code, (void)format;
}

// Closing stderr for a moment would lose what other threads have to say. ALSA is looked up and not
// linked, because OpenAL may use something else; it stays loaded so as to keep the handler.
void speaker_hush(void) {
    const char *level = getenv("ALSOFT_LOGLEVEL");
    if (level && strcmp(level, "0") != 0)
        return; // someone is hunting a fault
    setenv("ALSOFT_LOGLEVEL", "0", 1);
    void *alsa = dlopen("libasound.so.2", RTLD_LAZY | RTLD_NODELETE);
    if (!alsa)
        return;
    int (*set_handler)(AlsaHandler *) = NULL;
    *(void **)&set_handler = dlsym(alsa, "snd_lib_error_set_handler");
    if (set_handler)
        set_handler(ignore_alsa);
    dlclose(alsa);
}

// One notice covers the whole time without a device, however often it is tried.
static void do_without(Speaker *speaker, const char *why, int64_t now_ms, EventQueue *notices) {
    if (!speaker->complained)
        event_notice(notices, "%s", why);
    speaker->complained = true;
    speaker->failures = min_int(speaker->failures + 1, RETRY_MAX_STEPS);
    speaker->retry_ms = now_ms + speaker->failures * RETRY_STEP_MS;
}

void speaker_connect(Speaker *speaker, const Clip clips[SOUNDS], int64_t now_ms,
                     EventQueue *notices) {
    if (speaker->device || now_ms < speaker->retry_ms)
        return;
    // The limiter turns many sounds at once down, where they would otherwise be clipped.
    static const ALCint attributes[] = {ALC_OUTPUT_LIMITER_SOFT, ALC_TRUE, 0};
    ALCdevice *device = alcOpenDevice(NULL);
    if (device && mixer_open(&speaker->mixer, device, attributes, clips)) {
        speaker->device = device;
        speaker->resting = false;
        speaker->heard_ms = speaker->opened_ms = now_ms;
        return;
    }
    if (device)
        alcCloseDevice(device);
    do_without(speaker, tr("There is no audio device, so the game goes on without sound."), now_ms,
               notices);
}

void speaker_close(Speaker *speaker) {
    if (!speaker->device)
        return;
    mixer_close(&speaker->mixer);
    alcCloseDevice(speaker->device);
    speaker->device = NULL;
}

static bool is_connected(ALCdevice *device) {
    ALCint connected = ALC_TRUE;
    if (alcIsExtensionPresent(device, "ALC_EXT_disconnect"))
        alcGetIntegerv(device, ALC_CONNECTED, 1, &connected);
    return connected;
}

static void set_resting(Speaker *speaker, bool resting) {
    if (resting != speaker->resting &&
        alcIsExtensionPresent(speaker->device, "ALC_SOFT_pause_device"))
        (resting ? alcDevicePauseSOFT : alcDeviceResumeSOFT)(speaker->device);
    speaker->resting = resting;
}

bool speaker_play(Speaker *speaker, const Soundscape *soundscape, int volume, int64_t now_ms,
                  EventQueue *notices) {
    if (!speaker->device)
        return false;
    if (mixer_play(&speaker->mixer, soundscape, volume))
        speaker->heard_ms = now_ms;
    set_resting(speaker, now_ms - speaker->heard_ms > REST_AFTER_MS);
    if (!is_connected(speaker->device)) {
        speaker_close(speaker);
        do_without(speaker, tr("The audio device has gone, so the game goes on without sound."),
                   now_ms, notices);
        return false;
    }
    if (now_ms - speaker->opened_ms > TRUSTED_AFTER_MS) {
        speaker->complained = false;
        speaker->failures = 0;
    }
    return !speaker->resting;
}
