#include "store/part_list.h"

#include "base/language.h"
#include "base/lines.h"
#include "base/text.h"
#include "rules/arena_text.h"
#include "store/fetched_parts.h"
#include "store/game_file.h"

#include <glob.h>
#include <sodium.h>

static const struct {
    const char *folder, *suffix;
    const char *first; // what a new game begins with
} shelves[PART_KINDS] = {
    [PART_ARENA] = {"data/arenas", "arena", "classic"},
    [PART_RULES] = {"data/rules", "rules", "party"},
};

static void read_remark(const char *path, char out[REMARK_BYTES]) {
    Buffer text = {0};
    Lines lines;
    Error error;
    if (file_read(path, ARENA_MAX_FILE_BYTES, &text, &error) &&
        lines_open(&lines, path, buffer_bytes(&text), &error)) {
        const char *line = lines_next(&lines);
        while (line && *line != '#')
            line = lines_next(&lines);
        text_format(out, REMARK_BYTES, "%s", line ? line + strspn(line, "# ") : "");
        lines_close(&lines);
    }
    buffer_free(&text);
}

static Offer named_by_file(const char *path) {
    const char *file = strrchr(path, '/') + 1;
    Offer offer = {0};
    text_clean(offer.name, sizeof offer.name, file, strcspn(file, "."));
    memcpy(offer.title, offer.name, sizeof offer.title);
    read_remark(path, offer.remark);
    return offer;
}

static Offer fetched(const char *path) {
    Offer offer = {.remark = TR_LATER("It came from another player, in an earlier game.")};
    text_format(offer.name, sizeof offer.name, "%s", strrchr(path, '/') + 1);
    fetched_parts_title(offer.name, offer.title);
    return offer;
}

static void add_folder(Offers *offers, PartKind kind, Path folder, Offer (*read)(const char *)) {
    glob_t found = {0};
    glob(path_format("%s/*.%s", folder.text, shelves[kind].suffix).text, 0, NULL, &found);
    for (size_t i = 0; i < found.gl_pathc && offers->count < OFFERS_MOST; i++) {
        const Offer offer = read(found.gl_pathv[i]);
        const int place = strcmp(offer.name, shelves[kind].first) == 0 ? 0 : offers->count;
        memmove(&offers->each[place + 1], &offers->each[place],
                (size_t)(offers->count++ - place) * sizeof offer);
        offers->each[place] = offer;
    }
    globfree(&found);
}

static void make_key(char out[SPARE_KEY_BYTES]) {
    static const char unmistakable[] = "abcdefghjkmnpqrstuvwxyz23456789";
    for (int i = 0; i < SPARE_KEY_BYTES - 1; i++)
        out[i] = unmistakable[randombytes_uniform(sizeof unmistakable - 1)];
    out[SPARE_KEY_BYTES / 2 - 1] = '-';
}

void part_list_read(Repertoire *repertoire) {
    for (unsigned kind = 0; kind < PART_KINDS; kind++) {
        Offers *offers = &repertoire->offers[kind];
        offers->count = 0;
        add_folder(offers, kind, path_shipped(shelves[kind].folder), named_by_file);
        if (kind == PART_ARENA)
            add_folder(offers, kind, game_home_arenas(), named_by_file);
        add_folder(offers, kind, fetched_parts_folder(), fetched);
    }
    if (!repertoire->spare_key[0])
        make_key(repertoire->spare_key);
    repertoire->edition++;
}
