#include "app/startup.h"

#include "base/language.h"
#include "config/option_set.h"
#include "os/files.h"
#include "os/locale.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

static bool add_options_file(Config *config, Error *error) {
    if (!config->options.options_file)
        return true;
    const Path path = path_format("%s", config->options.options_file);
    Buffer text = {0};
    const bool sound = file_read(path.text, OPTIONS_MAX_FILE_BYTES, &text, error) &&
                       config_add_file(config, path.text, buffer_bytes(&text), error);
    buffer_free(&text);
    language_use(locale_language(config->preferences.language));
    return sound;
}

// A variable that is blank counts as not set.
static void add_variables(Preferences *preferences) {
    for (Preference which = 0; which < PREFERENCES; which++) {
        const char *name = preference_specs[which].variable, *text = name ? getenv(name) : NULL;
        if (text)
            preferences_offer(preferences, which, ORIGIN_VARIABLE, text, &(Error){0});
    }
}

static int print_about(const Options *options) {
    const char *name = program_specs[options->program].name;
    Buffer text = {0};
    if (options->help)
        options_write_help(options->program, &text);
    else
        buffer_printf(&text, "%s %s\n", name, BZ_VERSION);
    const bool printed = fputs(buffer_text(&text), stdout) >= 0 && fflush(stdout) == 0;
    if (!printed)
        fprintf(stderr, "%s: %s: %s\n", name, tr("standard output"), tr_errno(errno));
    buffer_free(&text);
    return printed ? EXIT_SUCCESS : EXIT_FAILURE;
}

// config_finish compares the paths as they are spelt, and this what they lead to.
static bool check_output(const Config *config, const OptionSpec *output, Error *error) {
    const char *path = option_path(config, output);
    if (!*path || (path == config->options.log && strcmp(path, "-") == 0))
        return true;
    for (const OptionSpec *other = option_specs; other < option_specs + option_spec_count; other++)
        if (other != output && file_same(path, option_path(config, other)))
            return FAIL(error, tr("%s and %s are the same file, %s"), other->flag, output->flag,
                        path);
    return true;
}

static bool check_outputs(const Config *config, Error *error) {
    for (const OptionSpec *spec = option_specs; spec < option_specs + option_spec_count; spec++)
        if (spec->kind == OPTION_OUTPUT && !option_is_bare(spec) &&
            !check_output(config, spec, error))
            return false;
    return true;
}

static int read_options(Config *config, int argc, char **argv) {
    Error error;
    if (config_parse(config, argc - 1, argv + 1, &error)) {
        if (config->options.help || config->options.version)
            return print_about(&config->options);
        if (add_options_file(config, &error) && config_finish(config, &error) &&
            check_outputs(config, &error))
            return STARTUP_GO_ON;
    }
    fprintf(stderr, "%s: %s\n", program_specs[config->options.program].name, error.text);
    return STARTUP_WRONG_CALL;
}

int startup_read(Config *config, Program program, int argc, char **argv) {
    locale_open();
    language_use(locale_language(config_peek_language(argc - 1, argv + 1)));
    config_init(config, program, getenv("HOME"));
    const int status = read_options(config, argc, argv);
    if (status != STARTUP_GO_ON)
        config_free(config);
    else if (option_is_for(option_named("-n"), program))
        add_variables(&config->preferences);
    return status;
}

void startup_tell(const Config *config, Buffer *notices) {
    const PlayerName *name = &config->preferences.name;
    if (name->cut)
        buffer_printf(notices, tr("a name has at most %d characters, so yours is cut to '%s'\n"),
                      NAME_CHARACTERS, name->text);
    for (const char *line = buffer_text(notices); *line; line += *line == '\n') {
        const int size = (int)strcspn(line, "\n");
        fprintf(stderr, "%s: %.*s\n", program_specs[config->options.program].name, size, line);
        line += size;
    }
}

int startup(Config *config, Program program, int argc, char **argv) {
    const int status = startup_read(config, program, argc, argv);
    Buffer notices = {0};
    if (status == STARTUP_GO_ON)
        startup_tell(config, &notices);
    buffer_free(&notices);
    return status;
}
