// The settings screen: a row for each preference that has one, and the player's badge beside them.
#include "view/ui/settings_parts.h"

#include "base/file_name.h"
#include "base/text.h"
#include "view/cockpit/settings_rows.h"

enum { SHELF_COLUMNS = 4, SHELF_ROWS = 3 };
#define BADGE_WIDTH 216.0f
#define VALUE_WIDTH 216.0f

// What will win over the saved value at the next start.
typedef struct {
    char name[48];
    const char *sentence; // NULL if nothing will
} Overruler;

static Overruler overruler(const Ui *ui, int row) {
    Overruler found = {.sentence = NULL};
    if (row == ROW_OF_KEYS)
        return found;
    const Origin *origins = ui->cockpit->preferences.origins;
    if (row == PREFERENCE_FULLSCREEN && origins[row] != ORIGIN_FLAG &&
        origins[PREFERENCE_WINDOW] == ORIGIN_FLAG)
        row = PREFERENCE_WINDOW; // which asks for a window
    const PreferenceSpec *spec = &preference_specs[row];
    const Origin origin = origins[row];
    if (origin == ORIGIN_FLAG) {
        text_format(found.name, sizeof found.name, "%s", spec->flag);
        found.sentence = TR_LATER("The option %s wins over this whenever bz starts with it.");
    } else if (origin == ORIGIN_VARIABLE) {
        text_format(found.name, sizeof found.name, "%s", spec->variable);
        found.sentence = TR_LATER("The variable %s wins over this whenever bz starts.");
    } else if (origin == ORIGIN_RESOURCE) {
        text_format(found.name, sizeof found.name, "Bz.%s", spec->resource);
        found.sentence = TR_LATER("The resource %s wins over this whenever bz starts.");
    }
    return found;
}

static void value_text(const Ui *ui, Box box, bool lit, const char *text) {
    Pen pen = settings_pen(ui, TEXT_BODY, lit ? COLOUR_GOLD : COLOUR_TEXT, box.width);
    pen.bold = true;
    pen.align = ALIGN_CENTRE;
    draw2d_text(ui->list, box_centre(box), pen, "%s", text);
}

// One that is chosen but not in use has no font, so its own name cannot be written.
static const char *language_name(const Language *language) {
    return language == language_now() ? language->name : language->english_name;
}

static const char *choice_name(const Ui *ui, int row, int choice) {
    const Cockpit *cockpit = ui->cockpit;
    if (row == PREFERENCE_LANGUAGE)
        return choice ? language_name(&languages[choice - 1]) : tr("As the desktop");
    if (row != PREFERENCE_LOGO)
        return tr(preference_specs[row].choices[choice]);
    if (choice >= 0)
        return choice ? cockpit->gallery->logos[choice - 1].title : tr("No logo");
    return file_name_of(cockpit->preferences.logo);
}

// One choice, between arrows that lead to the others.
static void dial(const Ui *ui, Box box, int item, int row, bool lit) {
    const int count = settings_choice_count(ui->cockpit, row);
    const int chosen = settings_chosen(ui->cockpit, row);
    const float reach = ui_reach(ui, 28);
    const bool is_scale = preference_specs[row].value.kind == VALUE_INT; // which has ends
    for (int step = -1; step <= 1; step += 2) {
        const Box end = {step < 0 ? box.x : box_right(box) - reach, box.y, reach, box.height};
        const Touch touch = {TOUCH_PICK, item,
                             is_scale ? clamp_int(chosen + step, 0, count - 1)
                                      : (chosen + step + 2 * count) % count};
        const bool pointed = settings_target(ui, end, touch);
        ui_arrow(ui, box_centre(end), (Vec2){(float)step, 0}, 6,
                 pointed ? COLOUR_GOLD
                 : lit   ? COLOUR_FIELD
                         : COLOUR_EDGE);
    }
    char name[LOGO_NAME_BYTES];
    if (is_scale)
        text_format(name, sizeof name, "%d", (int)preference_specs[row].value.min + chosen);
    else
        text_format(name, sizeof name, "%s", choice_name(ui, row, chosen));
    value_text(
        ui,
        box_around(box_centre(box), box.width - 2 * reach - (ui->layout->compact ? 2.0f : 0), 0),
        lit, name);
}

static void toggle(const Ui *ui, Box box, bool on, bool lit) {
    const Box track = {box_right(box) - 52, box_centre(box).y - 10, 44, 20};
    draw2d_box(ui->list, track, 10, on ? COLOUR_GO : COLOUR_EDGE);
    draw2d_disc(ui->list, (Vec2){on ? box_right(track) - 10 : track.x + 10, box_centre(box).y}, 7,
                COLOUR_PANEL);
    value_text(ui, box_around(box_centre(box), box.width - 112, 0), lit, on ? tr("On") : tr("Off"));
}

// A rising bar for each step above the least, whose own place shows the number.
static void scale(const Ui *ui, Box box, int item, int row, bool lit) {
    const int count = settings_choice_count(ui->cockpit, row);
    const int chosen = settings_chosen(ui->cockpit, row);
    const Box number = {box.x, box.y, 40, box.height};
    const float pitch = (box.width - number.width - 6) / (float)(count - 1);
    const bool idle = row == PREFERENCE_VOLUME && !ui->cockpit->preferences.audio;
    char digits[16];
    text_format(digits, sizeof digits, "%d", (int)preference_specs[row].value.min + chosen);
    settings_target(ui, number, (Touch){TOUCH_PICK, item, 0});
    value_text(ui, number, lit, digits);
    for (int step = 1; step < count; step++) {
        const Box cell = {box_right(number) + pitch * (float)(step - 1), box.y, pitch, box.height};
        const float tall = 6 + 14 * (float)step / (float)(count - 1);
        settings_target(ui, cell, (Touch){TOUCH_PICK, item, step});
        draw2d_box(ui->list, (Box){cell.x + 2, box_centre(box).y + 10 - tall, pitch - 4, tall}, 2,
                   step > chosen ? COLOUR_HULL
                   : idle        ? COLOUR_DIM
                                 : COLOUR_GO);
    }
}

static void value(const Ui *ui, Box box, int item, int row, bool lit) {
    if (row == ROW_OF_KEYS || row == PREFERENCE_NAME) {
        value_text(ui, box_inset(box, 8), lit,
                   row == ROW_OF_KEYS ? tr("Change\u2026") : ui->cockpit->preferences.name.text);
    } else if (preference_specs[row].value.kind == VALUE_BOOL) {
        toggle(ui, box, settings_chosen(ui->cockpit, row) == 1, lit);
    } else if (preference_specs[row].value.kind == VALUE_INT && !ui->layout->compact) {
        scale(ui, box, item, row, lit);
    } else {
        dial(ui, box, item, row, lit);
    }
}

static float value_width(const Ui *ui, int row) {
    if (!ui->layout->compact)
        return VALUE_WIDTH;
    return row == PREFERENCE_LANGUAGE || row == PREFERENCE_STEERING ? VALUE_WIDTH
           : row == PREFERENCE_TEXT_SIZE || row == PREFERENCE_LOGO  ? 190
                                                                    : 170;
}

static void setting(const Ui *ui, Box box, int item, int row) {
    const bool lit = settings_row(ui, box, item);
    const float width = value_width(ui, row);
    const Box right = {box_right(box) - width - 4, box.y, width, box.height};
    const Overruler rival = overruler(ui, row);
    const float y = box_centre(box).y;
    const float taken = rival.sentence && !ui->layout->compact
                            ? settings_tag(ui, (Vec2){right.x - 4, y}, rival.name)
                            : 0;
    draw2d_text(ui->list, (Vec2){box.x + 12, y},
                settings_pen(ui, TEXT_BODY, COLOUR_TEXT, right.x - box.x - 16 - taken), "%s",
                row == ROW_OF_KEYS ? tr("Keys and buttons") : tr(preference_specs[row].label));
    value(ui, right, item, row, lit);
}

static void logo_or_none(const Ui *ui, Vec2 at, float size, const Emblem *logo,
                         PackedColour colour) {
    const float radius = 0.3f * size, slant = 0.7f * radius, width = 0.06f * size;
    if (logo) {
        draw2d_emblem(ui->list, at, size, logo, colour);
        return;
    }
    draw2d_ring(ui->list, at, radius, width, COLOUR_EDGE);
    draw2d_line(ui->list, vec_along(at, (Vec2){-1, 1}, slant), vec_along(at, (Vec2){1, -1}, slant),
                width, COLOUR_EDGE);
}

static const Emblem *logo_of(const Ui *ui, int choice) {
    if (choice < 0)
        return emblems_find(&ui->snapshot->emblems, world_self(ui->world)->logo);
    return choice ? &ui->cockpit->gallery->logos[choice - 1].emblem : NULL;
}

// The logos to choose among: as many as there is room for, round the chosen one.
static void shelf(const Ui *ui, Box box, int item) {
    const int count = settings_choice_count(ui->cockpit, PREFERENCE_LOGO);
    const int chosen = settings_chosen(ui->cockpit, PREFERENCE_LOGO);
    const int hidden_rows = max_int(0, (count - 1) / SHELF_COLUMNS + 1 - SHELF_ROWS);
    const int first = SHELF_COLUMNS * clamp_int(chosen / SHELF_COLUMNS - 1, 0, hidden_rows);
    const float pitch = box.width / SHELF_COLUMNS;
    for (int i = 0; i < SHELF_COLUMNS * SHELF_ROWS && first + i < count; i++) {
        const int column = i % SHELF_COLUMNS, row = i / SHELF_COLUMNS;
        const Box cell = box_inset(
            (Box){box.x + pitch * (float)column, box.y + pitch * (float)row, pitch, pitch}, 2);
        const bool pointed = settings_target(ui, cell, (Touch){TOUCH_PICK, item, first + i});
        const PackedColour rim = first + i == chosen ? COLOUR_GOLD
                                 : pointed           ? COLOUR_FIELD
                                                     : COLOUR_WELL;
        draw2d_plate(ui->list, cell, 5, rim, rim);
        draw2d_plate(ui->list, box_inset(cell, 2), 4, COLOUR_WELL, COLOUR_WELL);
        logo_or_none(ui, box_centre(cell), cell.width - 10, logo_of(ui, first + i),
                     first + i == chosen ? COLOUR_GOLD : COLOUR_DIM);
    }
}

// The player as the others see them.
static void badge(const Ui *ui, Box box, int logo_item) {
    const PackedColour team = ui_team_colour(world_self(ui->world)->team);
    const float middle = box_centre(box).x, margin = 10, width = box.width - 2 * margin;
    const Box plate = {box.x + margin, box.y + margin, width, 164};
    ui_screen(ui, box);
    draw2d_plate(ui->list, plate, 14, packed_mix(COLOUR_SCREEN, team, 0.34f),
                 packed_mix(COLOUR_SCREEN, team, 0.08f));
    logo_or_none(ui, (Vec2){middle, plate.y + 68}, 112,
                 logo_of(ui, settings_chosen(ui->cockpit, PREFERENCE_LOGO)), COLOUR_TEXT);
    draw2d_text(ui->list, (Vec2){middle, box_bottom(plate) - 21},
                (Pen){TEXT_LARGE, team, true, ALIGN_CENTRE, width - 16}, "%s",
                ui->cockpit->preferences.name.text);
    shelf(ui, (Box){plate.x, box_bottom(plate) + 8, width, 0}, logo_item);
    const Pen pen = {TEXT_SMALL, COLOUR_DIM, false, ALIGN_CENTRE, width};
    const char *hint = tr("Or drop a picture on this window.");
    const float rise = ui_row_height(pen) * (float)(ui_rows(ui, pen, hint) - 1) / 2;
    ui_paragraph(ui, (Vec2){middle, box_bottom(box) - 32 - rise}, pen, hint);
}

static const char *about(int row) {
    return row == ROW_OF_KEYS ? tr("Give any control another key or button.")
                              : tr(preference_specs[row].about);
}

static void explain(const Ui *ui, Box foot, int row) {
    const Overruler rival = overruler(ui, row);
    char warning[EVENT_TEXT_BYTES] = "";
    if (rival.sentence)
        text_format(warning, sizeof warning, tr(rival.sentence), rival.name);
    settings_foot(ui, foot, about(row), COLOUR_GOLD, warning);
}

static bool matters_to_fingers(int row) {
    return row != ROW_OF_KEYS && row != PREFERENCE_KEYS && row != PREFERENCE_STEERING &&
           row != PREFERENCE_RECORD;
}

static void fill(const Ui *ui, Box *rest) {
    const SettingsMenu *menu = &ui->cockpit->settings;
    const int columns = ui->layout->slim ? 1 : 2;
    int rows[PREFERENCES + 1], shown = 0;
    const int count = settings_rows(rows);
    for (int item = 0; item < count; item++) {
        if (ui_has_touch(ui) && !matters_to_fingers(rows[item]))
            continue;
        const Box cell = grid_cell(*rest, shown++, columns);
        setting(ui, cell, item, rows[item]);
        if (rows[item] == PREFERENCE_LOGO)
            logo_or_none(ui, (Vec2){box_right(cell) - 216, box_centre(cell).y}, 36,
                         logo_of(ui, settings_chosen(ui->cockpit, PREFERENCE_LOGO)), COLOUR_TEXT);
    }
    flow_grid(rest, shown, columns);
    const int row = rows[menu->item[PAGE_SETTINGS]];
    if (row != PREFERENCE_LOGO || !ui_has_touch(ui)) // which speaks of dropping a file
        flow_words(ui, rest, TEXT_SMALL, COLOUR_DIM, about(row));
    flow_words(ui, rest, TEXT_SMALL, menu->remark_is_fault ? COLOUR_ALARM : COLOUR_GO,
               menu->remark);
}

static void settings_page(const Ui *ui) {
    if (ui->layout->compact) {
        settings_flow(ui, tr("Settings"), fill);
        return;
    }
    const SettingsFrame frame = settings_frame(ui, tr("Settings"), 770, 510);
    const Box body = frame.body;
    int rows[PREFERENCES + 1];
    const int count = settings_rows(rows);
    const float gap = 4, pitch = (body.height + gap - 2) / (float)count;
    for (int item = 0; item < count; item++) {
        setting(
            ui,
            (Box){body.x, body.y + pitch * (float)item, body.width - BADGE_WIDTH - 10, pitch - gap},
            item, rows[item]);
        if (rows[item] == PREFERENCE_LOGO)
            badge(ui, (Box){box_right(body) - BADGE_WIDTH, body.y, BADGE_WIDTH, body.height - 2},
                  item);
    }
    explain(ui, frame.foot, rows[ui->cockpit->settings.item[PAGE_SETTINGS]]);
}

void ui_settings_panel(const Ui *ui) {
    static void (*const pages[])(const Ui *) = {
        [PAGE_SETTINGS] = settings_page, [PAGE_NAME] = ui_name_page, [PAGE_KEYS] = ui_keys_page};
    pages[ui->cockpit->settings.page](ui);
}
