// From events to what comes out of the loudspeakers, on OpenAL's loopback device.
#include "audio/mixer.h"
#include "support/check.h"
#include "support/scratch.h"

#define AL_ALEXT_PROTOTYPES
#include <AL/alext.h>
#include <stdlib.h>

enum { RATE_HZ = 16000, PERIOD_FRAMES = RATE_HZ * MIXER_PERIOD_MS / 1000 };
enum { ME = 1, OTHER = 2 };

// A red player stands at the origin and faces north, with the engine off.
typedef struct {
    Snapshot snapshot;
    Camera camera;
    Soundscape soundscape;
    int volume;
    bool busy;
    Clip clips[SOUNDS];
    ALCdevice *device;
    Mixer mixer;
} Studio;

// The levels are root mean squares.
typedef struct {
    float left, right, both, peak;
    float hz; // the mean frequency, by power
} Take;

static Studio *studio_open(const char *audio_dir) {
    Studio *s = allocate(1, sizeof *s);
    s->snapshot.world.rules = &s->snapshot.rules;
    s->snapshot.world.player_count = 1;
    s->snapshot.world.players[SLOT_SELF] = (Player){.id = ME, .team = TEAM_RED};
    s->camera = (Camera){.pose.heading_rad = PI / 2, .inside = ME};
    s->volume = 10;
    sound_listen(&s->soundscape, &s->snapshot, &s->camera);

    EventQueue notices = {0};
    setenv("BZ_AUDIO_DIR", audio_dir, 1);
    clip_read_all("sounds", s->clips, &notices);
    assert_int_equal(notices.count, 0);
    // With no limiter, so that it hides nothing.
    const ALCint attributes[] = {ALC_FORMAT_CHANNELS_SOFT, ALC_STEREO_SOFT, ALC_FORMAT_TYPE_SOFT,
                                 ALC_FLOAT_SOFT,           ALC_FREQUENCY,   RATE_HZ,
                                 ALC_OUTPUT_LIMITER_SOFT,  ALC_FALSE,       0};
    s->device = alcLoopbackOpenDeviceSOFT(NULL);
    assert_non_null(s->device);
    assert_true(mixer_open(&s->mixer, s->device, attributes, s->clips));
    return s;
}

static void studio_close(Studio *s) {
    assert_int_equal(alGetError(), AL_NO_ERROR);
    mixer_close(&s->mixer);
    assert_true(alcCloseDevice(s->device));
    for (int i = 0; i < SOUNDS; i++)
        clip_free(&s->clips[i]);
    free(s);
}

static Take record(Studio *s, int duration_ms) {
    Take take = {0};
    float change = 0, last = 0, count = 0;
    for (int ms = 0; ms < duration_ms; ms += MIXER_PERIOD_MS) {
        s->snapshot.world.time_ms += MIXER_PERIOD_MS;
        sound_listen(&s->soundscape, &s->snapshot, &s->camera);
        s->busy = mixer_play(&s->mixer, &s->soundscape, s->volume);
        s->soundscape.cue_count = 0;
        s->soundscape.restart = false;
        float out[PERIOD_FRAMES][2];
        alcRenderSamplesSOFT(s->device, out, PERIOD_FRAMES);
        for (int i = 0; i < PERIOD_FRAMES; i++, count++) {
            take.left += out[i][0] * out[i][0];
            take.right += out[i][1] * out[i][1];
            take.peak = fmaxf(take.peak, fmaxf(fabsf(out[i][0]), fabsf(out[i][1])));
            change += (out[i][0] - last) * (out[i][0] - last);
            last = out[i][0];
        }
    }
    take.hz = take.left > 0 ? asinf(sqrtf(change / take.left) / 2) * RATE_HZ / PI : 0;
    take.left = sqrtf(take.left / count);
    take.right = sqrtf(take.right / count);
    take.both = hypotf(take.left, take.right);
    return take;
}

static void happen(Studio *s, Event event) {
    sound_hear(&s->soundscape, &event, &s->snapshot);
}

// The event by itself, long after any other.
static Take hear(Studio *s, Event event) {
    happen(s, (Event){.kind = EVENT_RESET});
    record(s, 40);
    s->snapshot.world.time_ms += 60000;
    happen(s, event);
    return record(s, 300);
}

static Event explosion_at(float x, float y) {
    return (Event){.kind = EVENT_KILL, .player.id = OTHER, .pose.at = {x, y}};
}

static const struct {
    EventKind kind;
    Team mine, flag;
    const char *file; // NULL for silence
} promises[] = {
    {EVENT_BUMP, .file = "bump"},
    {EVENT_IMPACT, .file = "bump"},
    {EVENT_KILL, .file = "explosion"},
    {EVENT_MINE_BLAST, .file = "explosion"},
    {EVENT_FIRE, .file = "fire"},
    {EVENT_MINE_DROP, .file = "mine_drop"},
    {EVENT_MINE_PICK_UP, .file = "mine_pick_up"},
    {EVENT_SPAWN, .file = "pop"},
    {EVENT_PAUSE_REMINDER, .file = "pause"},
    {EVENT_FLAG_GRAB, TEAM_RED, TEAM_RED, "flag_grabbed"},
    {EVENT_FLAG_GRAB, TEAM_BLUE, TEAM_BLUE, "flag_grabbed"},
    {EVENT_FLAG_GRAB, TEAM_RED, TEAM_BLUE, "flag_taken"},
    {EVENT_FLAG_GRAB, TEAM_GREEN, TEAM_RED, NULL},
    {EVENT_CAPTURE, TEAM_RED, TEAM_RED, "flag_lost"},
    {EVENT_CAPTURE, TEAM_BLUE, TEAM_BLUE, "flag_lost"},
    {EVENT_CAPTURE, TEAM_RED, TEAM_BLUE, "flag_won"},
    {EVENT_CAPTURE, TEAM_BLUE, TEAM_RED, "flag_won"},
    {EVENT_CAPTURE, TEAM_GREEN, TEAM_RED, NULL},
    {EVENT_JUMP, .file = "jump"},
    {EVENT_CHAT, .file = NULL},
};

// Silences one file at a time: just the events that are promised that file must fall silent.
TEST(each_event_plays_its_own_file_and_bz_audio_dir_replaces_it) {
    static const uint8_t silent_au[] = {'.', 's', 'n', 'd', 0, 0,    0,    24, 0, 0, 0, 2, 0,
                                        0,   0,   3,   0,   0, 0x1f, 0x40, 0,  0, 0, 1, 0, 0};
    for (int sound = 0; sound < SOUNDS_CLASSIC; sound++) {
        const char *file = sound_names[sound];
        scratch_write(path_format("%s/%s.aiff", file, file).text,
                      (Bytes){silent_au, sizeof silent_au});
        Studio *s = studio_open(scratch_path(file).text);
        for (int i = 0; i < COUNT(promises); i++) {
            s->snapshot.world.players[SLOT_SELF].team = promises[i].mine;
            const Take take =
                hear(s, (Event){promises[i].kind, .player.id = ME, .flag = promises[i].flag});
            const bool expected = promises[i].file && strcmp(promises[i].file, file) != 0;
            if ((take.both > 0.002f) != expected)
                fail_msg("promise %d, with %s silent: level %f", i, file, (double)take.both);
        }
        studio_close(s);
    }
}

TEST(an_explosion_on_the_left_is_louder_on_the_left) {
    Studio *s = studio_open("");
    const Take west = hear(s, explosion_at(-50, 0)), east = hear(s, explosion_at(50, 0));
    const Take ahead = hear(s, explosion_at(0, 50));
    assert_true(west.left > 2 * west.right);
    assert_true(east.right > 2 * east.left);
    assert_true(fabsf(ahead.left - ahead.right) < 0.05f * ahead.left);
    s->camera.pose = (Pose){{-100, 0}, PI / 2};
    const Take passed = hear(s, explosion_at(-50, 0));
    assert_true(passed.right > 2 * passed.left);
    s->camera.pose.heading_rad = -PI / 2;
    const Take turned = record(s, 300); // the same explosion, still sounding
    assert_true(turned.left > 2 * turned.right);
    studio_close(s);
}

TEST(further_is_quieter_but_your_own_hit_is_always_heard) {
    Studio *s = studio_open("");
    const float near = hear(s, explosion_at(0, 30)).both, far = hear(s, explosion_at(0, 500)).both;
    assert_true(far > 0 && far < near / 3);
    Event mine = explosion_at(0, 500);
    mine.killer.id = ME;
    assert_true(hear(s, mine).both > 1.5f * far);
    studio_close(s);
}

TEST(an_explosion_beside_you_is_no_louder_than_your_own) {
    Studio *s = studio_open("");
    const Take own = hear(s, (Event){EVENT_KILL, .player.id = ME});
    const Take beside = hear(s, explosion_at(10, 0));
    assert_true(beside.both > own.both / 2 && beside.both < own.both);
    assert_true(beside.peak < 1);
    studio_close(s);
}

TEST(each_step_of_volume_is_3_db_and_0_is_silence) {
    Studio *s = studio_open("");
    const Event reminder = {.kind = EVENT_PAUSE_REMINDER};
    const float full = hear(s, reminder).both;
    assert_true(full > 0.01f);
    for (s->volume = 9; s->volume > 0; s->volume--)
        assert_float_equal(20 * log10f(hear(s, reminder).both / full), (3 * (s->volume - 10)), 0.2);
    s->snapshot.world.players[SLOT_SELF].alive = true;
    assert_true(hear(s, reminder).peak == 0);
    assert_false(s->busy);
    studio_close(s);
}

TEST(mute_ends_what_is_playing_for_good) {
    Studio *s = studio_open("");
    assert_true(hear(s, explosion_at(0, 9)).both > 0.05f);
    s->volume = 0;
    record(s, 40);
    s->volume = 10;
    assert_true(record(s, 100).peak == 0);
    studio_close(s);
}

static Take drive(Studio *s, float left, float right) {
    Player *me = &s->snapshot.world.players[SLOT_SELF];
    me->alive = true;
    me->tank = (Tank){.left = left, .right = right};
    record(s, 600);
    return record(s, 600);
}

TEST(the_engine_note_follows_the_tracks) {
    Studio *s = studio_open("");
    const Take idle = drive(s, 0, 0), half = drive(s, 0.5f, 0.5f), full = drive(s, 1, 1);
    assert_true(idle.both > 0.003f && half.both > 1.2f * idle.both && full.both > 1.2f * half.both);
    assert_float_equal(half.hz / idle.hz, 1.5, 0.1);
    assert_float_equal(full.hz / idle.hz, 2, 0.15);
    assert_float_equal(drive(s, -1, 1).hz / full.hz, 1, 0.05);
    const Take left_track = drive(s, 1, 0);
    assert_true(left_track.left > 1.1f * left_track.right);
    assert_true(hear(s, (Event){EVENT_FIRE, .player.id = ME}).both > 3 * full.both);
    studio_close(s);
}

TEST(the_engine_stops_when_paused_or_destroyed) {
    Studio *s = studio_open("");
    assert_true(drive(s, 1, 1).both > 0 && s->busy);
    s->snapshot.solo.paused = true;
    assert_true(drive(s, 1, 1).peak == 0 && !s->busy);
    s->snapshot.solo.paused = false;
    s->snapshot.world.players[SLOT_SELF].alive = false;
    assert_true(record(s, 100).peak == 0);
    studio_close(s);
}

TEST(a_minimised_window_plays_only_announcements) {
    Studio *s = studio_open("");
    drive(s, 1, 1);
    sound_listen(&s->soundscape, &s->snapshot, NULL);
    happen(s, explosion_at(0, 9));
    happen(s, (Event){.kind = EVENT_PAUSE_REMINDER});
    assert_true(s->soundscape.engine.gain == 0);
    assert_int_equal(s->soundscape.cue_count, 1);
    assert_int_equal(s->soundscape.cues[0].sound, SOUND_PAUSE);
    studio_close(s);
}

TEST(a_co_pilot_hears_the_flags_as_the_driver_does) {
    Studio *s = studio_open("");
    World *world = &s->snapshot.world;
    world->players[world->player_count++] = (Player){.id = OTHER, .team = TEAM_BLUE};
    s->camera.inside = OTHER;
    record(s, 20);
    happen(s, (Event){EVENT_CAPTURE, .flag = TEAM_RED});
    assert_int_equal(s->soundscape.cues[0].sound, SOUND_FLAG_WON);
    studio_close(s);
}

TEST(scraping_along_a_wall_does_not_rattle) {
    Studio *s = studio_open("");
    int bumps = 0;
    for (int ms = 0; ms < 2000; ms += MIXER_PERIOD_MS) {
        happen(s, (Event){EVENT_BUMP, .player.id = ME});
        bumps += s->soundscape.cue_count;
        record(s, MIXER_PERIOD_MS);
    }
    assert_in_range(bumps, 2, 5);
    studio_close(s);
}

// 256 tanks that each fire every 3 s, and hit with every other shot: 128 events a second.
TEST(a_battle_of_256_is_no_louder_than_one_near_explosion) {
    Studio *s = studio_open("");
    const float one = hear(s, explosion_at(0, 20)).both;
    Random random = {1};
    int cues = 0;
    float power = 0;
    for (int period = 0; period < 250; period++) {
        for (int i = 0; i < 2 + period % 2; i++) {
            Event event = explosion_at(random_between(&random, -400, 400), 0);
            event.pose.at.y = random_between(&random, -400, 400);
            event.kind = random_below(&random, 3) ? EVENT_FIRE : EVENT_KILL;
            happen(s, event);
        }
        cues += s->soundscape.cue_count;
        const Take take = record(s, MIXER_PERIOD_MS);
        assert_true(take.peak < 1);
        power += take.both * take.both / 250;
    }
    assert_true(sqrtf(power) < one);
    assert_in_range(cues, 5, 5 * 8);
    happen(s, explosion_at(0, 15));
    happen(s, (Event){EVENT_FIRE, .player.id = ME});
    assert_int_equal(s->soundscape.cue_count, 2);
    studio_close(s);
}

TEST(bz_audio_dir_replaces_a_newer_sound_too_and_one_channel_is_as_loud_as_two) {
    // A Sun file of 8 kHz and 8 bits, with one channel or two.
    enum { HEAD = 24, FRAMES = 2000 };
    float levels[2];
    for (int channels = 1; channels <= 2; channels++) {
        uint8_t file[HEAD + 2 * FRAMES] = {'.', 's', 'n', 'd',      [7] = HEAD,  255,
                                           255, 255, 255, [15] = 2, [18] = 0x1f, 0x40};
        file[HEAD - 1] = (uint8_t)channels;
        for (int i = 0; i < channels * FRAMES; i++)
            file[HEAD + i] = i / channels % 16 < 8 ? 2 : 254;
        scratch_write("mine/Take-Laser.au", (Bytes){file, (size_t)(HEAD + channels * FRAMES)});
        Studio *s = studio_open(scratch_path("mine").text);
        levels[channels - 1] =
            hear(s, (Event){EVENT_PICKUP, .player.id = ME, .pickup = PICKUP_LASER}).both;
        studio_close(s);
    }
    assert_float_equal(levels[0], 0.02, 0.004); // 2/128 in each ear, for 250 ms of the 300
    assert_float_equal(levels[0], levels[1], 0.0005);
}

int main(void) {
    setenv("ALSOFT_DRIVERS", "null", 1); // not even a look at the machine's own sound
    setenv("ALSOFT_LOGLEVEL", "0", 1);
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(each_event_plays_its_own_file_and_bz_audio_dir_replaces_it),
        SCRATCH_TEST(an_explosion_on_the_left_is_louder_on_the_left),
        SCRATCH_TEST(further_is_quieter_but_your_own_hit_is_always_heard),
        SCRATCH_TEST(an_explosion_beside_you_is_no_louder_than_your_own),
        SCRATCH_TEST(each_step_of_volume_is_3_db_and_0_is_silence),
        SCRATCH_TEST(mute_ends_what_is_playing_for_good),
        SCRATCH_TEST(the_engine_note_follows_the_tracks),
        SCRATCH_TEST(the_engine_stops_when_paused_or_destroyed),
        SCRATCH_TEST(a_minimised_window_plays_only_announcements),
        SCRATCH_TEST(a_co_pilot_hears_the_flags_as_the_driver_does),
        SCRATCH_TEST(bz_audio_dir_replaces_a_newer_sound_too_and_one_channel_is_as_loud_as_two),
        SCRATCH_TEST(scraping_along_a_wall_does_not_rattle),
        SCRATCH_TEST(a_battle_of_256_is_no_louder_than_one_near_explosion),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
