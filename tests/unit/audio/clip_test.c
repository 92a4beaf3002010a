// The shipped sounds, and reading other people's.
#include "audio/clip.h"
#include "audio/motor.h"
#include "support/check.h"
#include "support/scratch.h"

#include <sndfile.h>
#include <stdlib.h>
#include <unistd.h>

static const char *const names_in_the_manual[] = {
    "bump",     "explosion", "fire",         "flag_grabbed", "flag_lost",
    "flag_won", "mine_drop", "mine_pick_up", "pop",          "pause"};

// Every sample is a half.
static Path write_sound(const char *name, int format, int rate_hz, int channels, int frames) {
    const Path path = scratch_path(name);
    SF_INFO info = {.samplerate = rate_hz, .channels = channels, .format = format};
    SNDFILE *file = sf_open(path.text, SFM_WRITE, &info);
    assert_non_null(file);
    for (int i = 0; i < frames; i++)
        sf_writef_float(file, (float[]){0.5f, 0.5f, 0.5f, 0.5f, 0.5f, 0.5f}, 1);
    sf_close(file);
    return path;
}

typedef struct {
    int frames[SOUNDS], rates_hz[SOUNDS];
    int notice_count;
    Event notice; // the last
} Bank;

static Bank read_bank(const char *shipped, const char *substitutes) {
    Bank bank = {0};
    Clip clips[SOUNDS];
    EventQueue notices = {0};
    setenv("BZ_AUDIO_DIR", substitutes, 1);
    clip_read_all(shipped, clips, &notices);
    while (event_next(&notices, &bank.notice))
        bank.notice_count++;
    for (int i = 0; i < SOUNDS; i++) {
        bank.frames[i] = clips[i].frames;
        bank.rates_hz[i] = clips[i].rate_hz;
        clip_free(&clips[i]);
    }
    event_queue_free(&notices);
    return bank;
}

TEST(the_manuals_ten_sounds_are_aiff_of_two_channels_16_bits_and_16_khz) {
    for (int i = 0; i < COUNT(names_in_the_manual); i++) {
        assert_string_equal(sound_names[i], names_in_the_manual[i]);
        SF_INFO info = {0};
        SNDFILE *file =
            sf_open(path_format("sounds/%s.aiff", sound_names[i]).text, SFM_READ, &info);
        assert_non_null(file);
        assert_int_equal(info.format, SF_FORMAT_AIFF | SF_FORMAT_PCM_16);
        assert_int_equal(info.channels, 2);
        assert_int_equal(info.samplerate, 16000);
        sf_close(file);
    }
}

TEST(no_sound_clips_has_an_offset_or_starts_or_ends_with_a_click) {
    for (int i = 0; i < SOUNDS; i++) {
        Clip clip;
        assert_true(
            clip_read(path_format("sounds/%s.aiff", sound_names[i]).text, &clip, &(Error){0}));
        const int count = clip.channels * clip.frames;
        int64_t sum = 0;
        int peak = 0;
        for (int s = 0; s < count; s++) {
            sum += clip.samples[s];
            peak = max_int(peak, abs(clip.samples[s]));
        }
        assert_in_range(peak, 3000, 30000);
        assert_in_range(llabs(sum) / count, 0, 3);
        assert_in_range(abs(clip.samples[0]) + abs(clip.samples[count - 1]), 0, 3);
        clip_free(&clip);
    }
}

TEST(the_engine_loops_without_a_click) {
    Clip clip = motor_clip();
    int steepest = 0;
    for (int i = 1; i < clip.frames; i++)
        steepest = max_int(steepest, abs(clip.samples[i] - clip.samples[i - 1]));
    assert_in_range(abs(clip.samples[0] - clip.samples[clip.frames - 1]), 0, steepest / 4);
    clip_free(&clip);
}

TEST(floats_and_many_channels_keep_their_level) {
    Clip clip;
    const Path path = write_sound("x", SF_FORMAT_AIFF | SF_FORMAT_FLOAT, 96000, 6, 5000);
    assert_true(clip_read(path.text, &clip, &(Error){0}));
    assert_int_equal(clip.channels, 1);
    assert_int_equal(clip.frames, 5000);
    assert_int_equal(clip.samples[4999], 16384);
    clip_free(&clip);
}

TEST(bz_audio_dir_may_hold_only_some_sounds_in_any_format_and_rate) {
    write_sound("fire.aiff", SF_FORMAT_WAV | SF_FORMAT_PCM_U8, 8000, 1, 100);
    write_sound("pop.flac", SF_FORMAT_FLAC | SF_FORMAT_PCM_24, 44100, 2, 200);
    const Bank bank = read_bank("sounds", scratch_path("").text);
    assert_int_equal(bank.notice_count, 0);
    assert_int_equal(bank.rates_hz[SOUND_FIRE], 8000);
    assert_int_equal(bank.rates_hz[SOUND_POP], 44100);
    assert_int_equal(bank.rates_hz[SOUND_BUMP], 16000);
}

TEST(a_sound_is_found_in_any_letter_case_and_under_any_suffix_or_gets_a_notice) {
    const int wav = SF_FORMAT_WAV | SF_FORMAT_PCM_16;
    write_sound("Fire.WAV", wav, 8000, 1, 100);
    write_sound("Flag Won.caf", SF_FORMAT_CAF | SF_FORMAT_PCM_16, 11025, 1, 100);
    write_sound("pop.wav", wav, 22050, 1, 100);
    write_sound("POP.wav", wav, 44100, 1, 100);
    write_sound("pause.wav.old", wav, 8000, 1, 100);
    scratch_write("fire.txt", bytes_of_text("Where this sound came from."));
    scratch_write("bump.m4a", bytes_of_text("....ftypM4A and so on"));
    const Bank bank = read_bank("sounds", scratch_path("").text);
    assert_int_equal(bank.rates_hz[SOUND_FIRE], 8000);
    assert_int_equal(bank.rates_hz[SOUND_FLAG_WON], 11025);
    assert_int_equal(bank.rates_hz[SOUND_POP], 22050);
    assert_int_equal(bank.rates_hz[SOUND_PAUSE], 16000);
    assert_int_equal(bank.rates_hz[SOUND_BUMP], 16000);
    assert_int_equal(bank.notice_count, 1);
    assert_contains(bank.notice.text, "/bump.m4a: Format not recognised");
}

static void assert_fire_is_refused(const char *cause) {
    const Bank bank = read_bank("sounds", scratch_path("").text);
    assert_int_equal(bank.notice_count, 1);
    assert_contains(bank.notice.text, "/fire.aiff: ");
    assert_contains(bank.notice.text, cause);
    assert_int_equal(bank.frames[SOUND_FIRE], read_bank("sounds", "").frames[SOUND_FIRE]);
}

TEST(a_broken_sound_is_named_with_the_cause_and_the_shipped_one_is_used) {
    const int aiff = SF_FORMAT_AIFF | SF_FORMAT_PCM_16;
    scratch_write("fire.aiff", bytes_of_text("This is a letter, and no sound at all."));
    assert_fire_is_refused("not recognised");
    assert_int_equal(truncate(write_sound("fire.aiff", aiff, 16000, 2, 500).text, 900), 0);
    assert_fire_is_refused("cut short");
    write_sound("fire.aiff", aiff, 16000, 2, 0);
    assert_fire_is_refused("no sound");
    write_sound("fire.aiff", aiff, 100, 1, 3001);
    assert_fire_is_refused("limit of 30 s");
}

TEST(a_wrong_folder_costs_one_notice) {
    const char *const cases[][3] = {{"sounds", "logos", "logos: it holds none of the sounds"},
                                    {"sounds", "gone", "gone: No such file"},
                                    {"gone", "", "gone/bump.aiff: No such file"}};
    for (int i = 0; i < COUNT(cases); i++) {
        const Bank bank = read_bank(cases[i][0], cases[i][1]);
        assert_int_equal(bank.notice_count, 1);
        assert_contains(bank.notice.text, cases[i][2]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(the_manuals_ten_sounds_are_aiff_of_two_channels_16_bits_and_16_khz),
        SCRATCH_TEST(no_sound_clips_has_an_offset_or_starts_or_ends_with_a_click),
        SCRATCH_TEST(the_engine_loops_without_a_click),
        SCRATCH_TEST(floats_and_many_channels_keep_their_level),
        SCRATCH_TEST(bz_audio_dir_may_hold_only_some_sounds_in_any_format_and_rate),
        SCRATCH_TEST(a_sound_is_found_in_any_letter_case_and_under_any_suffix_or_gets_a_notice),
        SCRATCH_TEST(a_broken_sound_is_named_with_the_cause_and_the_shipped_one_is_used),
        SCRATCH_TEST(a_wrong_folder_costs_one_notice),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
