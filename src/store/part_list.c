#include "store/part_list.h"

#include "base/file_name.h"
#include "base/language.h"
#include "base/text.h"
#include "os/folder.h"
#include "rules/arena_text.h"
#include "rules/arena_text_form.h"
#include "store/fetched_parts.h"
#include "store/game_file.h"

#include <sodium.h>

static const struct {
    const char *folder, *suffix;
    const char *first; // what a new game begins with
} shelves[PART_KINDS] = {
    [PART_ARENA] = {"data/arenas", ".arena", "classic"},
    [PART_RULES] = {"data/rules", ".rules", "party"},
};

static Offer named_by_file(const char *path) {
    Offer offer = {0};
    Buffer text = {0};
    text_clean(offer.name, sizeof offer.name, file_name_of(path),
               (size_t)file_name_stem_size(path));
    memcpy(offer.title, offer.name, sizeof offer.title);
    if (file_read(path, ARENA_MAX_FILE_BYTES, &text, &(Error){0}))
        arena_read_remark(buffer_bytes(&text), offer.remark, sizeof offer.remark);
    buffer_free(&text);
    return offer;
}

static Offer fetched(const char *path) {
    Offer offer = {.remark = TR_LATER("It came from another player, in an earlier game.")};
    text_format(offer.name, sizeof offer.name, "%s", file_name_of(path));
    fetched_parts_title(offer.name, offer.title);
    return offer;
}

static void add_folder(Offers *offers, PartKind kind, Path folder, Offer (*read)(const char *)) {
    FileNames files;
    folder_list(folder.text, shelves[kind].suffix, &files);
    for (int i = 0; i < files.count && offers->count < OFFERS_MOST; i++) {
        const Path path = path_format("%s/%s", folder.text, files.each[i]);
        // A name finds its file only with the suffix in lower case, and a pipe would hold the game
        // up.
        if (strcmp(file_name_suffix(path.text), shelves[kind].suffix) != 0 ||
            !file_is_regular(path.text))
            continue;
        const Offer offer = read(path.text);
        const int place = strcmp(offer.name, shelves[kind].first) == 0 ? 0 : offers->count;
        memmove(&offers->each[place + 1], &offers->each[place],
                (size_t)(offers->count++ - place) * sizeof offer);
        offers->each[place] = offer;
    }
    file_names_free(&files);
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
