#include "config/config.h"

#include "base/language.h"
#include "base/lines.h"
#include "base/nearest.h"
#include "base/text.h"
#include "config/option_set.h"

static const Format file_format = {"bz-options", 1,
                                   TR_LATER("an options file begins with '%s %d'")};

enum { FLAG_BYTES = 34, WORDS_IN_A_LINE = 2 * OPTION_SPECS_MAX };

// One source of options, a command line or a file, while it is read.
typedef struct {
    Config *config;
    bool in_file;
    OptionSet stronger; // given by a source that wins over this one
    OptionSet seen;
    bool after_secret; // the last word was a private key, so the next may be the rest of it
} Source;

static bool set_has(const OptionSet *set, const OptionSpec *spec) {
    return set->has[spec - option_specs];
}

bool config_has(const Config *config, const char *flag) {
    return set_has(&config->given, option_named(flag));
}

static const OptionSpec *contradiction(const OptionSpec *spec, const OptionSet *others) {
    for (int i = 0; i < option_spec_count; i++)
        if (others->has[i] && options_contradict(spec, &option_specs[i]))
            return &option_specs[i];
    return NULL;
}

static bool is_overruled(const OptionSpec *spec, const OptionSet *stronger) {
    return set_has(stronger, spec) || contradiction(spec, stronger) ||
           (spec->needs && contradiction(option_named(spec->needs), stronger));
}

static bool is_secret(const OptionSpec *spec) {
    return spec->kind == OPTION_KEY && spec->choice == GAME_PRIVATE;
}

// From the command line, where other users could read it.
static void wipe_secret(const OptionSpec *spec, char *value) {
    char *secret = spec->kind == OPTION_LINK                        ? strchr(value, '#')
                   : is_secret(spec) || spec->kind == OPTION_SECRET ? value
                                                                    : NULL;
    if (secret)
        memset(secret, 0, strlen(secret));
}

static bool take(Source *source, const OptionSpec *spec, const char *value, Error *error) {
    const OptionSpec *rival = contradiction(spec, &source->seen);
    if (rival)
        return FAIL(error, tr("%s does not go with %s"), spec->flag, rival->flag);
    source->seen.has[spec - option_specs] = true;
    if (is_overruled(spec, &source->stronger)) {
        Config unused; // a fault in the file is still a fault
        config_init(&unused, source->config->options.program, NULL);
        const bool sound = option_set(&unused, spec, value, error);
        config_free(&unused);
        return sound;
    }
    source->config->given.has[spec - option_specs] = true;
    return option_set(source->config, spec, value, error);
}

// A word such as `--name=value` as the table has it: "-name".
static void flag_of(const char *word, char flag[FLAG_BYTES]) {
    word += *word == '-';
    word += *word == '-';
    text_format(flag, FLAG_BYTES, "-%.*s", (int)strcspn(word, "= "), word);
}

static const OptionSpec *find(const Source *source, const char *word) {
    char flag[FLAG_BYTES];
    flag_of(word, flag);
    if (strcspn(word, "= ") != strcspn(word, "="))
        return NULL;
    for (int i = 0; source->in_file && i < option_spec_count; i++)
        if (text_same(option_specs[i].flag, flag))
            return &option_specs[i];
    return option_named(flag);
}

static Nearest nearest_flag(Program program, const char *typed) {
    Nearest nearest = {.typed = typed};
    nearest_offer(&nearest, "-help");
    for (const OptionSpec *spec = option_specs; spec < option_specs + option_spec_count; spec++)
        if (option_is_for(spec, program) && !option_is_bare(spec))
            nearest_offer(&nearest, spec->flag);
    return nearest;
}

static bool refuse_word(const Source *source, const char *word, Error *error) {
    const Program program = source->config->options.program;
    char flag[FLAG_BYTES];
    flag_of(word, flag);
    const Nearest nearest = nearest_flag(program, flag);
    const bool close = nearest_is_close(&nearest);
    const OptionSpec *elsewhere = find(source, word);
    if (source->after_secret && (*word != '-' || !close))
        return FAIL(error, tr("the word after the private key is no option; put a key with blanks "
                              "in quotes"));
    if (elsewhere && !option_is_for(elsewhere, program))
        return FAIL(error, tr("%s is not an option of %s; see -help"), elsewhere->flag,
                    program_specs[program].name);
    if (source->after_secret) // however like an option, it may be a part of the key
        return FAIL(error, tr("the word after the private key is no option; did you mean %s?"),
                    nearest.word);
    if (text_begins(flag, "-private"))
        return FAIL(error,
                    tr("an unknown option begins with -private; did you mean -private KEY?"));
    if (*word == '-')
        return FAIL(error,
                    close
                        ? tr("unknown option '%s'; did you mean %s?")
                        : tr("unknown option '%s'; the nearest option is %s, and -help lists all"),
                    flag, nearest.word);
    return FAIL(error,
                close ? tr("unexpected word '%s'; did you mean %s?")
                      : tr("unexpected word '%s'; the nearest option is %s, and -help lists all"),
                flag + 1, nearest.word);
}

static bool take_bare(Source *source, char *word, Error *error) {
    const OptionSpec *gate = option_named("-gate");
    if (invitation_is_meant(word) && option_is_for(gate, source->config->options.program)) {
        const bool taken = take(source, gate, word, error);
        wipe_secret(gate, word);
        return taken;
    }
    for (int i = 0; i < option_spec_count; i++) {
        const OptionSpec *spec = &option_specs[i];
        if (option_is_bare(spec) && option_is_for(spec, source->config->options.program) &&
            !set_has(&source->seen, spec))
            return take(source, spec, word, error);
    }
    return refuse_word(source, word, error);
}

// Takes the option at words[*at], and steps onto its value if that is a word of its own.
static bool take_flag(Source *source, int count, char **words, int *at, Error *error) {
    const OptionSpec *spec = find(source, words[*at]);
    if (!spec || !option_is_for(spec, source->config->options.program))
        return refuse_word(source, words[*at], error);
    char *value = strchr(words[*at], '=');
    if (value && !spec->value)
        return FAIL(error, tr("%s takes no value"), spec->flag);
    if (value) {
        value++;
    } else if (spec->value && *at + 1 < count &&
               !(words[*at + 1][0] == '-' &&
                 (option_may_stand_alone(spec) || find(source, words[*at + 1])))) {
        value = words[++*at];
    } else if (!option_may_stand_alone(spec)) {
        return FAIL(error, tr("%s needs a value: %s %s"), spec->flag, spec->flag, tr(spec->value));
    }
    const bool taken = take(source, spec, value || spec->value ? value : "true", error);
    source->after_secret = is_secret(spec);
    if (value)
        wipe_secret(spec, value);
    return taken;
}

static bool looks_like_flag(const char *word) {
    return word[0] == '-' && word[1] && (word[1] < '0' || word[1] > '9');
}

static bool take_words(Source *source, int count, char **words, Error *error) {
    const Options *options = &source->config->options;
    bool only_bare = false;
    for (int at = 0; at < count && !options->help && !options->version; at++) {
        const bool begins_line = source->in_file && at == 0; // where the dash may be left out
        if (!only_bare && strcmp(words[at], "--") == 0)
            only_bare = true;
        else if (!only_bare && (begins_line || looks_like_flag(words[at]))
                     ? !take_flag(source, count, words, &at, error)
                     : !take_bare(source, words[at], error))
            return false;
    }
    return true;
}

void config_init(Config *config, Program program, const char *home) {
    *config = (Config){options_default(program), preferences_default(), .home = home};
    if (program == PROGRAM_BZROBOT)
        config->preferences.name = (PlayerName){.text = "tin"};
}

void config_free(Config *config) {
    for (int i = 0; i < option_spec_count; i++)
        buffer_free(&config->paths[i]);
}

const char *config_peek_language(int count, char **words) {
    const char *code = "";
    for (int at = 0; at < count && strcmp(words[at], "--") != 0; at++) {
        char flag[FLAG_BYTES];
        flag_of(words[at], flag);
        const char *equals = strchr(words[at], '=');
        if (looks_like_flag(words[at]) && strcmp(flag, "-language") == 0)
            code = equals ? equals + 1 : at + 1 < count ? words[at + 1] : "";
    }
    return code;
}

bool config_parse(Config *config, int count, char **words, Error *error) {
    Source source = {.config = config};
    return take_words(&source, count, words, error);
}

// Cuts out the word at *line, and steps past it. Quotes keep blanks in a word, but only where it or
// its value begins, so that O'Hara needs none. NULL if a quote is not closed.
static char *cut_word(char **line) {
    char *word = *line, *from = word, *to = word;
    while (*from && *from != ' ' && *from != '\t') {
        if ((*from == '"' || *from == '\'') && (to == word || to[-1] == '=')) {
            const char *end = strchr(from + 1, *from);
            if (!end)
                return NULL;
            const size_t size = (size_t)(end - from - 1);
            memmove(to, from + 1, size);
            to += size;
            from += size + 2;
        } else {
            *to++ = *from++;
        }
    }
    *line = from + strspn(from, " \t");
    *to = '\0';
    return word;
}

static bool take_line(Source *source, char *line, Error *error) {
    char *words[WORDS_IN_A_LINE];
    int count = 0;
    while (*line && *line != '#') {
        char *word = cut_word(&line);
        if (!word)
            return FAIL(error, tr("a quote is not closed"));
        if (count == WORDS_IN_A_LINE)
            return FAIL(error, tr("more than %d words in a line"), WORDS_IN_A_LINE);
        if (count != 1 || strcmp(word, "=") != 0) // as in `n = Ada`
            words[count++] = word;
    }
    const Version version =
        format_read_version(file_format, count ? words[0] : "", count == 2 ? words[1] : "", error);
    if (version != VERSION_ABSENT)
        return version == VERSION_KNOWN;
    if (!take_words(source, count, words, error))
        return false;
    const Options *options = &source->config->options;
    return !(options->help || options->version ||
             set_has(&source->seen, option_named("-options"))) ||
           FAIL(error, tr("-options, -help and -version belong on the command line"));
}

bool config_add_file(Config *config, const char *name, Bytes text, Error *error) {
    Lines lines;
    if (!lines_open(&lines, name, text, error))
        return false;
    Source source = {.config = config, .in_file = true, .stronger = config->given};
    bool sound = true;
    for (char *line = NULL; sound && (line = lines_next(&lines));)
        sound = take_line(&source, line, error) || FAIL_LINE(&lines, error, "%s", error->text);
    lines_close(&lines);
    return sound;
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
        if (config_has(config, *flags))
            return true;
    return false;
}

// A projector takes the game as it is played, unless it is told which to show.
static bool finish_join(Config *config, Error *error) {
    static const char *const parts[] = {"-arena", "-rules", "-fast", "-noflag", NULL};
    static const char *const files[] = {"-replay", "-i", NULL};
    GameOptions *game = &config->options.game;
    game->described = has_any(config, parts);
    game->join = config_has(config, "-join") || config_has(config, "-gate") ||
                 (config->options.play.projector && !game->described && !has_any(config, files));
    if (!game->join_key[0])
        return true;
    if (game->key[0])
        return FAIL(error, tr("with %s, -join takes no key of its own"),
                    config_has(config, "-private") ? "-private" : "-public");
    memcpy(game->key, game->join_key, sizeof game->key);
    return true;
}

// In bz they may be meant for a later /invite.
static bool check_invite(const Config *config, Error *error) {
    static const char *const flags[] = {"-invite-port", "-invite-host", "-portmap", "-secret",
                                        "-guests"};
    const Options *options = &config->options;
    for (int i = 0; i < COUNT(flags); i++)
        if (options->program == PROGRAM_BZROBOT && !options->invite.asked &&
            config_has(config, flags[i]))
            return FAIL(error, tr("%s needs %s"), flags[i], "-invite");
    return true;
}

// A trial is to show all that an arena has, and be lively at once.
static void finish_edit(Config *config) {
    Options *options = &config->options;
    options->edit.asked = config_has(config, "-edit");
    if (options->edit.asked && !config_has(config, "-rules"))
        options->game.rules = "party";
    if (options->edit.asked && !config_has(config, "-robots"))
        options->play.robots = 5;
}

bool config_finish(Config *config, Error *error) {
    Options *options = &config->options;
    finish_edit(config);
    if (!finish_join(config, error) || !check_invite(config, error))
        return false;
    for (int i = 0; i < option_spec_count; i++) {
        const OptionSpec *spec = &option_specs[i];
        if (!set_has(&config->given, spec))
            continue;
        if (spec->needs && !config_has(config, spec->needs))
            return FAIL(error, tr("%s needs %s"), spec->flag, spec->needs);
        if (spec->kind == OPTION_OUTPUT && !check_output(config, spec, error))
            return false;
        options->game.chosen |= spec->chooses_game;
    }
    if (options->program == PROGRAM_BZLOGO && !config_has(config, "TARGET"))
        return FAIL(error, tr("two files are needed: bzlogo %s"),
                    tr(program_specs[PROGRAM_BZLOGO].usage[options->bzlogo.preview]));
    options->play.view_only |= options->play.projector;
    options->play.seed_given = config_has(config, "-seed");
    if (options->bzrobot.matches && !config_has(config, "-count"))
        options->play.robots = max_int(2, options->play.levels.count);
    return !options->bzrobot.matches || options->play.robots > 1 ||
           FAIL(error, tr("-auto needs a -count of 2 or more"));
}
