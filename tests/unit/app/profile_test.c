#include "app/profile.h"
#include "base/text.h"
#include "config/settings.h"
#include "support/check.h"
#include "support/scratch.h"

#include <pwd.h>
#include <stdlib.h>
#include <unistd.h>

#define RESOURCES ".config/bz/resources"
#define PREFERENCES_FILE ".local/state/bz/preferences"
#define SETTINGS ".local/state/bz/settings"

static void start(Profile *profile, const char *line) {
    Path text = path_format("%s", line);
    char *words[16];
    int count = 0;
    for (char *rest = text.text; rest;)
        words[count++] = strsep(&rest, " ");
    assert_int_equal(profile_open(profile, count, words), STARTUP_GO_ON);
}

static void assert_name(const char *line, const char *name) {
    Profile profile;
    start(&profile, line);
    assert_string_equal(profile.config.preferences.name.text, name);
    profile_close(&profile);
}

static void assert_file(const char *name, const char *text) {
    Buffer file = must_read(scratch_path(name).text);
    assert_string_equal(file.data, text);
    buffer_free(&file);
}

TEST(a_name_comes_from_n_then_bz_id_then_identifier_then_memory_then_the_login) {
    char login[NAME_BYTES];
    const struct passwd *user = getpwuid(getuid());
    setenv("LOGNAME", "nobody", 1);
    text_format(login, sizeof login, "%.11s", user ? user->pw_name : "nobody");
    assert_name("bz", login);
    scratch_write(SETTINGS, bytes_of_text("bz-settings 1\nname remembered\n"));
    assert_name("bz", "remembered");
    scratch_write(RESOURCES, bytes_of_text("Bz.identifier: resource\n"));
    setenv("BZ_ID", "", 1);
    assert_name("bz", "resource");
    setenv("BZ_ID", "variable", 1);
    assert_name("bz", "variable");
    assert_name("bz -n option", "option");
}

TEST(xdefaults_files_are_read_in_the_order_of_the_x_toolkit_and_quietly) {
    char host[256] = "";
    gethostname(host, sizeof host - 1);
    scratch_write(".Xdefaults", bytes_of_text("#include \"colours\"\nXTerm*font: 9x15\nwhat\n"
                                              "Bz.identifier: ada\n"));
    Profile profile;
    start(&profile, "bz");
    assert_string_equal(profile.config.preferences.name.text, "ada");
    assert_string_equal(buffer_text(&profile.notices), "");
    profile_close(&profile);
    scratch_write(path_format(".Xdefaults-%s", host).text, bytes_of_text("Bz.identifier: host\n"));
    assert_name("bz", "host");
    setenv("XENVIRONMENT", scratch_write("named", bytes_of_text("Bz.identifier: named\n")).text, 1);
    assert_name("bz", "named");
    scratch_write(RESOURCES, bytes_of_text("Bz.identifier: own\n"));
    assert_name("bz", "own");
}

TEST(a_long_name_is_cut_with_a_notice) {
    setenv("BZ_ID", "Wolfeschlegelstein", 1);
    Profile profile;
    start(&profile, "bz");
    assert_contains(buffer_text(&profile.notices), "cut to 'Wolfeschleg'");
    profile_close(&profile);
}

TEST(an_option_wins_over_a_resource_and_both_over_what_was_remembered) {
    scratch_write(SETTINGS, bytes_of_text("bz-settings 1\nvolume 2\nwindow 800x600\n"));
    scratch_write(RESOURCES, bytes_of_text("Bz.ttl: 4\nBz.logoFile: ~/a.bzl\nBz.showMan: true\n"));
    Profile profile;
    start(&profile, "bz");
    assert_int_equal(profile.config.preferences.ttl, 4);
    assert_string_equal(profile.config.preferences.logo, scratch_path("a.bzl").text);
    assert_int_equal(profile.config.preferences.window.width, 800);
    assert_true(profile.config.preferences.volume == 2 && profile.config.preferences.show_man);
    profile_close(&profile);

    scratch_write(RESOURCES,
                  bytes_of_text("Bz.ttl: 4\nBz.logoFile: a\nBz.volume: 0\nBz.showMan: on"));
    start(&profile, "bz -solo -kids -T 1 -logo b -geometry 640x480");
    assert_int_equal(profile.config.preferences.ttl, 1);
    assert_string_equal(profile.config.preferences.logo, "b");
    assert_int_equal(profile.config.preferences.window.width, 640);
    assert_true(profile.config.preferences.volume == 0 && !profile.config.preferences.show_man);
    profile_close(&profile);
}

TEST(settings_are_saved_once_they_change_and_the_resource_file_is_left_alone) {
    scratch_write(RESOURCES, bytes_of_text("Bz.volume: 3\n"));
    Profile profile;
    start(&profile, "bz");
    profile_close(&profile);
    assert_false(file_exists(scratch_path(SETTINGS).text));

    start(&profile, "bz");
    profile_remember(&profile, PREFERENCE_HINTS, "5");
    profile_remember(&profile, PREFERENCE_VOLUME, "7");
    profile_remember(&profile, PREFERENCE_NAME, "Ada L");
    profile_remember(&profile, PREFERENCE_WINDOW, "800x600");
    profile_close(&profile);
    Buffer sample = must_read("tests/samples/version-1.settings");
    assert_file(SETTINGS, sample.data);
    assert_file(RESOURCES, "Bz.volume: 3\n");
    buffer_free(&sample);
}

TEST(settings_of_version_1_read_alike_however_they_were_saved) {
    Buffer sample = must_read("tests/samples/version-1.settings");
    for (int form = 0; form < SAVED_FORMS; form++) {
        Buffer file = saved_form(sample.data, form), again = {0};
        Preferences settings = preferences_default();
        bool later = true;
        Error error;
        assert_true(
            settings_parse(&settings, "settings", buffer_bytes(&file), &later, NULL, &error));
        settings_write(&settings, SETTINGS_FIRST, &again);
        assert_string_equal(again.data, sample.data);
        buffer_free(&file);
        buffer_free(&again);
    }
    buffer_free(&sample);
}

TEST(a_binding_is_read_in_any_letter_case) {
    Preferences settings = preferences_default();
    Buffer again = {0};
    assert_true(settings_parse(&settings, "preferences", bytes_of_text("KEY.FIRE f5\n"), &(bool){0},
                               NULL, &(Error){0}));
    settings_write(&settings, SETTINGS_SECOND, &again);
    assert_string_equal(again.data, "bz-settings 1\nkey.fire F5\n");
    buffer_free(&again);
}

TEST(damaged_settings_are_told_once_and_their_sound_lines_kept) {
    scratch_write(SETTINGS, bytes_of_text("bz-settings 1\nvolume loud\nname ada\n"));
    Profile profile;
    start(&profile, "bz");
    assert_contains(buffer_text(&profile.notices), "settings:2: 'volume loud' is not a setting");
    profile_remember(&profile, PREFERENCE_WINDOW, "0x0");
    profile_close(&profile);
    assert_file(SETTINGS, "bz-settings 1\nname ada\n");
    assert_file(SETTINGS ".1", "bz-settings 1\nvolume loud\nname ada\n");
}

TEST(two_copies_keep_each_others_settings_behind_a_link) {
    const Path real = scratch_write("real", bytes_of_text("volume 2\nwindow 800x600\n"));
    assert_true(file_make_folders(scratch_path(SETTINGS).text));
    assert_int_equal(symlink(real.text, scratch_path(SETTINGS).text), 0);
    Profile first, second;
    start(&first, "bz");
    start(&second, "bz");
    profile_remember(&first, PREFERENCE_VOLUME, "9");
    profile_remember(&first, PREFERENCE_WINDOW, "640x480");
    profile_remember(&first, PREFERENCE_HINTS, "1");
    profile_remember(&second, PREFERENCE_NAME, "ada");
    profile_remember(&second, PREFERENCE_WINDOW, "800x600");
    profile_remember(&second, PREFERENCE_HINTS, "4");
    profile_close(&first);
    profile_close(&second);
    assert_file("real", "bz-settings 1\nvolume 9\nname ada\nwindow 640x480\nhints 5\n");
}

TEST(the_settings_of_a_later_version_are_not_written_over) {
    scratch_write(SETTINGS, bytes_of_text("bz-settings 2\nvolume 0.75\n"));
    Profile profile;
    start(&profile, "bz");
    profile_remember(&profile, PREFERENCE_VOLUME, "1");
    profile_close(&profile);
    assert_file(SETTINGS, "bz-settings 2\nvolume 0.75\n");
}

static void change(Profile *profile, Preference which, const char *text) {
    Preferences changes = {0};
    assert_true(preferences_choose(&changes, which, text));
    assert_true(profile_change(profile, &changes, &(Error){0}));
}

static void rebind(Profile *profile, Control control, Key key) {
    Preferences changes = {0};
    preferences_rebind(&changes, (Rebind){control, {key}}, ORIGIN_SETTING);
    assert_true(profile_change(profile, &changes, &(Error){0}));
}

TEST(each_change_is_on_disk_at_once_and_the_releases_file_gains_no_new_word) {
    Profile profile;
    start(&profile, "bz");
    change(&profile, PREFERENCE_NAME, "ada");
    change(&profile, PREFERENCE_LOGO, "crest.bzl");
    change(&profile, PREFERENCE_KEYS, "modern");
    change(&profile, PREFERENCE_STEERING, "keys");
    change(&profile, PREFERENCE_TEXT_SIZE, "large");
    change(&profile, PREFERENCE_LANGUAGE, "en");
    change(&profile, PREFERENCE_FULLSCREEN, "1");
    change(&profile, PREFERENCE_AUDIO, "0");
    rebind(&profile, CONTROL_FIRE, KEY_F1 + 4);
    rebind(&profile, CONTROL_FIRE, KEY_PAD_A);
    Buffer sample = must_read("tests/samples/version-1.preferences");
    assert_file(PREFERENCES_FILE, sample.data);
    assert_file(SETTINGS, "bz-settings 1\nname ada\n");
    buffer_free(&sample);
    profile_close(&profile);
}

TEST(preferences_of_version_1_read_alike_however_they_were_saved) {
    Buffer sample = must_read("tests/samples/version-1.preferences");
    for (int form = 0; form < SAVED_FORMS; form++) {
        Buffer file = saved_form(sample.data, form);
        scratch_write(PREFERENCES_FILE, buffer_bytes(&file));
        Profile profile;
        start(&profile, "bz");
        const Preferences *got = &profile.config.preferences;
        const Bindings keys = preferences_bindings(got);
        assert_string_equal(buffer_text(&profile.notices), "");
        assert_string_equal(got->logo, "crest.bzl");
        assert_true(got->keys == KEY_SET_MODERN && got->steering == STEER_BY_KEYS);
        assert_true(got->text_size == TEXT_SIZE_LARGE && got->fullscreen && !got->audio);
        assert_int_equal(bindings_find(&keys, KEY_F1 + 4, IN_SOLO), CONTROL_FIRE);
        assert_int_equal(bindings_find(&keys, KEY_PAD_A, IN_SOLO), CONTROL_FIRE);
        profile_close(&profile);
        buffer_free(&file);
    }
    buffer_free(&sample);
}

TEST(two_copies_keep_each_others_preferences_and_keys_and_a_later_releases_lines) {
    scratch_write(PREFERENCES_FILE, bytes_of_text("bz-settings 1\ntheme night\nlogo fox\n"));
    Profile first, second;
    start(&first, "bz");
    start(&second, "bz");
    change(&first, PREFERENCE_TEXT_SIZE, "largest");
    change(&second, PREFERENCE_LOGO, "");
    rebind(&first, CONTROL_FIRE, 'j');
    rebind(&second, CONTROL_MINE, 'k');
    profile_close(&second);
    profile_close(&first);
    assert_file(PREFERENCES_FILE,
                "bz-settings 1\nlogo \ntext largest\nkey.fire j\nkey.mine k\ntheme night\n");
    start(&first, "bz");
    assert_string_equal(first.config.preferences.logo, "");
    assert_string_equal(buffer_text(&first.notices), "");
    profile_close(&first);
}

TEST(options_and_resources_win_over_preferences_and_are_never_saved_as_them) {
    const char saved[] = "bz-settings 1\nkeys modern\nfullscreen true\nkey.fire j\n";
    scratch_write(PREFERENCES_FILE, bytes_of_text(saved));
    scratch_write(RESOURCES, bytes_of_text("Bz.key.fire: k\n"));
    Profile profile;
    start(&profile, "bz -keys classic -geometry 640x480");
    const Preferences *got = &profile.config.preferences;
    const Bindings keys = preferences_bindings(got);
    assert_true(got->keys == KEY_SET_CLASSIC && !got->fullscreen);
    assert_int_equal(bindings_key(&keys, CONTROL_FIRE, DEVICE_KEYBOARD), 'k');
    change(&profile, PREFERENCE_VOLUME, "3");
    profile_close(&profile);
    assert_file(PREFERENCES_FILE, saved);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_name_comes_from_n_then_bz_id_then_identifier_then_memory_then_the_login),
        SCRATCH_TEST(xdefaults_files_are_read_in_the_order_of_the_x_toolkit_and_quietly),
        SCRATCH_TEST(a_long_name_is_cut_with_a_notice),
        SCRATCH_TEST(an_option_wins_over_a_resource_and_both_over_what_was_remembered),
        SCRATCH_TEST(settings_are_saved_once_they_change_and_the_resource_file_is_left_alone),
        SCRATCH_TEST(settings_of_version_1_read_alike_however_they_were_saved),
        SCRATCH_TEST(a_binding_is_read_in_any_letter_case),
        SCRATCH_TEST(damaged_settings_are_told_once_and_their_sound_lines_kept),
        SCRATCH_TEST(two_copies_keep_each_others_settings_behind_a_link),
        SCRATCH_TEST(the_settings_of_a_later_version_are_not_written_over),
        SCRATCH_TEST(each_change_is_on_disk_at_once_and_the_releases_file_gains_no_new_word),
        SCRATCH_TEST(preferences_of_version_1_read_alike_however_they_were_saved),
        SCRATCH_TEST(two_copies_keep_each_others_preferences_and_keys_and_a_later_releases_lines),
        SCRATCH_TEST(options_and_resources_win_over_preferences_and_are_never_saved_as_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
