// Every sound. Those of the field are noises, and those of the game are tunes in one key, so
// that two at once never clash. Good news rises, and bad news falls.
#include "patch.h"

#define D3 146.83f
#define A3 220.00f
#define D4 293.66f
#define F4 349.23f
#define FS4 369.99f
#define A4 440.00f
#define B4 493.88f
#define D5 587.33f
#define E5 659.26f
#define FS5 739.99f
#define A5 880.00f
#define B5 987.77f
#define D6 1174.66f
#define FS6 1479.98f
#define A6 1760.00f

// A layer's first six values: voice, start, gain, frequency, swell and fade.
#define LAYER(kind, start, level, pitch, swell, ...)                                               \
    {                                                                                              \
        .voice = VOICE_##kind, .start_s = (start), .gain = (level), .hz = (pitch),                 \
        .swell_s = (swell), .fade_s = __VA_ARGS__                                                  \
    }
#define GLIDE(target, time) .to_hz = (target), .glide_s = (time)
#define WOBBLE(rate, share) .wobble_hz = (rate), .wobble = (share)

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

    // A pip for each second, and its octave for the start.
    [SOUND_COUNT] = {.length_s = 0.2f, .loudness_db = -22, .echo = 0.04f, .layers = {
        LAYER(SINE,    0,      1,     D5,   0.005f, 0.020f, .hold_s = 0.07f),
        LAYER(CHIME,   0,      0.3f,  D5,   0.003f, 0.040f),
    }},
    // Off they go.
    [SOUND_GO] = {.length_s = 0.6f, .loudness_db = -19, .echo = 0.08f, .layers = {
        LAYER(SINE,    0,      0.8f,  D6,   0.005f, 0.080f, .hold_s = 0.22f),
        LAYER(HORN,    0,      0.5f,  D5,   0.008f, 0.080f, .hold_s = 0.22f),
        LAYER(HORN,    0,      0.3f,  A4,   0.008f, 0.080f, .hold_s = 0.22f),
    }},
    // Three stabs, once the explosion has had its say.
    [SOUND_STREAK] = {.length_s = 0.75f, .loudness_db = -18, .echo = 0.08f, .layers = {
        LAYER(HORN,    0.18f,  0.8f,  A4,   0.006f, 0.020f, .hold_s = 0.03f),
        LAYER(HORN,    0.26f,  0.8f,  A4,   0.006f, 0.020f, .hold_s = 0.03f),
        LAYER(HORN,    0.34f,  1,     D5,   0.008f, 0.080f, .hold_s = 0.1f),
        LAYER(CHIME,   0.34f,  0.4f,  D6,   0.003f, 0.100f),
    }},
    // Bells up a fifth and a fourth.
    [SOUND_LEAD_TAKEN] = {.length_s = 0.9f, .loudness_db = -19, .echo = 0.08f, .layers = {
        LAYER(CHIME,   0.3f,   0.8f,  D5,   0.003f, 0.070f),
        LAYER(CHIME,   0.4f,   0.9f,  A5,   0.003f, 0.070f),
        LAYER(CHIME,   0.5f,   1,     D6,   0.003f, 0.120f),
    }},
    // The same bells, down and duller.
    [SOUND_LEAD_LOST] = {.length_s = 0.8f, .loudness_db = -21, .echo = 0.08f, .layers = {
        LAYER(CHIME,   0.1f,   0.9f,  D5,   0.004f, 0.080f),
        LAYER(CHIME,   0.24f,  0.9f,  A4,   0.004f, 0.080f),
        LAYER(CHIME,   0.38f,  1,     F4,   0.004f, 0.130f),
    }},
    // The start of the winning fanfare, left open.
    [SOUND_FLAG_TAKEN] = {.length_s = 0.65f, .loudness_db = -19, .echo = 0.12f, .layers = {
        LAYER(HORN,    0,      0.9f,  D4,   0.012f, 0.030f, .hold_s = 0.06f),
        LAYER(HORN,    0.11f,  0.9f,  FS4,  0.012f, 0.030f, .hold_s = 0.06f),
        LAYER(HORN,    0.22f,  1,     A4,   0.015f, 0.080f, .hold_s = 0.14f),
    }},
    // Ta-ta-ta-taa, ta-taaa.
    [SOUND_ROUND_WON] = {.length_s = 1.7f, .loudness_db = -17, .echo = 0.15f, .layers = {
        LAYER(HORN,    0,      0.8f,  A4,   0.010f, 0.020f, .hold_s = 0.05f),
        LAYER(HORN,    0.11f,  0.8f,  A4,   0.010f, 0.020f, .hold_s = 0.05f),
        LAYER(HORN,    0.22f,  0.8f,  A4,   0.010f, 0.020f, .hold_s = 0.05f),
        LAYER(HORN,    0.33f,  0.9f,  D5,   0.012f, 0.040f, .hold_s = 0.18f),
        LAYER(HORN,    0.62f,  0.8f,  E5,   0.010f, 0.020f, .hold_s = 0.07f),
        LAYER(HORN,    0.76f,  0.8f,  FS5,  0.020f, 0.160f, .hold_s = 0.35f, WOBBLE(6, 0.004f)),
        LAYER(HORN,    0.76f,  0.45f, D5,   0.030f, 0.160f, .hold_s = 0.35f),
        LAYER(HORN,    0.76f,  0.4f,  A4,   0.030f, 0.160f, .hold_s = 0.35f),
        LAYER(HORN,    0.76f,  0.4f,  D4,   0.030f, 0.160f, .hold_s = 0.35f),
    }},
    // Most of the room hears this, so it is a shrug and not a dirge.
    [SOUND_ROUND_LOST] = {.length_s = 1.3f, .loudness_db = -20, .echo = 0.12f, .layers = {
        LAYER(HORN,    0,      0.9f,  A4,   0.020f, 0.040f, .hold_s = 0.12f),
        LAYER(HORN,    0.22f,  0.9f,  FS4,  0.020f, 0.040f, .hold_s = 0.12f),
        LAYER(HORN,    0.44f,  1,     F4,   0.030f, 0.140f, .hold_s = 0.3f, GLIDE(D4, 0.2f), WOBBLE(6, 0.012f)),
        LAYER(HORN,    0.44f,  0.4f,  D3,   0.040f, 0.140f, .hold_s = 0.3f),
    }},
    // A hunting horn.
    [SOUND_RABBIT] = {.length_s = 0.85f, .loudness_db = -19, .echo = 0.15f, .layers = {
        LAYER(HORN,    0,      0.9f,  D4,   0.010f, 0.020f, .hold_s = 0.04f),
        LAYER(HORN,    0.09f,  1,     A4,   0.010f, 0.030f, .hold_s = 0.1f),
        LAYER(HORN,    0.28f,  0.9f,  D4,   0.010f, 0.020f, .hold_s = 0.04f),
        LAYER(HORN,    0.37f,  1,     A4,   0.010f, 0.080f, .hold_s = 0.18f, WOBBLE(7, 0.008f)),
    }},
    // A gong, and a bell from further off.
    [SOUND_HILL_MOVED] = {.length_s = 1, .loudness_db = -19, .echo = 0.12f, .layers = {
        LAYER(METAL,   0,      0.6f,  D3,   0.004f, 0.250f),
        LAYER(CHIME,   0,      0.8f,  D4,   0.004f, 0.220f),
        LAYER(CHIME,   0.22f,  0.6f,  A5,   0.004f, 0.160f),
    }},
    // Two soft notes at once.
    [SOUND_HILL_HELD] = {.length_s = 0.35f, .loudness_db = -23, .echo = 0.08f, .layers = {
        LAYER(CHIME,   0,      1,     FS5,  0.004f, 0.080f),
        LAYER(CHIME,   0.04f,  1,     A5,   0.004f, 0.080f),
    }},
    // A siren that winds up.
    [SOUND_FIELD_CLOSES] = {.length_s = 1.2f, .loudness_db = -19, .echo = 0.08f, .layers = {
        LAYER(HORN,    0,      1,     D3,   0.150f, 0.120f, .hold_s = 0.6f, GLIDE(A4, 0.3f), WOBBLE(4, 0.05f)),
        LAYER(HORN,    0,      0.5f,  150,  0.150f, 0.120f, .hold_s = 0.6f, GLIDE(450, 0.3f), WOBBLE(4, 0.05f)),
    }},
    // Two notes that grate, again and again.
    [SOUND_OUTSIDE] = {.length_s = 0.25f, .loudness_db = -19, .echo = 0.03f, .layers = {
        LAYER(HORN,    0,      1,     A4,   0.006f, 0.020f, .hold_s = 0.12f),
        LAYER(HORN,    0,      1,     466,  0.006f, 0.020f, .hold_s = 0.12f),
    }},
    // A spring lets go, with a puff of jets.
    [SOUND_JUMP] = {.length_s = 0.4f, .loudness_db = -20, .drive = 1.3f, .echo = 0.04f, .layers = {
        LAYER(SINE,    0,      1,     110,  0.004f, 0.090f, GLIDE(430, 0.12f), .hold_s = 0.05f),
        LAYER(RUMBLE,  0,      0.35f, 500,  0.010f, 0.070f, GLIDE(1400, 0.1f)),
        LAYER(METAL,   0,      0.2f,  210,  0.002f, 0.030f),
    }},
    // A thud, and the tracks settle.
    [SOUND_LAND] = {.length_s = 0.35f, .loudness_db = -19, .drive = 2, .echo = 0.04f, .layers = {
        LAYER(SINE,    0,      1,     130,  0.003f, 0.070f, GLIDE(52, 0.03f)),
        LAYER(RUMBLE,  0,      0.6f,  900,  0.002f, 0.050f, GLIDE(220, 0.04f)),
        LAYER(METAL,   0.05f,  0.12f, 310,  0.002f, 0.030f),
        LAYER(METAL,   0.11f,  0.07f, 270,  0.002f, 0.030f),
    }},
    // Sucked up, and let down somewhere else.
    [SOUND_TELEPORT] = {.length_s = 0.55f, .loudness_db = -19, .echo = 0.12f, .layers = {
        LAYER(SINE,    0,      0.8f,  200,  0.020f, 0.030f, .hold_s = 0.1f, GLIDE(1900, 0.1f), WOBBLE(38, 0.12f)),
        LAYER(SINE,    0.15f,  1,     1700, 0.005f, 0.090f, GLIDE(280, 0.09f), WOBBLE(30, 0.1f)),
        LAYER(CHIME,   0.15f,  0.25f, A6,   0.003f, 0.080f),
    }},
    // A shell rings off a shield.
    [SOUND_PARRY] = {.length_s = 0.6f, .loudness_db = -17, .drive = 1.2f, .echo = 0.08f, .layers = {
        LAYER(METAL,   0,      1,     690,  0.001f, 0.130f),
        LAYER(SINE,    0,      0.7f,  240,  0.002f, 0.040f, GLIDE(110, 0.03f)),
        LAYER(SINE,    0.02f,  0.35f, 2600, 0.010f, 0.100f, GLIDE(1100, 0.15f)),
    }},
    // The power runs down.
    [SOUND_PICKUP_END] = {.length_s = 0.4f, .loudness_db = -23, .echo = 0.04f, .layers = {
        LAYER(HORN,    0,      1,     D5,   0.008f, 0.070f, .hold_s = 0.12f, GLIDE(110, 0.13f)),
    }},

    // Each pick-up is taken with a sound that acts it out.
    // A ratchet that runs away.
    [SOUND_TAKE_RAPID] = {.length_s = 0.45f, .loudness_db = -20, .echo = 0.04f, .layers = {
        LAYER(METAL,   0,      0.7f,  500,  0.001f, 0.014f),
        LAYER(METAL,   0.08f,  0.7f,  560,  0.001f, 0.014f),
        LAYER(METAL,   0.14f,  0.7f,  630,  0.001f, 0.014f),
        LAYER(METAL,   0.19f,  0.7f,  700,  0.001f, 0.014f),
        LAYER(METAL,   0.23f,  0.7f,  790,  0.001f, 0.014f),
        LAYER(CHIME,   0.26f,  0.7f,  D6,   0.003f, 0.050f),
    }},
    // A charge that whines up.
    [SOUND_TAKE_LASER] = {.length_s = 0.5f, .loudness_db = -21, .echo = 0.04f, .layers = {
        LAYER(SINE,    0,      1,     400,  0.050f, 0.040f, .hold_s = 0.25f, GLIDE(2300, 0.2f)),
        LAYER(SINE,    0,      0.4f,  200,  0.050f, 0.040f, .hold_s = 0.25f, GLIDE(1150, 0.2f)),
    }},
    // A humming coil.
    [SOUND_TAKE_SHOCK] = {.length_s = 0.5f, .loudness_db = -20, .drive = 2, .echo = 0.04f, .layers = {
        LAYER(HORN,    0,      1,     98,   0.040f, 0.070f, .hold_s = 0.22f, GLIDE(D3, 0.1f), WOBBLE(24, 0.1f)),
        LAYER(HORN,    0.05f,  0.4f,  A4,   0.060f, 0.060f, .hold_s = 0.15f, WOBBLE(48, 0.2f)),
    }},
    // A chord closes round you.
    [SOUND_TAKE_SHIELD] = {.length_s = 0.6f, .loudness_db = -20, .echo = 0.08f, .layers = {
        LAYER(SINE,    0,      0.7f,  D4,   0.120f, 0.100f, .hold_s = 0.1f),
        LAYER(SINE,    0.03f,  0.7f,  A4,   0.120f, 0.100f, .hold_s = 0.07f),
        LAYER(SINE,    0.06f,  0.6f,  FS5,  0.120f, 0.100f, .hold_s = 0.04f),
        LAYER(METAL,   0.18f,  0.25f, A5,   0.002f, 0.080f),
    }},
    // A shiver that sinks out of hearing.
    [SOUND_TAKE_CLOAK] = {.length_s = 0.55f, .loudness_db = -23, .echo = 0.14f, .layers = {
        LAYER(SINE,    0,      1,     A6,   0.020f, 0.130f, GLIDE(A4, 0.2f), WOBBLE(14, 0.05f)),
        LAYER(SINE,    0.06f,  0.6f,  FS6,  0.020f, 0.130f, GLIDE(FS4, 0.2f), WOBBLE(11, 0.05f)),
    }},
    // An engine revs through two gears.
    [SOUND_TAKE_SPEED] = {.length_s = 0.5f, .loudness_db = -20, .drive = 2.5f, .echo = 0.03f, .layers = {
        LAYER(HORN,    0,      1,     90,   0.010f, 0.020f, .hold_s = 0.14f, GLIDE(300, 0.12f)),
        LAYER(HORN,    0.18f,  1,     170,  0.010f, 0.050f, .hold_s = 0.16f, GLIDE(560, 0.14f)),
    }},
    // A ghost.
    [SOUND_TAKE_PIERCE] = {.length_s = 0.6f, .loudness_db = -21, .echo = 0.16f, .layers = {
        LAYER(SINE,    0,      1,     A4,   0.080f, 0.050f, .hold_s = 0.1f, GLIDE(E5, 0.1f), WOBBLE(8, 0.03f)),
        LAYER(SINE,    0.22f,  1,     E5,   0.040f, 0.090f, .hold_s = 0.08f, GLIDE(FS4, 0.2f), WOBBLE(8, 0.03f)),
    }},
    // One note fans out into three.
    [SOUND_TAKE_SPREAD] = {.length_s = 0.5f, .loudness_db = -20, .echo = 0.05f, .layers = {
        LAYER(HORN,    0,      0.7f,  D5,   0.010f, 0.060f, .hold_s = 0.2f),
        LAYER(HORN,    0,      0.7f,  D5,   0.010f, 0.060f, .hold_s = 0.2f, GLIDE(A5, 0.07f)),
        LAYER(HORN,    0,      0.7f,  D5,   0.010f, 0.060f, .hold_s = 0.2f, GLIDE(FS4, 0.07f)),
    }},
    // It seeks, and locks on.
    [SOUND_TAKE_HOMING] = {.length_s = 0.5f, .loudness_db = -22, .echo = 0.05f, .layers = {
        LAYER(SINE,    0,      1,     B5,   0.004f, 0.010f, .hold_s = 0.035f),
        LAYER(SINE,    0.12f,  1,     B5,   0.004f, 0.010f, .hold_s = 0.035f),
        LAYER(SINE,    0.22f,  1,     FS6,  0.004f, 0.030f, .hold_s = 0.14f),
    }},
    // A ball comes to rest.
    [SOUND_TAKE_BOUNCE] = {.length_s = 0.5f, .loudness_db = -20, .echo = 0.05f, .layers = {
        LAYER(SINE,    0,      1,     A3,   0.002f, 0.040f, GLIDE(D5, 0.025f)),
        LAYER(SINE,    0.16f,  0.8f,  D4,   0.002f, 0.030f, GLIDE(E5, 0.02f)),
        LAYER(SINE,    0.27f,  0.65f, FS4,  0.002f, 0.025f, GLIDE(FS5, 0.02f)),
        LAYER(SINE,    0.34f,  0.5f,  A4,   0.002f, 0.020f, GLIDE(A5, 0.015f)),
        LAYER(SINE,    0.385f, 0.4f,  B4,   0.002f, 0.020f, GLIDE(B5, 0.015f)),
    }},
    // A harp runs upwards.
    [SOUND_TAKE_WINGS] = {.length_s = 0.6f, .loudness_db = -20, .echo = 0.08f, .layers = {
        LAYER(CHIME,   0,      0.7f,  D5,   0.004f, 0.070f),
        LAYER(CHIME,   0.05f,  0.7f,  E5,   0.004f, 0.070f),
        LAYER(CHIME,   0.1f,   0.7f,  FS5,  0.004f, 0.070f),
        LAYER(CHIME,   0.15f,  0.7f,  A5,   0.004f, 0.070f),
        LAYER(CHIME,   0.2f,   0.7f,  B5,   0.004f, 0.070f),
        LAYER(CHIME,   0.25f,  0.7f,  D6,   0.004f, 0.070f),
        LAYER(CHIME,   0.3f,   0.7f,  FS6,  0.004f, 0.090f),
    }},
    // Three squeaks, each smaller.
    [SOUND_TAKE_TINY] = {.length_s = 0.35f, .loudness_db = -22, .echo = 0.04f, .layers = {
        LAYER(SINE,    0,      1,     D5,   0.004f, 0.015f, .hold_s = 0.05f, GLIDE(A5, 0.03f)),
        LAYER(SINE,    0.1f,   0.8f,  A5,   0.004f, 0.015f, .hold_s = 0.04f, GLIDE(FS6, 0.03f)),
        LAYER(SINE,    0.19f,  0.6f,  FS6,  0.004f, 0.015f, .hold_s = 0.03f, GLIDE(2350, 0.03f)),
    }},
    // An anvil, struck twice.
    [SOUND_TAKE_RAM] = {.length_s = 0.55f, .loudness_db = -19, .drive = 1.8f, .echo = 0.05f, .layers = {
        LAYER(METAL,   0,      0.8f,  D3,   0.002f, 0.060f),
        LAYER(METAL,   0.14f,  1,     A3,   0.002f, 0.110f),
        LAYER(SINE,    0.14f,  0.7f,  140,  0.003f, 0.060f, GLIDE(65, 0.03f)),
    }},

    // Short and dry, for another follows.
    [SOUND_FIRE_RAPID] = {.length_s = 0.25f, .loudness_db = -19, .drive = 2.2f, .echo = 0.05f, .layers = {
        LAYER(SINE,    0,      1,     420,  0.002f, 0.040f, GLIDE(95, 0.018f)),
        LAYER(RUMBLE,  0,      0.8f,  3200, 0.001f, 0.022f, GLIDE(700, 0.02f)),
    }},
    // A zap.
    [SOUND_FIRE_LASER] = {.length_s = 0.45f, .loudness_db = -18, .drive = 1.3f, .echo = 0.08f, .layers = {
        LAYER(HORN,    0,      1,     2400, 0.002f, 0.090f, GLIDE(190, 0.07f), .hold_s = 0.03f),
        LAYER(SINE,    0,      0.5f,  3100, 0.002f, 0.070f, GLIDE(420, 0.09f), WOBBLE(70, 0.08f)),
    }},
    // A boom that throbs as it spreads.
    [SOUND_FIRE_SHOCK] = {.length_s = 0.7f, .loudness_db = -16, .drive = 2.2f, .echo = 0.08f, .layers = {
        LAYER(SINE,    0,      1,     210,  0.004f, 0.160f, GLIDE(48, 0.08f), .hold_s = 0.05f),
        LAYER(HORN,    0,      0.5f,  520,  0.010f, 0.160f, GLIDE(80, 0.18f), WOBBLE(17, 0.16f)),
        LAYER(RUMBLE,  0,      0.4f,  1500, 0.020f, 0.100f, GLIDE(150, 0.12f)),
    }},
    // A muffled thump, and a wail.
    [SOUND_FIRE_PIERCE] = {.length_s = 0.55f, .loudness_db = -19, .drive = 1.2f, .echo = 0.12f, .layers = {
        LAYER(SINE,    0,      1,     220,  0.004f, 0.050f, GLIDE(70, 0.03f)),
        LAYER(SINE,    0.01f,  0.5f,  B5,   0.030f, 0.130f, GLIDE(D4, 0.22f), WOBBLE(11, 0.05f)),
        LAYER(SINE,    0.01f,  0.35f, 1040, 0.030f, 0.130f, GLIDE(310, 0.22f)),
    }},
    // Three guns, not quite together.
    [SOUND_FIRE_SPREAD] = {.length_s = 0.4f, .loudness_db = -17, .drive = 2, .echo = 0.06f, .layers = {
        LAYER(SINE,    0,      1,     330,  0.002f, 0.040f, GLIDE(70, 0.02f)),
        LAYER(RUMBLE,  0,      0.8f,  3000, 0.002f, 0.022f, GLIDE(500, 0.03f)),
        LAYER(SINE,    0.055f, 1,     280,  0.002f, 0.040f, GLIDE(64, 0.02f)),
        LAYER(RUMBLE,  0.055f, 0.8f,  2600, 0.002f, 0.022f, GLIDE(450, 0.03f)),
        LAYER(SINE,    0.11f,  1,     240,  0.002f, 0.060f, GLIDE(58, 0.02f)),
        LAYER(RUMBLE,  0.11f,  0.8f,  2200, 0.002f, 0.040f, GLIDE(350, 0.03f)),
    }},
    // A thump, and a warble that goes hunting.
    [SOUND_FIRE_HOMING] = {.length_s = 0.55f, .loudness_db = -18, .drive = 1.8f, .echo = 0.06f, .layers = {
        LAYER(SINE,    0,      1,     270,  0.002f, 0.060f, GLIDE(62, 0.03f)),
        LAYER(RUMBLE,  0,      0.6f,  2400, 0.002f, 0.030f, GLIDE(400, 0.03f)),
        LAYER(SINE,    0.05f,  0.3f,  700,  0.040f, 0.100f, .hold_s = 0.12f, GLIDE(1500, 0.25f), WOBBLE(13, 0.1f)),
    }},
    // A twang.
    [SOUND_FIRE_BOUNCE] = {.length_s = 0.45f, .loudness_db = -18, .drive = 1.6f, .echo = 0.06f, .layers = {
        LAYER(SINE,    0,      1,     260,  0.002f, 0.050f, GLIDE(70, 0.025f)),
        LAYER(HORN,    0,      0.7f,  150,  0.003f, 0.110f, GLIDE(330, 0.08f), WOBBLE(19, 0.14f)),
    }},
};
// clang-format on
