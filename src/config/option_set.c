#include "config/option_set.h"

#include "base/language.h"
#include "base/text.h"

// A key that was quietly cleaned would open another game than the one that was meant.
static bool set_key(Options *options, const OptionSpec *spec, const char *value, Error *error) {
    if (!value_read(&spec->field, options, spec->flag, value, error))
        return false;
    options->game.kind = (GameKind)spec->choice;
    char clean[GAME_KEY_BYTES];
    text_clean(clean, sizeof clean, value, strlen(value));
    if (!value[strspn(value, " ")])
        return FAIL(error, tr("%s is given a key of blanks only"), spec->flag);
    return strcmp(clean, value) == 0 ||
           FAIL(error, tr("%s takes a key of UTF-8 text with no control characters"), spec->flag);
}

static bool set_language(Config *config, const char *value, Error *error) {
    const Language *language = language_find(value);
    if (language)
        return preferences_offer(&config->preferences, PREFERENCE_LANGUAGE, ORIGIN_FLAG,
                                 language->code, error);
    Buffer codes = {0};
    for (int i = 0; i < LANGUAGES; i++)
        buffer_printf(&codes, "%s%s", i ? "|" : "", languages[i].code);
    error_format(error, tr("%s takes %s, not '%.40s'"), "-language", buffer_text(&codes), value);
    buffer_free(&codes);
    return false;
}

static bool blame(const OptionSpec *spec, Error *error) {
    return FAIL(error, "%s: %s", spec->flag, error->text);
}

// No shell expands the ~ of a path in a file.
static const char *keep_path(Config *config, const OptionSpec *spec, const char *value) {
    Buffer *path = &config->paths[spec - option_specs];
    const bool from_home = config->home && strncmp(value, "~/", 2) == 0;
    buffer_free(path);
    buffer_printf(path, "%s%s", from_home ? config->home : "", value + from_home);
    return path->data;
}

const char *option_path(const Config *config, const OptionSpec *spec) {
    return buffer_text(&config->paths[spec - option_specs]);
}

bool option_set(Config *config, const OptionSpec *spec, const char *value, Error *error) {
    Options *options = &config->options;
    if (!value) // it may be left out, and was
        return true;
    const bool is_text = option_names_file(spec) || spec->field.kind == VALUE_TEXT;
    if (is_text && !*value)
        return FAIL(error, tr("%s is given an empty text"), spec->flag);
    if (option_names_file(spec))
        value = keep_path(config, spec, value);
    switch (spec->kind) {
    case OPTION_VALUE:
    case OPTION_DEVICE:
        return value_read(&spec->field, options, spec->flag, value, error);
    case OPTION_PREFERENCE:
        if (preference_of_flag(spec->flag) == PREFERENCE_LANGUAGE)
            return set_language(config, value, error);
        return preferences_offer(&config->preferences, preference_of_flag(spec->flag), ORIGIN_FLAG,
                                 value, error);
    case OPTION_TEAM:
        options->play.team = (Team)spec->choice;
        return true;
    case OPTION_KEY:
        return set_key(options, spec, value, error);
    case OPTION_LINK:
        return invitation_read(value, &options->net.gate, error) || blame(spec, error);
    case OPTION_HOST:
        return invitation_set_host(&options->invite.chosen, value, error) || blame(spec, error);
    case OPTION_SECRET:
        return invitation_set_secret(&options->invite.chosen, value, error) || blame(spec, error);
    case OPTION_INPUT:
    case OPTION_OUTPUT:
    case OPTION_PART:
        break;
    }
    memcpy((char *)options + spec->field.at, &value, sizeof value);
    return strlen(value) < PATH_BYTES || FAIL(error, tr("%s takes at most %d bytes, not %zu"),
                                              spec->flag, PATH_BYTES - 1, strlen(value));
}
