// audio/motor.h: the sound of an idling engine, made on the spot.
#ifndef BZ_AUDIO_MOTOR_H
#define BZ_AUDIO_MOTOR_H
#include "audio/clip.h"

// One channel, whose end joins its start without a click. The caller frees it.
Clip motor_clip(void);
#endif
