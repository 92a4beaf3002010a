#include "rules/bzw/bzw.h"

#include "base/file_name.h"
#include "base/language.h"
#include "base/text.h"
#include "rules/arena_check.h"
#include "rules/bzw/gaps.h"
#include "rules/bzw/site.h"
#include "rules/tank.h"

#include <stdlib.h>

#define BZFLAG_TANK_LENGTH 6.0f
enum { MOST_ROUNDS_OF_CUTS = 4 };

static const char *const loss_labels[BZW_LOSSES] = {
    [LOSS_RAISED] = TR_LATER("raised objects"),
    [LOSS_NO_OBSTACLE] = TR_LATER("objects that stop no tank"),
    [LOSS_MESH] = TR_LATER("meshes and odd shapes"),
    [LOSS_EXCESS] = TR_LATER("objects over the limit"),
    [LOSS_SEALING] = TR_LATER("bits of wall round sealed places"),
    [LOSS_BASE] = TR_LATER("bases"),
    [LOSS_TELEPORTER] = TR_LATER("teleporters"),
    [LOSS_LINK] = TR_LATER("links"),
    [LOSS_WEAPON] = TR_LATER("weapons"),
    [LOSS_ZONE] = TR_LATER("zones"),
    [LOSS_OTHER] = TR_LATER("options and unknown lines"),
};

static void write_note(char note[BZW_NOTE_BYTES], const char *name, const int losses[BZW_LOSSES]) {
    Buffer list = {0};
    for (int loss = 0; loss < BZW_LOSSES; loss++)
        if (losses[loss] > 0)
            buffer_printf(&list, "%s%s (%d)", list.size ? ", " : "", tr(loss_labels[loss]),
                          losses[loss]);
    note[0] = '\0';
    if (list.size)
        text_format(note, BZW_NOTE_BYTES, tr("%.40s: left out %s"), file_name_of(name), list.data);
    buffer_free(&list);
}

static bool open_up(BzwSite *site, ArenaFault *fault) {
    for (int round = 0; !arena_check(&site->arena, fault); round++) {
        const int ways = round < MOST_ROUNDS_OF_CUTS ? gaps_cut(&site->arena) : 0;
        if (ways == 0)
            return false;
        site->map.losses[LOSS_SEALING] += ways;
    }
    return true;
}

// No cut helps where it is a teleporter that bars the way.
static bool open_up_without_teleporters(BzwSite *site, ArenaFault *fault) {
    Arena *arena = &site->arena;
    if (arena->teleporter_count == 0)
        return false;
    site->map.losses[LOSS_TELEPORTER] += arena->teleporter_count;
    site->map.losses[LOSS_LINK] = site->map.link_count;
    arena->teleporter_count = 0;
    memset(arena->teleporters, 0, sizeof arena->teleporters);
    return open_up(site, fault);
}

static bool build(BzwSite *site, const char *name, Error *error) {
    const float side = 2 * site->map.half_size;
    site->scale = fminf(TANK_LENGTH_M / BZFLAG_TANK_LENGTH, ARENA_MAX_SIZE_M / fmaxf(side, 1));
    arena_init(&site->arena,
               clamp_float(ceilf(side * site->scale - 0.001f), ARENA_MIN_SIZE_M, ARENA_MAX_SIZE_M));
    bzw_place_obstacles(site);
    if (!bzw_place_bases(site))
        return FAIL(error, tr("%s: there is no room on the ground for two bases"), name);
    bzw_place_teleporters(site);
    ArenaFault fault;
    return open_up(site, &fault) || open_up_without_teleporters(site, &fault) ||
           FAIL(error, "%s: %s", name, fault.cause.text);
}

bool bzw_parse(Arena *arena, char note[BZW_NOTE_BYTES], const char *name, Bytes text,
               Error *error) {
    if (text.size > BZW_MAX_FILE_BYTES)
        return FAIL(error, tr("%s: an arena is at most %d KiB"), name, BZW_MAX_FILE_BYTES / 1024);
    Lines lines;
    if (!lines_open(&lines, name, text, error))
        return false;
    BzwSite *site = allocate(1, sizeof *site);
    const bool sound = bzw_map_read(&site->map, &lines, error) && build(site, name, error);
    if (sound) {
        *arena = site->arena;
        write_note(note, name, site->map.losses);
    }
    lines_close(&lines);
    free(site);
    return sound;
}
