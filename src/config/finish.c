// config/finish.c: what the options mean together, once all are read.
#include "config/config.h"

#include "base/language.h"
#include "base/text.h"
#include "config/option_set.h"

static bool has(const Config *config, const char *flag) {
    return config->given.has[option_named(flag) - option_specs];
}

// Writing to a file that is also read, or written a second time, would destroy it.
static bool check_output(const Config *config, const OptionSpec *output, Error *error) {
    const char *path = option_path(config, output);
    if (text_begins(path, "/dev/"))
        return true;
    for (int i = 0; i < option_spec_count; i++) {
        const OptionSpec *other = &option_specs[i];
        const bool standard_input =
            other->kind != OPTION_OUTPUT && other->kind != OPTION_PART && strcmp(path, "-") == 0;
        if (other != output && !standard_input && strcmp(path, option_path(config, other)) == 0)
            return FAIL(error, tr("%s and %s are the same file, %s"), other->flag, output->flag,
                        path);
    }
    return true;
}

static bool has_any(const Config *config, const char *const *flags) {
    for (; *flags; flags++)
        if (has(config, *flags))
            return true;
    return false;
}

// A projector takes the game as it is played, unless it is told which to show.
static bool finish_join(Config *config, Error *error) {
    static const char *const parts[] = {"-arena", "-rules", "-fast", "-noflag", NULL};
    static const char *const files[] = {"-replay", "-i", NULL};
    GameOptions *game = &config->options.game;
    game->described = has_any(config, parts);
    game->join = has(config, "-join") || has(config, "-gate") ||
                 (config->options.play.projector && !game->described && !has_any(config, files));
    if (!game->join_key[0])
        return true;
    if (game->key[0])
        return FAIL(error, tr("with %s, -join takes no key of its own"),
                    has(config, "-private") ? "-private" : "-public");
    memcpy(game->key, game->join_key, sizeof game->key);
    return true;
}

// In bz they may be meant for a later /invite.
static bool check_invite(const Config *config, Error *error) {
    static const char *const flags[] = {"-invite-port", "-invite-host", "-portmap", "-secret",
                                        "-guests"};
    const Options *options = &config->options;
    for (int i = 0; i < COUNT(flags); i++)
        if (options->program == PROGRAM_BZROBOT && !options->invite.asked && has(config, flags[i]))
            return FAIL(error, tr("%s needs %s"), flags[i], "-invite");
    return true;
}

// A trial is to show all that an arena has, and be lively at once.
static void finish_edit(Config *config) {
    Options *options = &config->options;
    options->edit.asked = has(config, "-edit");
    if (options->edit.asked && !has(config, "-rules"))
        options->game.rules = "party";
    if (options->edit.asked && !has(config, "-robots"))
        options->play.robots = 5;
}

bool config_finish(Config *config, Error *error) {
    Options *options = &config->options;
    finish_edit(config);
    if (!finish_join(config, error) || !check_invite(config, error))
        return false;
    for (int i = 0; i < option_spec_count; i++) {
        const OptionSpec *spec = &option_specs[i];
        if (!config->given.has[i])
            continue;
        if (spec->needs && !has(config, spec->needs))
            return FAIL(error, tr("%s needs %s"), spec->flag, spec->needs);
        if (spec->kind == OPTION_OUTPUT && !check_output(config, spec, error))
            return false;
        options->game.chosen |= spec->chooses_game;
    }
    if (options->program == PROGRAM_BZLOGO && !has(config, "TARGET"))
        return FAIL(error, tr("two files are needed: bzlogo %s"),
                    tr(program_specs[PROGRAM_BZLOGO].usage[options->bzlogo.preview]));
    options->play.view_only |= options->play.projector;
    options->play.seed_given = has(config, "-seed");
    if (options->bzrobot.matches && !has(config, "-count"))
        options->play.robots = max_int(2, options->play.levels.count);
    return !options->bzrobot.matches || options->play.robots > 1 ||
           FAIL(error, tr("-auto needs a -count of 2 or more"));
}
