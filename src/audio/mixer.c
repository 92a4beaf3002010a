#include "audio/mixer.h"

#include "audio/motor.h"
#include "config/preferences.h"

#include <AL/alext.h>

#define VOLUME_STEP_DB 3.0f
#define ENGINE_GAIN 0.22f // it never stops, so it stays well below everything else
#define ENGINE_GLIDE 0.25f
#define SILENT 1e-3f

// A name that OpenAL could not give stays 0, which is the empty buffer.
static ALuint new_buffer(const Clip *clip) {
    ALuint buffer = 0;
    if (clip->frames == 0)
        return buffer;
    alGenBuffers(1, &buffer);
    alBufferData(buffer, clip->channels == 2 ? AL_FORMAT_STEREO16 : AL_FORMAT_MONO16, clip->samples,
                 clip->frames * clip->channels * (ALsizei)sizeof(int16_t), clip->rate_hz);
    return buffer;
}

// A sound that comes from somewhere has one channel. OpenAL can place two, but 1.19 takes their
// mean and 1.24 their sum, which is twice as loud. One in the cockpit has two, or it would be
// shared out between the loudspeakers, and be the fainter.
static ALuint new_remixed_buffer(const Clip *clip, int channels) {
    Clip remixed = clip_remixed(clip, channels);
    const ALuint buffer = new_buffer(&remixed);
    clip_free(&remixed);
    return buffer;
}

// OpenAL's usual resampler is linear, which gives a 16 kHz sound a gritty top. Its list runs from
// the cheapest to the best.
static void resample_well(ALuint source) {
    if (alIsExtensionPresent("AL_SOFT_source_resampler"))
        alSourcei(source, AL_SOURCE_RESAMPLER_SOFT, alGetInteger(AL_NUM_RESAMPLERS_SOFT) - 1);
}

static void start_engine(Mixer *mixer) {
    Clip motor = motor_clip();
    mixer->motor = new_buffer(&motor);
    clip_free(&motor);
    alGenSources(1, &mixer->engine);
    alSourcei(mixer->engine, AL_BUFFER, (ALint)mixer->motor);
    alSourcei(mixer->engine, AL_LOOPING, AL_TRUE);
    alSourcei(mixer->engine, AL_SOURCE_RELATIVE, AL_TRUE);
    alSourcef(mixer->engine, AL_GAIN, 0);
    alSourcePlay(mixer->engine);
}

bool mixer_open(Mixer *mixer, ALCdevice *device, const ALCint *attributes,
                const Clip clips[SOUNDS]) {
    *mixer = (Mixer){.context = alcCreateContext(device, attributes)};
    if (!mixer->context)
        return false;
    if (!alcMakeContextCurrent(mixer->context)) {
        alcDestroyContext(mixer->context);
        return false;
    }
    alDistanceModel(AL_NONE); // a cue's gain has allowed for distance
    for (int i = 0; i < SOUNDS; i++) {
        mixer->sounds[i] = new_remixed_buffer(&clips[i], 2);
        mixer->placed[i] = new_remixed_buffer(&clips[i], 1);
    }
    alGenSources(MIXER_VOICES, mixer->voices);
    for (int i = 0; i < MIXER_VOICES; i++)
        resample_well(mixer->voices[i]);
    start_engine(mixer);
    if (alGetError() == AL_NO_ERROR) // the first error sticks until it is read
        return true;
    mixer_close(mixer);
    return false;
}

void mixer_close(Mixer *mixer) {
    // Sources go first: a buffer that one of them holds cannot be deleted.
    alDeleteSources(MIXER_VOICES, mixer->voices);
    alDeleteSources(1, &mixer->engine);
    alDeleteBuffers(SOUNDS, mixer->sounds);
    alDeleteBuffers(SOUNDS, mixer->placed);
    alDeleteBuffers(1, &mixer->motor);
    alcMakeContextCurrent(NULL);
    alcDestroyContext(mixer->context);
    *mixer = (Mixer){0};
}

static bool is_playing(ALuint source) {
    ALint state = AL_STOPPED;
    alGetSourcei(source, AL_SOURCE_STATE, &state);
    return state == AL_PLAYING;
}

// An idle voice, or else the one whose sound has had longest to die away.
static ALuint take_voice(Mixer *mixer) {
    int chosen = 0;
    for (int i = 1; i < MIXER_VOICES && is_playing(mixer->voices[chosen]); i++)
        if (!is_playing(mixer->voices[i]) || mixer->started[i] < mixer->started[chosen])
            chosen = i;
    mixer->started[chosen] = ++mixer->starts;
    alSourceStop(mixer->voices[chosen]); // only then may its buffer change
    return mixer->voices[chosen];
}

static void start_cue(Mixer *mixer, const Cue *cue) {
    if (!mixer->sounds[cue->sound])
        return;
    const ALuint voice = take_voice(mixer);
    const Vec2 at = cue->placed ? cue->at : (Vec2){0};
    alSourcei(voice, AL_BUFFER, (ALint)(cue->placed ? mixer->placed : mixer->sounds)[cue->sound]);
    alSourcei(voice, AL_SOURCE_SPATIALIZE_SOFT, cue->placed);
    alSourcei(voice, AL_SOURCE_RELATIVE, !cue->placed);
    alSource3f(voice, AL_POSITION, at.x, at.y, 0);
    alSourcef(voice, AL_GAIN, cue->gain);
    alSourcef(voice, AL_PITCH, cue->pitch);
    alSourcePlay(voice);
}

static void place_listener(Pose pose, int volume) {
    const Vec2 ahead = vec_from_angle(pose.heading_rad);
    alListener3f(AL_POSITION, pose.at.x, pose.at.y, CAMERA_COCKPIT_HEIGHT_M);
    alListenerfv(AL_ORIENTATION, (const ALfloat[]){ahead.x, ahead.y, 0, 0, 0, 1});
    const float level_db = VOLUME_STEP_DB * (float)(volume - MAX_VOLUME);
    alListenerf(AL_GAIN, volume > 0 ? powf(10, level_db / 20) : 0);
}

static void tune_engine(Mixer *mixer, EngineNote note) {
    mixer->engine_gain += ENGINE_GLIDE * (note.gain - mixer->engine_gain);
    if (mixer->engine_gain < SILENT)
        mixer->engine_gain = 0;
    alSourcef(mixer->engine, AL_GAIN, ENGINE_GAIN * mixer->engine_gain);
    if (note.gain > 0) {
        alSourcef(mixer->engine, AL_PITCH, note.pitch);
        alSource3f(mixer->engine, AL_POSITION, 0.25f * note.balance, 0, -1); // -z is ahead
    }
}

bool mixer_play(Mixer *mixer, const Soundscape *soundscape, int volume) {
    place_listener(soundscape->listener, volume);
    tune_engine(mixer, soundscape->engine);
    for (int i = 0; i < MIXER_VOICES && (soundscape->restart || volume == 0); i++)
        alSourceStop(mixer->voices[i]); // emscripten's alSourceStopv is broken
    if (volume == 0)
        return false;
    for (int i = 0; i < soundscape->cue_count; i++)
        start_cue(mixer, &soundscape->cues[i]);
    bool heard = mixer->engine_gain > 0;
    for (int i = 0; i < MIXER_VOICES && !heard; i++)
        heard = is_playing(mixer->voices[i]);
    return heard;
}
