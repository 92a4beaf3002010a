#include "session/saved_seat.h"

#include "base/language.h"
#include "base/text.h"

#include <inttypes.h>
#include <stdlib.h>

static const Format file_format = {"bz-seat", 1, TR_LATER("a seat begins with '%s %d'")};

// Each line is read or written, whichever way the codec faces, so the layout stands here once.
typedef struct {
    Lines *in;
    Buffer *out;
    bool failed;
} SeatCodec;

static const char *read_value(SeatCodec *c, const char *word) {
    char *line = lines_next(c->in);
    c->failed = c->failed || !line || !text_same(lines_cut_word(&line), word);
    return c->failed ? "" : line;
}

static int64_t code_number(SeatCodec *c, const char *word, int64_t value, int64_t min,
                           int64_t max) {
    if (c->out)
        buffer_printf(c->out, "%s %" PRId64 "\n", word, value);
    else if (!text_to_int(read_value(c, word), &value) || value < min || value > max)
        c->failed = true;
    return c->failed ? 0 : value;
}

static void code_id(SeatCodec *c, const char *word, uint64_t *id) {
    if (c->out) {
        buffer_printf(c->out, "%s %016" PRIx64 "\n", word, *id);
        return;
    }
    const char *digits = read_value(c, word);
    c->failed = c->failed || strlen(digits) != 16 || strspn(digits, "0123456789abcdefABCDEF") != 16;
    *id = strtoull(digits, NULL, 16);
}

static void code_name(SeatCodec *c, const char *word, char name[NAME_BYTES]) {
    if (c->out)
        buffer_printf(c->out, "%s %s\n", word, name);
    else
        text_format(name, NAME_BYTES, "%s", read_value(c, word));
}

static void code_seat(SeatCodec *c, SavedSeat *seat) {
    enum { MOST = 1000000000 };
    Past *past = &seat->past;
    code_id(c, "game", &seat->game_id);
    code_id(c, "origin", &past->origin);
    code_name(c, "name", seat->name);
    code_name(c, "first-name", seat->first_name);
    seat->asked_team = (Team)code_number(c, "asked-team", seat->asked_team, 0, TEAMS - 1);
    past->team = (Team)code_number(c, "team", past->team, 0, TEAMS - 1);
    past->picking = code_number(c, "picking", past->picking, 0, 1);
    past->tank = (TankKind)code_number(c, "tank", past->tank, 0, TANK_KINDS - 1);
    past->round = (uint16_t)code_number(c, "round", past->round, 0, UINT16_MAX);
    past->score = (int32_t)code_number(c, "score", past->score, INT32_MIN, INT32_MAX);
    past->kills = (int)code_number(c, "kills", past->kills, 0, MOST);
    past->deaths = (int)code_number(c, "deaths", past->deaths, 0, MOST);
    past->captures = (int)code_number(c, "captures", past->captures, 0, MOST);
    past->best_streak = (int)code_number(c, "best-streak", past->best_streak, 0, MOST);
    past->wait_ms = (int)code_number(c, "wait", past->wait_ms, 0, 60000);
    seat->date_ms = code_number(c, "date", seat->date_ms, 0, INT64_MAX / 4);
}

Version saved_seat_parse(SavedSeat *seat, Bytes text) {
    Lines lines;
    *seat = (SavedSeat){0};
    if (!lines_open(&lines, "", text, &(Error){0}))
        return VERSION_GARBLED;
    const Version version = lines_read_version(&lines, file_format);
    SeatCodec codec = {.in = &lines};
    code_seat(&codec, seat);
    lines_close(&lines);
    return version == VERSION_KNOWN && codec.failed ? VERSION_GARBLED : version;
}

void saved_seat_write(const SavedSeat *seat, Buffer *out) {
    SavedSeat copy = *seat;
    format_write_version(file_format, out);
    code_seat(&(SeatCodec){.out = out}, &copy);
    while (out->size < SAVED_SEAT_BYTES)
        buffer_add(out, "\n", 1);
}
