#include "store/recording_card.h"

#include "base/lines.h"
#include "base/text.h"
#include "session/report.h"

#include <jansson.h>
#include <stdlib.h>

#define CARD_FIELDS "{s:i, s:I, s:I, s:s, s:s, s:s, s:s, s:i, s:s}"
enum { CARD_VERSION = 1 };

static void add_name(char *names, size_t capacity, const char *name) {
    const size_t size = strlen(names);
    if (size + strlen(", ") + strlen(name) < capacity)
        text_format(names + size, capacity - size, "%s%s", size ? ", " : "", name);
}

void recording_card_note(RecordedGame *game, const GameSpec *spec, const World *world) {
    const Player *players[WORLD_MAX_PLAYERS];
    const int count = report_everyone(world, players);
    game->player_count = count;
    game->spec = spec->kind == GAME_PRIVATE ? (GameSpec){.kind = GAME_PRIVATE} : *spec;
    game->names[0] = '\0';
    for (int robots = 0; robots < 2 && spec->kind != GAME_PRIVATE; robots++)
        for (int i = 0; i < count; i++)
            if (players[i]->robot == robots)
                add_name(game->names, sizeof game->names, players[i]->label);
}

void recording_card_write(const RecordedGame *game, Buffer *out) {
    const GameSpec *spec = &game->spec;
    json_t *card =
        json_pack(CARD_FIELDS, "version", CARD_VERSION, "began", (json_int_t)game->began_s,
                  "length_ms", (json_int_t)game->length_ms, "kind", game_kind_names[spec->kind],
                  "key", spec->key, "arena", spec->arena.title, "rules", spec->rules.title,
                  "players", game->player_count, "names", game->names);
    char *text = json_dumps(card, 0);
    buffer_printf(out, "%s\n", text ? text : "");
    free(text);
    json_decref(card);
}

static void take_text(char *out, size_t capacity, const char *text) {
    text_clean(out, capacity, text, strlen(text));
}

static bool take_kind(GameKind *out, const char *name) {
    for (*out = GAME_OPEN; *out < GAME_PRIVATE && strcmp(name, game_kind_names[*out]) != 0;)
        (*out)++;
    return strcmp(name, game_kind_names[*out]) == 0;
}

// Jansson itself takes neither a BOM nor UTF-16.
static json_t *load(Bytes text) {
    Lines lines;
    if (!lines_open(&lines, "", text, &(Error){0}))
        return NULL;
    json_t *card = json_loads(buffer_text(&lines.text), 0, NULL);
    lines_close(&lines);
    return card;
}

bool recording_card_parse(RecordedGame *out, Bytes text) {
    json_t *card = load(text);
    int version = 0;
    json_int_t began_s = 0, length_ms = 0;
    const char *kind = "", *key = "", *arena = "", *rules = "", *names = "";
    const bool sound =
        json_unpack(card, CARD_FIELDS, "version", &version, "began", &began_s, "length_ms",
                    &length_ms, "kind", &kind, "key", &key, "arena", &arena, "rules", &rules,
                    "players", &out->player_count, "names", &names) == 0 &&
        version == CARD_VERSION && began_s >= 0 && length_ms >= 0 && length_ms <= INT32_MAX &&
        out->player_count >= 0 && out->player_count <= WORLD_MAX_PLAYERS &&
        take_kind(&out->spec.kind, kind);
    out->began_s = began_s;
    out->length_ms = length_ms;
    take_text(out->spec.key, GAME_KEY_BYTES, key);
    take_text(out->spec.arena.title, GAME_TITLE_BYTES, arena);
    take_text(out->spec.rules.title, GAME_TITLE_BYTES, rules);
    take_text(out->names, sizeof out->names, names);
    json_decref(card);
    return sound;
}
