#include "rules/arena_text_form.h"

#include "base/language.h"
#include "base/text.h"
#include "rules/ground.h"

#include <stdlib.h>

#define COLUMN_HEADS "# kind x y length width height turn"

const Format arena_format = {"bz-arena", 1, TR_LATER("an arena begins with '%s %d'")};
const char *const obstacle_kind_names[OBSTACLE_KINDS] = {"block", "wall", "pyramid", "tower",
                                                         "crystal"};
const char *const face_side_names[2] = {"front", "back"};

void arena_set_theme(Arena *arena, const char *name) {
    char lower[ARENA_THEME_BYTES] = "";
    if (strlen(name) < sizeof lower)
        memcpy(lower, name, strlen(name) + 1);
    text_lower_ascii(lower);
    if (lower[strspn(lower, "abcdefghijklmnopqrstuvwxyz0123456789-_")])
        memset(lower, 0, sizeof lower);
    memcpy(arena->theme, lower, sizeof lower);
}

static void write_line(Buffer *out, const char *start, const float *values, int count) {
    buffer_printf(out, "%s", start);
    for (int i = 0; i < count; i++) {
        const int units = arena_to_units(values[i]);
        buffer_printf(out, " %s%d", units < 0 ? "-" : "", abs(units) / ARENA_UNIT);
        if (units % ARENA_UNIT != 0)
            buffer_printf(out, ".%02d", abs(units) % ARENA_UNIT);
    }
    buffer_printf(out, "\n");
}

// Whether two teleporters are joined front to front and back to back, both ways.
static bool are_paired(const Arena *arena, int a, int b) {
    const int *from_a = arena->teleporters[a].leads_to, *from_b = arena->teleporters[b].leads_to;
    return from_a[0] == 2 * b && from_a[1] == 2 * b + 1 && from_b[0] == 2 * a &&
           from_b[1] == 2 * a + 1;
}

static void write_teleporters(const Arena *arena, Buffer *out) {
    for (int i = 0; i < arena->teleporter_count; i++) {
        const Teleporter *it = &arena->teleporters[i];
        const float values[] = {it->at.x, it->at.y, it->width_m, it->turn_deg};
        buffer_printf(out, "teleporter t%d", i + 1);
        write_line(out, "", values, COUNT(values));
    }
    for (int face = 0; face < 2 * arena->teleporter_count; face++) {
        const int to = arena->teleporters[face / 2].leads_to[face % 2];
        if (to == FACE_NONE)
            continue;
        if (!are_paired(arena, face / 2, to / 2))
            buffer_printf(out, "link t%d.%s t%d.%s\n", face / 2 + 1, face_side_names[face % 2],
                          to / 2 + 1, face_side_names[to % 2]);
        else if (face % 2 == 0 && face <= to)
            buffer_printf(out, "link t%d t%d\n", face / 2 + 1, to / 2 + 1);
    }
}

void arena_write(const Arena *arena, Buffer *out) {
    format_write_version(arena_format, out);
    write_line(out, "size", &arena->size_m, 1);
    write_line(out, "base-size", &arena->base_size_m, 1);
    for (int team = 0; team < FLAG_TEAMS; team++) {
        buffer_printf(out, "base ");
        write_line(out, team_names[team], (float[]){arena->bases[team].x, arena->bases[team].y}, 2);
    }
    buffer_printf(out, COLUMN_HEADS "\n");
    for (int i = 0; i < arena->obstacle_count; i++) {
        const Obstacle *it = &arena->obstacles[i];
        const float values[] = {it->at.x,    it->at.y,     it->length_m,
                                it->width_m, it->height_m, it->turn_deg};
        write_line(out, obstacle_kind_names[it->kind], values, COUNT(values));
    }
    for (int i = 0; i < arena->patch_count; i++) {
        const Patch *it = &arena->patches[i];
        const float values[] = {it->at.x, it->at.y, it->length_m, it->width_m, it->turn_deg};
        write_line(out, grounds[it->kind].name, values, COUNT(values));
    }
    write_teleporters(arena, out);
}

void arena_write_theme(const Arena *arena, Buffer *out) {
    const bool all_releases_read_it = arena->patch_count == 0 && arena->teleporter_count == 0;
    if (arena->theme[0])
        buffer_printf(out, "%stheme %s\n", all_releases_read_it ? ARENA_ASIDE " " : "",
                      arena->theme);
}

void arena_write_themed(const Arena *arena, Buffer *out) {
    arena_write(arena, out);
    arena_write_theme(arena, out);
}

void arena_read_remark(Bytes text, char *out, size_t capacity) {
    Lines lines;
    *out = '\0';
    if (!lines_open(&lines, "", text, &(Error){0}))
        return;
    const char *line = lines_next(&lines);
    while (line && *line != '#')
        line = lines_next(&lines);
    if (line && strcmp(line, COLUMN_HEADS) != 0 && !text_begins(line, ARENA_ASIDE))
        text_format(out, capacity, "%s", line + strspn(line, "# "));
    lines_close(&lines);
}
