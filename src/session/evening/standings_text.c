#include "session/evening/standings_text.h"

#include "base/text.h"

static const Format file_format = {"bz-standings", 1, "%s %d"};

// A failure sticks.
static int64_t take_number(char **line, int64_t least, int64_t most, bool *sound) {
    int64_t number = 0;
    *sound =
        *sound && text_to_int(lines_cut_word(line), &number) && number >= least && number <= most;
    return *sound ? number : 0;
}

// Which round came last is not kept: a program that starts again may number its rounds anew.
static bool take_row(char *line, Total *row) {
    bool sound = true;
    row->key = (PlayerTag)take_number(&line, 0, UINT32_MAX, &sound);
    row->holder = (PlayerTag)take_number(&line, 0, UINT32_MAX, &sound);
    row->rounds = (uint16_t)take_number(&line, 1, UINT16_MAX, &sound);
    row->wins = (uint16_t)take_number(&line, 0, row->rounds, &sound);
    row->kills = (uint16_t)take_number(&line, 0, UINT16_MAX, &sound);
    row->deaths = (uint16_t)take_number(&line, 0, UINT16_MAX, &sound);
    row->captures = (uint16_t)take_number(&line, 0, UINT16_MAX, &sound);
    row->points = (int32_t)take_number(&line, INT32_MIN, INT32_MAX, &sound);
    row->robot = take_number(&line, 0, 1, &sound);
    text_format(row->name, sizeof row->name, "%s", line);
    text_cut(row->name, NAME_CHARACTERS);
    return sound;
}

Version standings_parse(Standings *standings, Bytes text) {
    Lines lines;
    if (!lines_open(&lines, "", text, &(Error){0}))
        return VERSION_GARBLED;
    const Version version = lines_read_version(&lines, file_format);
    for (char *line = NULL; version == VERSION_KNOWN && (line = lines_next(&lines));) {
        Total row = {0};
        if (take_row(line, &row))
            standings_merge(standings, &row);
    }
    lines_close(&lines);
    return version;
}

void standings_write(const Standings *standings, Buffer *out) {
    format_write_version(file_format, out);
    buffer_printf(out, "# key holder rounds wins kills deaths captures points robot name\n");
    for (const Total *row = standings->rows; row < standings->rows + standings->count; row++)
        buffer_printf(out, "%u %u %d %d %d %d %d %d %d %s\n", row->key, row->holder, row->rounds,
                      row->wins, row->kills, row->deaths, row->captures, row->points, row->robot,
                      row->name);
}
