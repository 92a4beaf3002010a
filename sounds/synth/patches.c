// The ten sounds. Those of the field are noises, and those of the game are tunes in one key, so
// that two at once never clash. Good news rises, and bad news falls.
#include "patch.h"

#define D3 146.83f
#define A3 220.00f
#define D4 293.66f
#define F4 349.23f
#define FS4 369.99f
#define A4 440.00f
#define D5 587.33f
#define E5 659.26f
#define FS5 739.99f
#define A5 880.00f
#define D6 1174.66f

// A layer's first six values: voice, start, gain, frequency, swell and fade.
#define LAYER(kind, start, level, pitch, swell, ...)                                               \
    {                                                                                              \
        .voice = VOICE_##kind, .start_s = (start), .gain = (level), .hz = (pitch),                 \
        .swell_s = (swell), .fade_s = __VA_ARGS__                                                  \
    }
#define GLIDE(target, time) .to_hz = (target), .glide_s = (time)

// clang-format off
const Patch patches[SOUNDS] = {
    // A heavy hull meets something heavier.
    [SOUND_BUMP] = {.length_s = 0.45f, .loudness_db = -21, .drive = 1.5f, .echo = 0.08f, .layers = {
        LAYER(SINE,    0,      0.8f,  150,  0.003f, 0.060f, GLIDE(68, 0.025f)),
        LAYER(METAL,   0,      0.6f,  187,  0.002f, 0.075f),
        LAYER(RUMBLE,  0,      0.6f,  1500, 0.002f, 0.030f, GLIDE(350, 0.03f)),
        LAYER(METAL,   0.06f,  0.15f, 263,  0.002f, 0.040f),
    }},
    // A crack, a fireball that darkens as it grows, a second blast, and falling pieces.
    [SOUND_EXPLOSION] = {.length_s = 2.4f, .loudness_db = -15, .drive = 2, .echo = 0.25f, .layers = {
        LAYER(RUMBLE,  0,      0.7f,  4500, 0.003f, 0.070f, GLIDE(900, 0.06f)),
        LAYER(SINE,    0,      0.8f,  115,  0.005f, 0.260f, GLIDE(42, 0.09f)),
        LAYER(RUMBLE,  0.01f,  1,     1600, 0.020f, 0.380f, GLIDE(170, 0.28f), .hold_s = 0.08f),
        LAYER(RUMBLE,  0.19f,  0.5f,  1100, 0.010f, 0.200f, GLIDE(200, 0.15f), .pan = 0.3f),
        LAYER(CRACKLE, 0.15f,  0.12f, 2200, 0.150f, 0.350f, GLIDE(900, 0.6f), .pan = -0.3f),
        LAYER(METAL,   0.72f,  0.035f, 410, 0.002f, 0.070f, .pan = 0.5f),
        LAYER(METAL,   1.03f,  0.02f, 560,  0.002f, 0.060f, .pan = -0.5f),
    }},
    // The gun's thump, the breech, and the missile rushing away.
    [SOUND_FIRE] = {.length_s = 1, .loudness_db = -17, .drive = 2.2f, .echo = 0.16f, .layers = {
        LAYER(SINE,    0,      1,     290,  0.002f, 0.085f, GLIDE(62, 0.03f)),
        LAYER(RUMBLE,  0,      0.9f,  3800, 0.002f, 0.055f, GLIDE(450, 0.04f)),
        LAYER(METAL,   0.004f, 0.15f, 233,  0.002f, 0.070f),
        LAYER(HISS,    0.03f,  0.2f,  2100, 0.050f, 0.170f, GLIDE(520, 0.22f)),
    }},
    // An alarm, but not a shrill one: two notes, twice.
    [SOUND_FLAG_GRABBED] = {.length_s = 1.1f, .loudness_db = -18, .echo = 0.15f, .layers = {
        LAYER(HORN,    0,      1,     A5,   0.012f, 0.025f, .hold_s = 0.07f, .pan = -0.2f),
        LAYER(HORN,    0.13f,  1,     E5,   0.012f, 0.030f, .hold_s = 0.09f, .pan = 0.2f),
        LAYER(HORN,    0.36f,  1,     A5,   0.012f, 0.025f, .hold_s = 0.07f, .pan = -0.2f),
        LAYER(HORN,    0.49f,  1,     E5,   0.012f, 0.070f, .hold_s = 0.11f, .pan = 0.2f),
    }},
    // Down the minor chord.
    [SOUND_FLAG_LOST] = {.length_s = 1.9f, .loudness_db = -18, .echo = 0.22f, .layers = {
        LAYER(HORN,    0,      1,     A4,   0.030f, 0.060f, .hold_s = 0.16f, .pan = 0.2f),
        LAYER(HORN,    0.26f,  1,     F4,   0.030f, 0.060f, .hold_s = 0.16f),
        LAYER(HORN,    0.52f,  0.9f,  D4,   0.040f, 0.180f, .hold_s = 0.32f, .pan = -0.2f),
        LAYER(HORN,    0.52f,  0.45f, A3,   0.060f, 0.180f, .hold_s = 0.30f, .pan = 0.2f),
        LAYER(HORN,    0.52f,  0.45f, D3,   0.060f, 0.200f, .hold_s = 0.30f),
    }},
    // Up the major chord, and a sparkle on top.
    [SOUND_FLAG_WON] = {.length_s = 1.9f, .loudness_db = -17, .echo = 0.22f, .layers = {
        LAYER(HORN,    0,      0.9f,  D4,   0.015f, 0.035f, .hold_s = 0.07f, .pan = -0.3f),
        LAYER(HORN,    0.12f,  0.9f,  FS4,  0.015f, 0.035f, .hold_s = 0.07f, .pan = -0.1f),
        LAYER(HORN,    0.24f,  0.9f,  A4,   0.015f, 0.035f, .hold_s = 0.07f, .pan = 0.1f),
        LAYER(HORN,    0.38f,  0.8f,  D5,   0.020f, 0.190f, .hold_s = 0.34f),
        LAYER(HORN,    0.38f,  0.4f,  A4,   0.030f, 0.190f, .hold_s = 0.32f, .pan = 0.4f),
        LAYER(HORN,    0.38f,  0.4f,  FS4,  0.030f, 0.190f, .hold_s = 0.32f, .pan = -0.4f),
        LAYER(CHIME,   0.50f,  0.3f,  FS5,  0.003f, 0.220f, .pan = -0.4f),
        LAYER(CHIME,   0.60f,  0.3f,  A5,   0.003f, 0.220f, .pan = 0.4f),
        LAYER(CHIME,   0.70f,  0.3f,  D6,   0.003f, 0.240f),
    }},
    // A latch, a thud on the ground, and two falling pips as it arms.
    [SOUND_MINE_DROP] = {.length_s = 0.7f, .loudness_db = -23, .drive = 1, .echo = 0.06f, .layers = {
        LAYER(METAL,   0,      0.4f,  620,  0.002f, 0.020f),
        LAYER(SINE,    0.09f,  0.9f,  210,  0.003f, 0.045f, GLIDE(95, 0.025f)),
        LAYER(RUMBLE,  0.09f,  0.35f, 800,  0.003f, 0.030f),
        LAYER(SINE,    0.27f,  0.3f,  A5,   0.006f, 0.015f, .hold_s = 0.035f),
        LAYER(SINE,    0.36f,  0.3f,  D5,   0.006f, 0.040f, .hold_s = 0.045f),
    }},
    // A winch, a latch, and two rising chimes.
    [SOUND_MINE_PICK_UP] = {.length_s = 0.75f, .loudness_db = -23, .echo = 0.06f, .layers = {
        LAYER(HORN,    0,      0.4f,  130,  0.030f, 0.020f, GLIDE(330, 0.1f), .hold_s = 0.13f),
        LAYER(METAL,   0.18f,  0.5f,  740,  0.002f, 0.020f),
        LAYER(CHIME,   0.25f,  0.5f,  A5,   0.003f, 0.050f),
        LAYER(CHIME,   0.33f,  0.55f, D6,   0.003f, 0.075f),
    }},
    // A cork, and a breath of displaced air.
    [SOUND_POP] = {.length_s = 0.5f, .loudness_db = -21, .echo = 0.14f, .layers = {
        LAYER(SINE,    0,      1,     170,  0.004f, 0.040f, GLIDE(D5, 0.022f), .hold_s = 0.012f),
        LAYER(SINE,    0,      0.4f,  130,  0.004f, 0.035f),
        LAYER(HISS,    0.005f, 0.07f, 900,  0.020f, 0.060f, GLIDE(2600, 0.08f)),
    }},
    // It comes every half minute, so it is the softest: a doorbell in another room.
    [SOUND_PAUSE] = {.length_s = 1.8f, .loudness_db = -25, .echo = 0.2f, .layers = {
        LAYER(CHIME,   0,      1,     D5,   0.008f, 0.240f, .pan = -0.15f),
        LAYER(CHIME,   0.32f,  0.9f,  A4,   0.008f, 0.290f, .pan = 0.15f),
    }},
};
// clang-format on
