// audio/audio.h: plays a soundscape on the default device. The device lives on a thread of its own,
// so that opening it, losing it and finding it again never hold up a frame. With nothing to play,
// that thread and the device sleep. All calls come from one thread.
#ifndef BZ_AUDIO_AUDIO_H
#define BZ_AUDIO_AUDIO_H
#include "view/cockpit/sound.h"

typedef struct Audio Audio;

// Returns at once and never fails: the device is opened once the volume is first above 0.
// `folder` holds the shipped sounds; those in $BZ_AUDIO_DIR take their place. This sets an
// environment variable for OpenAL, so call it before the program starts any other thread.
Audio *audio_open(const char *folder);
void audio_close(Audio *audio);

// Takes the cues out of the soundscape and starts them, and follows its listener and engine. The
// volume runs from 0, which is mute, to 10. If the calls stop, the engine falls silent.
void audio_play(Audio *audio, Soundscape *soundscape, int volume);

// Gives each EVENT_NOTICE once: no device, a lost device, a broken sound file.
bool audio_next_notice(Audio *audio, Event *out);
#endif
