// The front screen: a column of the ways into a game, beside the fight that goes on behind it.
#include "view/ui/parts.h"

#define COLUMN_HEIGHT 572.0f
#define GAME_HEIGHT 52.0f
enum { GAME_ROWS = 3 };

static bool has_one_save(const Snapshot *snapshot) {
    return snapshot->saved.count == 1;
}

static bool has_saves(const Snapshot *snapshot) {
    return snapshot->saved.count > 1;
}

static bool has_recordings(const Snapshot *snapshot) {
    return snapshot->recordings.count > 0;
}

static const MenuRow ways[] = {
    {TR_LATER("All games on the LAN"), CHOICE_PANEL, PANEL_GAMES, NULL},
    {TR_LATER("Start a game"), CHOICE_PANEL, PANEL_HOST, NULL},
    {TR_LATER("Play alone"), CHOICE_PANEL, PANEL_SOLO, NULL},
    {TR_LATER("Go on with the saved game"), CHOICE_RESUME, 0, has_one_save},
    {TR_LATER("Go on with a saved game"), CHOICE_PANEL, PANEL_SAVED, has_saves},
    {TR_LATER("Join by a link"), CHOICE_PANEL, PANEL_LINK, NULL},
    {TR_LATER("Watch a recording"), CHOICE_PANEL, PANEL_RECORDINGS, has_recordings},
    {TR_LATER("Settings"), CHOICE_PANEL, PANEL_SETTINGS, NULL},
    {TR_LATER("Quit"), CHOICE_QUIT, 0, NULL},
};

// The desktop's icon: a tank at dusk, inside the steering circle.
static void badge(const Ui *ui, Vec2 centre, float radius) {
    static const struct {
        uint32_t rgb;
        int count;
        Vec2 corners[8];
    } shapes[] = {
        {0x2c2650, 3, {{-57, 14}, {-40, -10}, {-16, 14}}},
        {0x2c2650, 3, {{14, 14}, {40, -2}, {57, 14}}},
        {PALETTE_SAND,
         8,
         {{-58, 14}, {58, 14}, {50, 34}, {34, 50}, {12, 59}, {-12, 59}, {-34, 50}, {-50, 34}}},
        {PALETTE_NIGHT, 4, {{6, -10}, {45, -20}, {47, -13}, {8, -2}}},
        {PALETTE_RED, 5, {{-26, 5}, {-19, -14}, {3, -14}, {15, -5}, {15, 5}}},
        {PALETTE_RED, 4, {{-44, 19}, {-36, 4}, {24, 4}, {44, 19}}},
        {PALETTE_NIGHT, 4, {{-45, 18}, {45, 18}, {33, 36}, {-35, 36}}},
    };
    const float unit = radius / 60;
    draw2d_disc(ui->list, centre, radius, OPAQUE(PALETTE_DUSK));
    draw2d_disc(ui->list, vec_along(centre, (Vec2){14, -6}, unit), 30 * unit,
                OPAQUE(PALETTE_EMBER));
    for (int i = 0; i < COUNT(shapes); i++) {
        Vec2 corners[COUNT(shapes[i].corners)];
        for (int j = 0; j < shapes[i].count; j++)
            corners[j] = vec_along(centre, shapes[i].corners[j], unit);
        draw2d_polygon(ui->list, corners, shapes[i].count, OPAQUE(shapes[i].rgb));
    }
    for (int i = 0; i < 5; i++)
        draw2d_disc(ui->list, vec_along(centre, (Vec2){-28 + 13.5f * (float)i, 27}, unit), 5 * unit,
                    OPAQUE(PALETTE_STEEL));
    draw2d_ring(ui->list, centre, radius, 6 * unit, COLOUR_GOLD);
}

static void title(const Ui *ui, Box column) {
    badge(ui, (Vec2){column.x + 46, column.y + 50}, 44);
    draw2d_text(ui->list, (Vec2){column.x + 104, column.y + 32},
                (Pen){64, COLOUR_TEXT, .bold = true}, "bz");
    ui_paragraph(ui, (Vec2){column.x + 108, column.y + 76},
                 (Pen){TEXT_BODY, COLOUR_GOLD, .room = column.width - 108},
                 tr("A tank arena with no server"));
}

// In the first place, while no game is heard that takes anybody.
static void open_game_row(const Ui *ui, Box box) {
    const bool listening = ui->snapshot->listening;
    const Key key = ui_focus_key(ui);
    const float key_x = box_right(box) - 12 - ui_key_width(ui, key);
    const PackedColour ink =
        ui_button_face(ui, (Button){box, .choice = CHOICE_BEST}, ui->cockpit->front.wants_best);
    draw2d_text(ui->list, (Vec2){box.x + 12, box.y + 15},
                (Pen){TEXT_BODY + 1, ink, true, .room = key_x - box.x - 18}, "%s",
                listening ? tr("Listening for games\u2026") : tr("Start the open game"));
    draw2d_text(ui->list, (Vec2){box.x + 12, box.y + 34},
                (Pen){TEXT_SMALL, COLOUR_DIM, .room = box.width - 24}, "%s",
                listening ? tr("Join the busiest that is heard")
                          : tr("Anyone on the LAN can join you"));
    ui_key(ui, (Vec2){key_x, box.y + 15}, key);
}

// The list keeps its room, so that no button moves from under the pointer.
static void games(const Ui *ui, Box room) {
    const Snapshot *snapshot = ui->snapshot;
    const int open = !front_hears_game(snapshot);
    const int rows = min_int(snapshot->listing_count + open, GAME_ROWS);
    draw2d_text(ui->list, (Vec2){room.x, room.y - 14},
                (Pen){TEXT_BODY, COLOUR_GOLD, true, .room = room.width}, "%s", tr("Join a game"));
    Box row = {room.x, room.y, room.width, GAME_HEIGHT - 4};
    for (int i = 0; i < rows; i++, row.y += GAME_HEIGHT)
        if (i < open)
            open_game_row(ui, row);
        else
            ui_listing(ui, row, &snapshot->listings[i - open]);
    if (rows < GAME_ROWS)
        ui_paragraph(ui, (Vec2){row.x, row.y + 12},
                     (Pen){TEXT_SMALL, COLOUR_DIM, .room = row.width},
                     rows == 1 && *snapshot->advice ? snapshot->advice
                                                    : tr("More games appear here as they start."));
}

// Dark behind the column, and clear over the fight.
static void veil(const Ui *ui, float width) {
    ui->list->sheet = SHEET_GLASS;
    draw2d_box(ui->list, (Box){-2, -2, width + 2, ui->layout->height + 4}, 0, COLOUR_SMOKE);
    draw2d_box(ui->list, (Box){width, -2, 2, ui->layout->height + 4}, 0,
               packed_faded(COLOUR_GOLD, 0.8f));
    ui->list->sheet = SHEET_PANEL;
}

void ui_front_panel(const Ui *ui) {
    const float width = layout_front_width(ui->layout), margin = (width - 350) / 2;
    const Box column = {margin, (ui->layout->height - COLUMN_HEIGHT) / 2, 350, COLUMN_HEIGHT};
    const Box list = {column.x, column.y + 144, column.width, GAME_ROWS * GAME_HEIGHT};
    const float top = box_bottom(list) + 10, foot_y = box_bottom(column) - 22;
    veil(ui, width);
    title(ui, column);
    games(ui, list);
    ui_menu_column(ui, (Box){column.x, top, column.width, foot_y - 12 - top}, ways, COUNT(ways));
    draw2d_text(ui->list, (Vec2){column.x, foot_y},
                (Pen){TEXT_SMALL, COLOUR_DIM, .room = column.width}, tr("You play as %s"),
                ui->cockpit->preferences.name.text);
}

void ui_front_news(const Ui *ui) {
    const Cockpit *cockpit = ui->cockpit;
    const Flash *news =
        cockpit->now_ms < cockpit->toast.until_ms ? &cockpit->toast : &cockpit->front.notice;
    const float left = ui->panel == PANEL_FRONT ? layout_front_width(ui->layout) : 0;
    const Pen pen = {TEXT_BODY, COLOUR_TEXT, false, ALIGN_CENTRE, ui->layout->width - left - 56};
    if (cockpit->now_ms < news->until_ms) {
        const float rows = ui_row_height(pen) * (float)ui_rows(ui, pen, news->text);
        const float width = fminf(draw_list_measure(ui->list, pen, news->text), pen.room);
        const Vec2 centre = {(left + ui->layout->width) / 2, ui->layout->height - 22 - rows / 2};
        ui->list->sheet = SHEET_GLASS;
        draw2d_box(ui->list, box_around(centre, width + 28, rows + 14), 7, COLOUR_SMOKE);
        ui_paragraph(ui, (Vec2){centre.x, centre.y - (rows - ui_row_height(pen)) / 2}, pen,
                     news->text);
    }
    ui->list->sheet = SHEET_PANEL;
}
