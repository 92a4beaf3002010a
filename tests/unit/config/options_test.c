#include "config/config.h"
#include "config/option_table.h"
#include "support/check.h"
#include "support/scratch.h"

typedef struct {
    bool sound;
    Options options; // its paths are good until the next call
    Preferences preferences;
    Error error;
} Outcome;

// `line` has blanks between its words. `file` is an options file, if it has any bytes.
static Outcome ask_with_file(Program program, const char *line, Bytes file) {
    Buffer text = {0};
    buffer_printf(&text, "%s", line);
    char *words[32];
    int count = 0;
    for (char *rest = *line ? text.data : NULL; rest;)
        words[count++] = strsep(&rest, " ");
    static Config config;
    config_free(&config);
    config_init(&config, program, "/home/ada");
    Outcome outcome = {0};
    outcome.sound = config_parse(&config, count, words, &outcome.error) &&
                    config_add_file(&config, "my.options", file, &outcome.error) &&
                    config_finish(&config, &outcome.error);
    outcome.options = config.options;
    outcome.preferences = config.preferences;
    buffer_free(&text);
    return outcome;
}

static Outcome granted(Program program, const char *line, const char *file) {
    const Outcome outcome = ask_with_file(program, line, bytes_of_text(file));
    if (!outcome.sound)
        fail_msg("%s: %s", line, outcome.error.text);
    return outcome;
}

static Error refused(Program program, const char *line, const char *file, const char *cause) {
    const Outcome outcome = ask_with_file(program, line, bytes_of_text(file));
    if (outcome.sound)
        fail_msg("'%s' with '%s' was accepted", line, file);
    assert_contains(outcome.error.text, cause);
    return outcome.error;
}

TEST(with_no_option_bz_joins_the_open_game_on_its_lan) {
    const Outcome got = granted(PROGRAM_BZ, "", "");
    assert_int_equal(got.options.game.kind, GAME_OPEN);
    assert_int_equal(got.options.play.team, TEAM_GREEN);
    assert_int_equal(address_to_ipv4(got.options.net.group.address), 0xefc0425a);
    assert_int_equal(got.options.net.group.port, 16986);
    assert_int_equal(got.preferences.ttl, 1);
    assert_int_equal(got.preferences.fps, FPS_OF_DISPLAY);
    assert_false(got.options.game.chosen || got.options.play.seed_given);
    assert_true(granted(PROGRAM_BZWHO, "", "").options.bzwho.wait_s == 1.5f);
    assert_string_equal(granted(PROGRAM_BZROBOT, "", "").preferences.name.text, "tin");
}

TEST(the_manuals_first_synopsis_is_read_with_one_dash_or_two) {
    const Outcome got = granted(
        PROGRAM_BZ, "-n ada --i in -o out -T 32 --blue -noflag -public=k -logo a.bzl -fast", "");
    assert_string_equal(got.preferences.name.text, "ada");
    assert_string_equal(got.options.net.input, "in");
    assert_string_equal(got.options.net.output, "out");
    assert_string_equal(got.options.game.key, "k");
    assert_string_equal(got.preferences.logo, "a.bzl");
    assert_int_equal(got.preferences.ttl, 32);
    assert_int_equal(got.options.play.team, TEAM_BLUE);
    assert_int_equal(got.options.game.kind, GAME_PUBLIC);
    assert_true(got.options.game.noflag && got.options.game.fast && got.options.game.chosen);
}

TEST(solo_takes_everything_that_needs_no_network) {
    const Outcome got = granted(PROGRAM_BZ,
                                "-solo -kids -practice 10 -arena seed:3 -rules arcade -fast "
                                "-record r -log - -seed 4294967295 -autopilot -handicap 5",
                                "");
    assert_true(got.options.play.solo && got.options.play.kids && got.options.play.autopilot &&
                got.options.play.seed_given);
    assert_int_equal(got.options.play.practice, 10);
    assert_int_equal(got.options.play.handicap, 5);
    assert_int_equal(got.options.play.seed, UINT32_MAX);
    assert_true(granted(PROGRAM_BZ, "-solo -seed 0", "").options.play.seed_given);
}

TEST(a_name_or_a_window_size_chooses_no_game) {
    const Outcome got = granted(PROGRAM_BZ, "-n ada -geometry 640x480 -T 2 -fps 0", "");
    assert_false(got.options.game.chosen);
    assert_int_equal(got.preferences.window.width, 640);
    assert_int_equal(got.preferences.window.height, 480);
    assert_int_equal(got.preferences.fps, 0);
}

TEST(a_path_may_begin_at_home) {
    const Outcome got = granted(PROGRAM_BZ, "-record ~x", "-logo ~/a.bzl -log ~/b");
    assert_string_equal(got.preferences.logo, "/home/ada/a.bzl");
    assert_string_equal(got.options.log, "/home/ada/b");
    assert_string_equal(got.options.record, "~x");
}

TEST(levels_are_dealt_in_turn) {
    const Outcome got = granted(
        PROGRAM_BZROBOT, "-auto 3 -count 256 -level 1,10,4 -time 2,5 -red -record r -log l", "");
    assert_int_equal(got.options.play.robots, 256);
    assert_int_equal(levels_deal(&got.options.play.levels, 1), 10);
    assert_int_equal(levels_deal(&got.options.play.levels, 3), 1);
    assert_true(got.options.bzrobot.time_s == 2.5f);
    assert_int_equal(granted(PROGRAM_BZROBOT, "-auto 1", "").options.play.robots, 2);
    assert_int_equal(granted(PROGRAM_BZROBOT, "-auto 1 -level 1,2,3", "").options.play.robots, 3);
}

TEST(a_group_keeps_the_usual_port_unless_it_names_one) {
    assert_int_equal(granted(PROGRAM_BZWHO, "-group 224.0.1.2", "").options.net.group.port, 16986);
    const Endpoint group = granted(PROGRAM_BZWHO, "-group 239.1.2.3:65535", "").options.net.group;
    assert_int_equal(address_to_ipv4(group.address), 0xef010203);
    assert_int_equal(group.port, 65535);
}

TEST(a_name_is_cut_to_eleven_characters_not_bytes) {
    const Outcome whole = granted(PROGRAM_BZ, "-n Александрия", "");
    const Outcome cut = granted(PROGRAM_BZ, "-n Александрия2", "");
    assert_string_equal(cut.preferences.name.text, "Александрия");
    assert_true(cut.preferences.name.cut && !whole.preferences.name.cut);
    assert_string_equal(granted(PROGRAM_BZ, "-n a\x1b[2J", "").preferences.name.text, "a\uFFFD[2J");
}

TEST(bzlogo_takes_its_arguments_in_the_manuals_order) {
    const Outcome got = granted(PROGRAM_BZLOGO, "in.rgb out.bzl -left 4", "");
    assert_string_equal(got.options.bzlogo.source, "in.rgb");
    assert_string_equal(got.options.bzlogo.target, "out.bzl");
    assert_true(got.options.bzlogo.left && got.options.bzlogo.step == 4);
    assert_int_equal(granted(PROGRAM_BZLOGO, "a b", "").options.bzlogo.step, 2);
    assert_true(granted(PROGRAM_BZLOGO, "-preview a b", "").options.bzlogo.preview);
    assert_string_equal(granted(PROGRAM_BZLOGO, "-- -left b", "").options.bzlogo.source, "-left");
}

TEST(a_wrong_call_is_refused_with_its_cause) {
    static const struct {
        Program program;
        const char *line, *cause;
    } calls[] = {
        {PROGRAM_BZ, "-sollo", "unknown option '-sollo'; did you mean -solo?"},
        {PROGRAM_BZ, "--pratcice 3", "did you mean -practice?"},
        {PROGRAM_BZ, "-h", "did you mean -help?"},
        {PROGRAM_BZ, "-t 3", "did you mean -T?"},
        {PROGRAM_BZ, "solo", "unexpected word 'solo'; did you mean -solo?"},
        {PROGRAM_BZ, "-json", "-json is not an option of bz"},
        {PROGRAM_BZ, "-n", "-n needs a value"},
        {PROGRAM_BZ, "-n -red", "-n needs a value"},
        {PROGRAM_BZ, "-n=", "empty name"},
        {PROGRAM_BZ, "-fast=no", "-fast takes no value"},
        {PROGRAM_BZ, "-T 256", "from 0 to 255, not '256'"},
        {PROGRAM_BZ, "-T -1", "from 0 to 255"},
        {PROGRAM_BZ, "-T 1x", "whole number"},
        {PROGRAM_BZ, "-solo -practice 0", "from 1 to 10"},
        {PROGRAM_BZ, "-solo -practice 11", "from 1 to 10"},
        {PROGRAM_BZ, "-handicap 6", "from 0 to 5"},
        {PROGRAM_BZ, "-robots 256", "from 0 to 255"},
        {PROGRAM_BZ, "-seed 4294967296", "4294967295"},
        {PROGRAM_BZ, "-geometry 640", "WIDTHxHEIGHT"},
        {PROGRAM_BZ, "-geometry 0x0", "WIDTHxHEIGHT"},
        {PROGRAM_BZ, "-group 198.51.100.1", "multicast"},
        {PROGRAM_BZ, "-group 240.0.0.1", "multicast"},
        {PROGRAM_BZ, "-group 239.1.1", "multicast"},
        {PROGRAM_BZ, "-group 239.1.1.1.1", "multicast"},
        {PROGRAM_BZ, "-group 239.1.1.1:0", "from 1 to 65535"},
        {PROGRAM_BZ, "-interface 0123456789abcdef", "at most 15 bytes"},
        {PROGRAM_BZ, "-public=", "empty"},
        {PROGRAM_BZ, "-public a\x1b", "control characters"},
        {PROGRAM_BZ, "-public a\xff", "UTF-8"},
        {PROGRAM_BZ, "-red -blue", "-blue does not go with -red"},
        {PROGRAM_BZ, "-pick -red", "-red does not go with -pick"},
        {PROGRAM_BZ, "-public a -private b", "-private does not go with -public"},
        {PROGRAM_BZ, "-kids", "-kids needs -solo"},
        {PROGRAM_BZ, "-practice 3", "-practice needs -solo"},
        {PROGRAM_BZ, "-private k -rde", "is no option; did you mean -red?"},
        {PROGRAM_BZ, "-brisk", "-brisk needs -solo"},
        {PROGRAM_BZ, "-solo -start 11", "from 1 to 10"},
        {PROGRAM_BZ, "-solo -start 2 -practice 3", "-practice does not go with -start"},
        {PROGRAM_BZ, "-solo -brisk -fast", "-fast does not go with -brisk"},
        {PROGRAM_BZ, "-resume -arena pit", "-arena does not go with -resume"},
        {PROGRAM_BZ, "-solo -public k", "-public does not go with -solo"},
        {PROGRAM_BZ, "-replay a -record b", "-record does not go with -replay"},
        {PROGRAM_BZ, "-vo -autopilot", "does not go with -vo"},
        {PROGRAM_BZ, "-i a -record a", "-i and -record are the same file"},
        {PROGRAM_BZROBOT, "-count 257", "from 1 to 256"},
        {PROGRAM_BZROBOT, "-level 1,11", "from 1 to 10"},
        {PROGRAM_BZROBOT, "-level 1,", "from 1 to 10"},
        {PROGRAM_BZROBOT, "-time 1,000", "seconds"},
        {PROGRAM_BZROBOT, "-auto 1 -count 1", "2 or more"},
        {PROGRAM_BZROBOT, "-auto 1 -public k", "does not go with -auto"},
        {PROGRAM_BZLOGO, "a", "two files are needed"},
        {PROGRAM_BZLOGO, "a a", "the same file"},
        {PROGRAM_BZLOGO, "a b -1", "STEPSIZE takes a whole number from 1"},
        {PROGRAM_BZLOGO, "a b 2 c", "unexpected word 'c'"},
        {PROGRAM_BZLOGO, "a b -left -right", "does not go with -left"},
    };
    for (int i = 0; i < COUNT(calls); i++)
        refused(calls[i].program, calls[i].line, "", calls[i].cause);
}

TEST(no_refusal_shows_a_private_key_or_a_part_of_one) {
    static const char *const lines[] = {
        "-private my sesame",
        "-private my -sesame",
        "-privat sesame",
        "-privat=sesame",
        "-privatesesame",
        "-n -private sesame",
        "-private sesame\x01",
        "-private sesame -solo",
        "-private my -private=sesame\x01",
        "-private sesame_sesame_sesame_sesame_sesame_sesame_sesame_sesame_sesame_sesame"};
    for (int i = 0; i < COUNT(lines); i++) {
        assert_null(strstr(refused(PROGRAM_BZ, lines[i], "", "").text, "sesame"));
        assert_null(strstr(refused(PROGRAM_BZ, "", lines[i], "").text, "sesame"));
        assert_null(strstr(refused(PROGRAM_BZLOGO, lines[i], "", "").text, "sesame"));
    }
    assert_null(strstr(refused(PROGRAM_BZ, "", "'-private sesame'", "").text, "sesame"));
    assert_null(strstr(refused(PROGRAM_BZ, "", "private:sesame", "").text, "sesame"));
}

TEST(a_private_key_is_wiped_from_the_command_line) {
    char joined[] = "--private=first", flag[] = "-private", key[] = "second";
    char *words[] = {joined, flag, key};
    Config config;
    Error error;
    config_init(&config, PROGRAM_BZWHO, NULL);
    assert_true(config_parse(&config, COUNT(words), words, &error));
    assert_string_equal(config.options.game.key, "second");
    assert_memory_equal(joined, "--private=\0\0\0\0\0", sizeof joined);
    assert_memory_equal(key, "\0\0\0\0\0\0", sizeof key);
}

TEST(an_options_file_of_version_1_reads_alike_however_it_was_saved) {
    Buffer sample = must_read("tests/samples/version-1.options");
    for (int form = 0; form < SAVED_FORMS; form++) {
        Buffer file = saved_form(sample.data, form);
        const Outcome outcome = ask_with_file(PROGRAM_BZ, "", buffer_bytes(&file));
        assert_true(outcome.sound);
        assert_string_equal(outcome.preferences.name.text, "Ada L");
        assert_string_equal(outcome.options.game.key, "friday");
        assert_int_equal(outcome.options.play.team, TEAM_RED);
        assert_int_equal(outcome.preferences.ttl, 4);
        assert_int_equal(outcome.preferences.window.height, 600);
        assert_int_equal(levels_deal(&outcome.options.play.levels, 1), 7);
        buffer_free(&file);
    }
    buffer_free(&sample);
    assert_string_equal(
        granted(PROGRAM_BZ, "", "BZ-OPTIONS 1\n-N O'Hara\n-FAST").preferences.name.text, "O'Hara");
}

TEST(the_command_line_wins_over_the_file_and_over_what_it_contradicts) {
    const char *file = "-n file -red -public friday -T 4";
    const Outcome blue = granted(PROGRAM_BZ, "-n line -blue -private k", file);
    assert_string_equal(blue.preferences.name.text, "line");
    assert_true(blue.options.play.team == TEAM_BLUE && blue.options.game.kind == GAME_PRIVATE &&
                blue.preferences.ttl == 4);
    const Outcome solo = granted(PROGRAM_BZ, "-solo", file);
    assert_true(solo.options.play.solo && solo.options.play.team == TEAM_GREEN &&
                solo.options.game.kind == GAME_OPEN);
    assert_false(granted(PROGRAM_BZ, "-resume", "-solo -kids").options.play.kids);
    const Outcome red = granted(PROGRAM_BZ, "-red", "-solo\n-kids");
    assert_false(red.options.play.solo || red.options.play.kids);
    assert_true(granted(PROGRAM_BZ, "-kids", "-solo").options.play.kids);
}

TEST(a_fault_in_an_options_file_has_its_line) {
    refused(PROGRAM_BZ, "", "-red\n\n-blu",
            "my.options:3: unknown option '-blu'; did you mean -blue");
    refused(PROGRAM_BZ, "", "-red\n-blue", "my.options:2: -blue does not go with -red");
    refused(PROGRAM_BZ, "-T 1", "-T 999", "my.options:1: -T takes");
    refused(PROGRAM_BZ, "", "-n\nada", "my.options:1: -n needs a value");
    refused(PROGRAM_BZ, "", "-n Ada L", "my.options:1: unexpected word 'L'");
    refused(PROGRAM_BZ, "", "-n \"Ada", "my.options:1: a quote is not closed");
    refused(PROGRAM_BZ, "", "bz-options 2", "my.options:1: version 2 needs a later bz");
    refused(PROGRAM_BZ, "-options a", "-options b", "my.options:1: -options, -help and");
    refused(PROGRAM_BZ, "", "-version", "belong on the command line");
}

TEST(the_table_names_only_its_own_flags_and_help_fits_a_terminal) {
    for (int i = 0; i < option_spec_count; i++) {
        const OptionSpec *spec = &option_specs[i];
        assert_ptr_equal(option_named(spec->flag), spec);
        assert_true(!spec->needs || option_named(spec->needs));
        Buffer flags = {0};
        buffer_printf(&flags, "%s", spec->excludes ? spec->excludes : "-help");
        for (char *rest = flags.data; rest;)
            assert_non_null(option_named(strsep(&rest, " ")));
        buffer_free(&flags);
    }
    for (int program = 0; program < PROGRAMS; program++) {
        Buffer help = {0};
        options_write_help((Program)program, &help);
        for (char *rest = help.data; rest;)
            assert_in_range(strlen(strsep(&rest, "\n")), 0, 80);
        buffer_free(&help);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(with_no_option_bz_joins_the_open_game_on_its_lan),
        cmocka_unit_test(the_manuals_first_synopsis_is_read_with_one_dash_or_two),
        cmocka_unit_test(solo_takes_everything_that_needs_no_network),
        cmocka_unit_test(a_name_or_a_window_size_chooses_no_game),
        cmocka_unit_test(a_path_may_begin_at_home),
        cmocka_unit_test(levels_are_dealt_in_turn),
        cmocka_unit_test(a_group_keeps_the_usual_port_unless_it_names_one),
        cmocka_unit_test(a_name_is_cut_to_eleven_characters_not_bytes),
        cmocka_unit_test(bzlogo_takes_its_arguments_in_the_manuals_order),
        cmocka_unit_test(a_wrong_call_is_refused_with_its_cause),
        cmocka_unit_test(no_refusal_shows_a_private_key_or_a_part_of_one),
        cmocka_unit_test(a_private_key_is_wiped_from_the_command_line),
        cmocka_unit_test(an_options_file_of_version_1_reads_alike_however_it_was_saved),
        cmocka_unit_test(the_command_line_wins_over_the_file_and_over_what_it_contradicts),
        cmocka_unit_test(a_fault_in_an_options_file_has_its_line),
        cmocka_unit_test(the_table_names_only_its_own_flags_and_help_fits_a_terminal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
