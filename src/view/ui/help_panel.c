// The help panel: the rows of the key table that matter in this kind of game, as they are bound.
#include "view/ui/parts.h"

enum { COLUMNS = 3 };
#define ROW_HEIGHT 22.0f

typedef struct {
    Control control;
    const char *heading; // in place of the control
} Row;

static unsigned situations_here(const Snapshot *snapshot) {
    if (snapshot->traits.front)
        return IN_BATTLE | IN_SPAWN | IN_QUESTION;
    return snapshot->traits.situation |
           (snapshot->traits.has_spawn_panel ? IN_SPAWN | IN_QUESTION : 0U);
}

// Where the game gives the tank, only that one counts.
static bool has_guided_missiles(const Snapshot *snapshot) {
    const World *world = &snapshot->world;
    for (int kind = 0; kind < TANK_KINDS; kind++)
        if (world->rules->tanks[kind].guided_turn_dps > 0 &&
            (snapshot->traits.has_spawn_panel || kind == (int)world_self(world)->tank.kind))
            return true;
    return false;
}

static bool works_here(const Ui *ui, Control control) {
    const Snapshot *snapshot = ui->snapshot;
    if (!(control_specs[control].situations & situations_here(snapshot)) ||
        ui->cockpit->bindings.keys[control][0] == KEY_NONE)
        return false;
    if (control == CONTROL_GUIDED)
        return has_guided_missiles(snapshot);
    return snapshot->traits.front || cockpit_has_control(control, snapshot);
}

static int list_rows(const Ui *ui, Row rows[2 * CONTROLS]) {
    const char *heading = NULL;
    int count = 0;
    for (Control control = 0; control < CONTROLS; control++) {
        const ControlSpec *spec = &control_specs[control];
        heading = spec->heading ? spec->heading : heading;
        if (!works_here(ui, control))
            continue;
        if (heading)
            rows[count++] = (Row){.heading = heading};
        heading = NULL;
        rows[count++] = (Row){.control = control};
    }
    return count;
}

// Where the column that begins at `first` ends: after an even share, or at a heading close to that.
static int column_end(const Row *rows, int count, int first, int columns_left) {
    const int even = first + (count - first + columns_left - 1) / columns_left;
    for (int i = even - 2; even < count && i <= min_int(even + 2, count - 1); i++)
        if (rows[i].heading)
            return i;
    return even;
}

static void print_control(const Ui *ui, Vec2 at, float width, Control control) {
    const Key *keys = ui->cockpit->bindings.keys[control];
    const bool pad = key_device(ui_key_for(ui, control)) == DEVICE_PAD;
    const Key *first = keys;
    while (first < keys + CONTROL_MAX_KEYS - 1 && *first &&
           (key_device(*first) == DEVICE_PAD) != pad)
        first++;
    const Pen pen = {TEXT_BODY - 1, COLOUR_TEXT, .room = width - ui_key_width(ui, *first) - 4};
    const float words =
        draw2d_text(ui->list, at, pen, "%s", tr(control_help(control, ui->cockpit->bindings.set)));
    float x = at.x + width;
    for (int i = 0, shown = 0; i < CONTROL_MAX_KEYS && keys[i] && shown < 2; i++) {
        const float left = x - ui_key_width(ui, keys[i]);
        if ((key_device(keys[i]) == DEVICE_PAD) != pad || (shown > 0 && left < at.x + words + 6))
            continue;
        ui_key(ui, (Vec2){left, at.y}, keys[i]);
        x = left - 4;
        shown++;
    }
}

static void write_notes(const Ui *ui, Buffer *out) {
    const unsigned here = situations_here(ui->snapshot);
    buffer_printf(out, "%s",
                  ui_has_pad(ui) ? tr("The left stick drives.")
                  : here & IN_REPLAY
                      ? tr("Drag in the view to fly the free camera.")
                      : tr("The pointer drives too: up in the yellow circle is forward."));
    if (here & IN_BATTLE && works_here(ui, CONTROL_SAY_TEAM))
        buffer_printf(out, " %s", tr("With Shift, a stored message goes to your team."));
}

static void print_row(const Ui *ui, Vec2 at, float width, Row row) {
    if (row.heading)
        draw2d_text(ui->list, (Vec2){at.x, at.y + 2},
                    (Pen){TEXT_BODY, COLOUR_GOLD, true, .room = width}, "%s", tr(row.heading));
    else
        print_control(ui, at, width, row.control);
}

static void fill(const Ui *ui, Box *rest) {
    Row rows[2 * CONTROLS];
    const int count = list_rows(ui, rows);
    for (int i = 0; i < count; i++, rest->y += ROW_HEIGHT)
        print_row(ui, (Vec2){rest->x, rest->y + ROW_HEIGHT / 2}, rest->width - 4, rows[i]);
    Buffer notes = {0};
    write_notes(ui, &notes);
    flow_words(ui, rest, TEXT_SMALL, COLOUR_DIM, buffer_text(&notes));
    buffer_free(&notes);
}

void ui_help_panel(const Ui *ui) {
    if (ui->layout->compact) {
        flow_panel(ui, ui_has_touch(ui) ? 680 : 400, tr("Controls"), true,
                   ui_has_touch(ui) ? ui_thumbs_help : fill);
        return;
    }
    Row rows[2 * CONTROLS];
    const int count = list_rows(ui, rows);
    int starts[COLUMNS + 1] = {0}, tallest = 0;
    for (int i = 0; i < COLUMNS; i++) {
        starts[i + 1] = column_end(rows, count, starts[i], COLUMNS - i);
        tallest = max_int(tallest, starts[i + 1] - starts[i]);
    }
    Buffer notes = {0};
    write_notes(ui, &notes);
    const Pen small = {TEXT_SMALL, COLOUR_DIM, .room = layout_panel(ui->layout, 860, 0).width - 32};
    const float notes_height =
        ui_row_height(small) * (float)ui_rows(ui, small, buffer_text(&notes));
    const Box inside =
        ui_panel(ui, layout_panel(ui->layout, 860, ROW_HEIGHT * (float)tallest + 77 + notes_height),
                 tr("Controls"), true);
    const float gap = 24, width = (inside.width - gap * (COLUMNS - 1)) / COLUMNS;
    for (int column = 0; column < COLUMNS; column++) {
        Vec2 at = {inside.x + (width + gap) * (float)column, inside.y + ROW_HEIGHT / 2};
        for (int i = starts[column]; i < starts[column + 1]; i++, at.y += ROW_HEIGHT)
            print_row(ui, at, width, rows[i]);
    }
    const float y = box_bottom(inside) - 4 - notes_height + ui_row_height(small);
    ui_paragraph(ui, (Vec2){inside.x, y}, small, buffer_text(&notes));
    buffer_free(&notes);
}
