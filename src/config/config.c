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
