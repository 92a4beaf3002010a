#include "audio/audio.h"

#include "audio/speaker.h"
#include "base/buffer.h"
#include "base/language.h"
#include "config/preferences.h"

#include <pthread.h>
#include <signal.h>
#include <stdlib.h>
#include <time.h>

enum {
    CUE_STALE_MS = 500,     // better unheard than this late
    ENGINE_STALE_MS = 1000, // the window is stuck, and so its tank has come to rest
};

struct Audio {
    Buffer folder;
    bool tried, running; // to start the thread
    pthread_t thread;

    pthread_mutex_t lock; // over all that follows; never held during a call to OpenAL or a file
    pthread_cond_t wake;
    Soundscape wanted;
    int volume;
    int64_t wanted_ms, cued_ms;
    bool asleep, closing;
    EventQueue notices;
};

static int64_t now_ms(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * INT64_C(1000) + now.tv_nsec / 1000000;
}

// Takes what the frames have asked for since the last time, and returns the volume.
static int take_wanted(Audio *audio, Soundscape *out) {
    pthread_mutex_lock(&audio->lock);
    if (now_ms() - audio->wanted_ms > ENGINE_STALE_MS)
        audio->wanted.engine.gain = 0;
    if (now_ms() - audio->cued_ms > CUE_STALE_MS)
        audio->wanted.cue_count = 0;
    *out = audio->wanted;
    audio->wanted.cue_count = 0;
    audio->wanted.restart = false;
    const int volume = audio->volume;
    pthread_mutex_unlock(&audio->lock);
    return volume;
}

static bool wants_sound(const Audio *audio) {
    return audio->volume > 0 && (audio->wanted.cue_count > 0 || audio->wanted.engine.gain > 0);
}

// Hands over the notices, and waits: for a period or the next cue while there is sound, and
// otherwise until there is some. Returns false when it is time to close.
static bool wait_for_work(Audio *audio, bool busy, EventQueue *notices) {
    pthread_mutex_lock(&audio->lock);
    for (Event notice; event_next(notices, &notice);)
        event_copy(&audio->notices, &notice);
    audio->asleep = !busy && !wants_sound(audio);
    while (audio->asleep && !audio->closing)
        pthread_cond_wait(&audio->wake, &audio->lock);
    if (!audio->closing && audio->wanted.cue_count == 0) {
        const int64_t until_ms = now_ms() + MIXER_PERIOD_MS;
        const struct timespec until = {until_ms / 1000, until_ms % 1000 * 1000000};
        pthread_cond_timedwait(&audio->wake, &audio->lock, &until);
    }
    const bool open = !audio->closing;
    pthread_mutex_unlock(&audio->lock);
    return open;
}

static void *run(void *argument) {
    Audio *audio = argument;
    EventQueue notices = {0};
    Clip clips[SOUNDS];
    clip_read_all(buffer_text(&audio->folder), clips, &notices);
    Speaker speaker = {0};
    bool busy = false;
    do {
        speaker_connect(&speaker, clips, now_ms(), &notices);
        Soundscape soundscape;
        const int volume = take_wanted(audio, &soundscape);
        busy = speaker_play(&speaker, &soundscape, volume, now_ms(), &notices);
    } while (wait_for_work(audio, busy, &notices));
    speaker_close(&speaker);
    for (int i = 0; i < SOUNDS; i++)
        clip_free(&clips[i]);
    event_queue_free(&notices);
    return NULL;
}

// Signals are for the main thread; this one, and those that OpenAL starts from it, take none.
static void start_thread(Audio *audio) {
    sigset_t all, before;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &before);
    const int cause = pthread_create(&audio->thread, NULL, run, audio);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    audio->tried = true;
    audio->running = cause == 0;
    if (!audio->running)
        event_notice(&audio->notices, tr("Sound could not start: %s"), tr_errno(cause));
}

Audio *audio_open(const char *folder) {
    speaker_hush();
    Audio *audio = allocate(1, sizeof *audio);
    buffer_printf(&audio->folder, "%s", folder);
    pthread_mutex_init(&audio->lock, NULL);
    pthread_condattr_t attributes;
    pthread_condattr_init(&attributes);
    pthread_condattr_setclock(&attributes, CLOCK_MONOTONIC);
    pthread_cond_init(&audio->wake, &attributes);
    pthread_condattr_destroy(&attributes);
    return audio;
}

void audio_close(Audio *audio) {
    if (!audio)
        return;
    pthread_mutex_lock(&audio->lock);
    audio->closing = true;
    pthread_cond_signal(&audio->wake);
    pthread_mutex_unlock(&audio->lock);
    if (audio->running)
        pthread_join(audio->thread, NULL);
    pthread_cond_destroy(&audio->wake);
    pthread_mutex_destroy(&audio->lock);
    event_queue_free(&audio->notices);
    buffer_free(&audio->folder);
    free(audio);
}

static void add_wanted(Audio *audio, const Soundscape *soundscape) {
    Soundscape *wanted = &audio->wanted;
    audio->wanted_ms = now_ms();
    wanted->listener = soundscape->listener;
    wanted->engine = soundscape->engine;
    wanted->restart = wanted->restart || soundscape->restart;
    if (soundscape->restart)
        wanted->cue_count = 0;
    if (wanted->cue_count == 0)
        audio->cued_ms = audio->wanted_ms;
    for (int i = 0; audio->volume > 0 && i < soundscape->cue_count; i++)
        if (wanted->cue_count < CUES_MAX)
            wanted->cues[wanted->cue_count++] = soundscape->cues[i];
}

void audio_play(Audio *audio, Soundscape *soundscape, int volume) {
    pthread_mutex_lock(&audio->lock);
    audio->volume = clamp_int(volume, 0, MAX_VOLUME);
    add_wanted(audio, soundscape);
    if (audio->asleep ? wants_sound(audio) : audio->wanted.cue_count > 0) {
        audio->asleep = false;
        pthread_cond_signal(&audio->wake);
    }
    pthread_mutex_unlock(&audio->lock);
    soundscape->cue_count = 0;
    soundscape->restart = false;
    if (volume > 0 && !audio->tried)
        start_thread(audio);
}

bool audio_next_notice(Audio *audio, Event *out) {
    pthread_mutex_lock(&audio->lock);
    const bool found = event_next(&audio->notices, out);
    pthread_mutex_unlock(&audio->lock);
    return found;
}
