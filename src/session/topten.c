#include "session/topten.h"

#include "base/language.h"
#include "base/lines.h"
#include "base/text.h"

static const Format file_format = {"bz-top", 1, TR_LATER("a score file begins with '%s %d'")};

int topten_enter(TopTen *top, const TopScore *score) {
    int at = 0;
    while (at < top->count && top->places[at].score >= score->score)
        at++;
    if (at == TOPTEN_PLACES || score->score <= 0)
        return 0;
    top->count = min_int(top->count + 1, TOPTEN_PLACES);
    for (int i = top->count - 1; i > at; i--)
        top->places[i] = top->places[i - 1];
    top->places[at] = *score;
    return at + 1;
}

static bool read_count(const char *word, int32_t *out) {
    int64_t value = 0;
    if (!text_to_int(word, &value) || value < 1 || value > INT32_MAX)
        return false;
    *out = (int32_t)value;
    return true;
}

static bool is_date(const char *word) {
    for (const char *form = "9999-99-99"; *form; form++, word++)
        if (*form == '9' ? *word < '0' || *word > '9' : *word != *form)
            return false;
    return !*word;
}

// Returns what is wrong with the entry, or NULL once it is entered.
static const char *read_entry(TopScores *scores, const char *table, char *rest) {
    TopScore score = {0};
    const bool kids = text_same(table, "kids");
    if (!kids && !text_same(table, "solo"))
        return tr("an entry begins with 'solo' or 'kids'");
    if (!read_count(lines_cut_word(&rest), &score.score))
        return tr("the score is not a whole number above 0");
    if (!read_count(lines_cut_word(&rest), &score.level))
        return tr("the level is not a whole number above 0");
    const char *date = lines_cut_word(&rest);
    if (!is_date(date))
        return tr("the date is not of the form YYYY-MM-DD");
    if (!*rest)
        return tr("the name is missing");
    memcpy(score.date, date, sizeof score.date);
    text_clean(score.name, sizeof score.name, rest, strlen(rest));
    text_cut(score.name, NAME_CHARACTERS);
    topten_enter(kids ? &scores->kids : &scores->solo, &score);
    return NULL;
}

static TopTenHealth read_lines(TopScores *scores, Lines *lines, TopTenHealth health, Error *error) {
    bool versioned = false;
    for (char *line = NULL; (line = lines_next(lines));) {
        const char *word = lines_cut_word(&line);
        if (*word == '#')
            continue;
        Error cause;
        const Version version = format_read_version(file_format, word, line, &cause);
        if (version == VERSION_LATER) {
            lines_error(lines, error, "%s", cause.text);
            return TOPTEN_LATER_VERSION;
        }
        versioned = versioned || version == VERSION_KNOWN;
        const char *fault = version == VERSION_ABSENT ? read_entry(scores, word, line) : NULL;
        if (!versioned || version == VERSION_GARBLED)
            fault = cause.text;
        if (fault && health == TOPTEN_SOUND) {
            lines_error(lines, error, "%s", fault);
            health = TOPTEN_DAMAGED;
        }
    }
    return health;
}

// A crash can leave blocks of zeros in a file, with sound lines before and after them.
static bool open_around_zeros(Lines *lines, const char *name, Bytes text) {
    Buffer mended = {0};
    for (size_t i = 0; i < text.size; i++)
        buffer_add(&mended, text.data[i] ? &text.data[i] : (const uint8_t *)"\n", 1);
    Error again;
    const bool opened = lines_open(lines, name, buffer_bytes(&mended), &again);
    buffer_free(&mended);
    return opened;
}

TopTenHealth topten_parse(TopScores *scores, const char *name, Bytes text, Error *error) {
    *scores = (TopScores){0};
    Lines lines;
    const bool is_text = lines_open(&lines, name, text, error);
    if (!is_text && !open_around_zeros(&lines, name, text))
        return TOPTEN_DAMAGED;
    const TopTenHealth health =
        read_lines(scores, &lines, is_text ? TOPTEN_SOUND : TOPTEN_DAMAGED, error);
    lines_close(&lines);
    return health;
}

void topten_write_entry(const TopScore *score, bool kids, Buffer *out) {
    char name[NAME_BYTES];
    text_format(name, sizeof name, "%s", score->name);
    buffer_printf(out, "%s %7d %3d %s %s\n", kids ? "kids" : "solo", score->score,
                  max_int(score->level, 1), score->date, name[strspn(name, " ")] ? name : "?");
}

void topten_write(const TopScores *scores, Buffer *out) {
    format_write_version(file_format, out);
    buffer_printf(out, "# table, score, level, date, name\n");
    for (int i = 0; i < scores->solo.count; i++)
        topten_write_entry(&scores->solo.places[i], false, out);
    for (int i = 0; i < scores->kids.count; i++)
        topten_write_entry(&scores->kids.places[i], true, out);
}
