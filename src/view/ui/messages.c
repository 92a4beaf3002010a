// The messages: the last few on the dashboard, and the history with the line being typed above it.
#include "view/ui/parts.h"

#include "base/text.h"

#include <utf8proc.h>

enum { HISTORY_ROWS = 15, FRESH_MS = 9000 };
#define TYPING_HEIGHT 32.0f

typedef struct {
    char who[LABEL_BYTES + 48];
    float indent; // of the first row, behind the name
    int first_size, rows;
    Pen pen;
} Setting;

// The name and the words are set apart, so that neither can turn the other's direction round.
static Setting set_entry(const Ui *ui, const FeedEntry *entry, Pen pen) {
    static const char *const marks[] = {"%s", "%s:", TR_LATER("%s to the team:"),
                                        TR_LATER("%s in private:")};
    Setting setting = {.pen = pen};
    if (entry->voice != VOICE_GAME)
        setting.pen.colour =
            entry->voice == VOICE_TO_TEAM ? ui_team_colour(entry->team) : COLOUR_TEXT;
    if (*entry->who) {
        text_format(setting.who, sizeof setting.who, tr(marks[entry->voice]), entry->who);
        pen.bold = true;
        setting.indent =
            fminf(draw_list_measure(ui->list, pen, setting.who) + 18, 0.75f * pen.room);
    }
    Pen first = setting.pen;
    first.room -= setting.indent;
    setting.first_size = draw_list_wrap(ui->list, first, entry->text);
    setting.rows = 1 + ui_rows(ui, setting.pen, entry->text + setting.first_size);
    return setting;
}

// Draws as many rows from the entry's start as are allowed.
static void print_entry(const Ui *ui, const FeedEntry *entry, const Setting *setting, Vec2 at,
                        int rows) {
    Pen pen = setting->pen;
    if (*setting->who) {
        const PackedColour colour = ui_livery(ui, entry->team, entry->origin);
        ui_team_sign(ui, (Vec2){at.x + 4, at.y}, 4, entry->team, colour);
        draw2d_text(ui->list, (Vec2){at.x + 13, at.y},
                    (Pen){pen.size, colour, true, .room = setting->indent - 17}, "%s",
                    setting->who);
    }
    const char *text = entry->text;
    for (int row = 0; row < rows; row++, at.y += ui_row_height(pen)) {
        const float indent = row == 0 ? setting->indent : 0;
        const int size = row == 0 ? setting->first_size : draw_list_wrap(ui->list, pen, text);
        Pen cut = pen;
        cut.room = row == rows - 1 ? pen.room - indent : 0;
        if (row == rows - 1)
            draw2d_cut_text(ui->list, (Vec2){at.x + indent, at.y}, cut, text);
        else
            draw2d_text(ui->list, (Vec2){at.x + indent, at.y}, cut, "%.*s", size, text);
        text += size;
    }
}

// Fills rows upwards from the one at `at`, from the entry of that age and short of `end_age`.
// Returns how many it used.
static int print_entries(const Ui *ui, Vec2 at, Pen pen, int age, int end_age, int room) {
    int used = 0;
    for (const FeedEntry *entry; age < end_age && (entry = feed_entry(&ui->cockpit->feed, age));
         age++) {
        const Setting setting = set_entry(ui, entry, pen);
        const int rows = min_int(setting.rows, room);
        if (used + rows > room)
            break;
        used += rows;
        print_entry(ui, entry, &setting,
                    (Vec2){at.x, at.y - ui_row_height(pen) * (float)(used - 1)}, rows);
    }
    return used;
}

// By its first letter, as the shaper decides it.
static bool runs_leftwards(const char *text) {
    for (uint32_t code_point; (code_point = text_next(&text));) {
        const int way = utf8proc_get_property((int32_t)code_point)->bidi_class;
        if (way == UTF8PROC_BIDI_CLASS_L || way == UTF8PROC_BIDI_CLASS_R ||
            way == UTF8PROC_BIDI_CLASS_AL)
            return way != UTF8PROC_BIDI_CLASS_L;
    }
    return false;
}

// Text with a caret after so many bytes. A long text is rolled along to keep the caret in sight.
static void print_field(const Ui *ui, Vec2 at, Pen pen, const char *text, size_t caret) {
    const float after = draw_list_measure(ui->list, pen, text + caret);
    const float room_before = pen.room - fminf(after, pen.room / 4);
    const char *shown = text;
    while (shown < text + caret && draw_list_measure(ui->list, pen, shown) - after > room_before)
        text_next(&shown);
    const float before = draw_list_measure(ui->list, pen, shown) - after;
    const float width = draw2d_cut_text(ui->list, at, pen, shown);
    at.x += runs_leftwards(shown) ? width - before : before;
    draw2d_box(ui->list, box_around(at, 1.5f, pen.size + 4), 0, COLOUR_TEXT);
}

void ui_typing(const Ui *ui, Box box) {
    static const char *const prompts[] = {[LINE_TO_ALL] = TR_LATER("All"),
                                          TR_LATER("Team"),
                                          [LINE_LINK] = TR_LATER("Link"),
                                          [LINE_PRIVATE_KEY] = TR_AS("of a game", "Key"),
                                          TR_LATER("Name")};
    const MessageLine *line = &ui->cockpit->line;
    const bool command = message_line_is_chat(line) && line->text[0] == '/';
    PackedColour colour = line->purpose == LINE_TO_TEAM
                              ? ui_team_colour(world_self(ui->world)->team)
                              : OPAQUE(PALETTE_GREEN);
    colour = message_line_is_chat(line) && !command ? colour : COLOUR_GOLD;
    draw2d_plate(ui->list, box, 5, colour, colour);
    draw2d_plate(ui->list, box_inset(box, 2), 4, COLOUR_SCREEN, COLOUR_SCREEN);
    Vec2 at = {box.x + 10, box_centre(box).y};
    if (line->purpose != LINE_NEW_KEY) // which stands behind a label
        at.x += 10 + draw2d_text(ui->list, at, (Pen){TEXT_SMALL, COLOUR_DIM, .bold = true}, "%s",
                                 command ? tr("Command") : tr(prompts[line->purpose]));

    const Pen pen = {ui_grown(ui, TEXT_BODY + 1), .colour = colour,
                     .room = box_right(box) - at.x - 12};
    char text[CHAT_BYTES] = "";
    if (line->purpose == LINE_PRIVATE_KEY) {
        memset(text, '*', (size_t)text_characters(line->text));
        print_field(ui, at, pen, text, (size_t)message_line_characters_before_caret(line));
    } else {
        print_field(ui, at, pen, line->text, line->caret);
    }
}

// The history may fill it from the bottom up.
static Box history_room(const Ui *ui) {
    const Layout *layout = ui->layout;
    if (layout->compact) { // in the upper half, as a phone's keyboard has the lower
        const float top = box_bottom(layout->first_button) + 6;
        const float low = message_line_is_chat(&ui->cockpit->line) && ui_has_touch(ui)
                              ? fmaxf(box_centre(layout->safe).y, top + 120)
                              : box_bottom(layout->safe) - 6;
        return (Box){layout->first_button.x, top, fminf(layout->safe.width - 12, 520), low - top};
    }
    const float beside_radar = layout->radar.x - layout->radar_radius - 34 - layout->messages.x;
    const float width = fmaxf(beside_radar, 500);
    const bool clear = width <= beside_radar && !ui->snapshot->traits.has_timeline;
    const float low = clear ? layout->dashboard.y - 8 : layout->radar.y - layout->radar_radius - 20;
    return (Box){fmaxf(layout->messages.x, 16), 88, width, low - 88};
}

static void history(const Ui *ui) {
    const MessageLine *line = &ui->cockpit->line;
    const Box room = history_room(ui);
    const float x = room.x, width = room.width;
    float low = box_bottom(room);
    if (message_line_is_chat(line)) {
        ui_typing(ui, (Box){x, low - TYPING_HEIGHT, width, TYPING_HEIGHT});
        low -= TYPING_HEIGHT + 4;
    }
    const Cockpit *cockpit = ui->cockpit;
    const bool answers = cockpit->scroll == 0;
    const Pen pen = {ui_grown(ui, TEXT_BODY), answers ? COLOUR_TEXT : COLOUR_DIM,
                     .room = width - 20};
    const Pen gold = {pen.size, COLOUR_GOLD, .room = pen.room};
    const float height = ui_row_height(pen), last_y = low - 6 - height / 2;
    int rows = message_line_is_chat(line) ? ui_rows(ui, gold, line->choices) : 0;
    if (rows > 0)
        ui_paragraph(ui, (Vec2){x + 10, last_y - height * (float)(rows - 1)}, gold, line->choices);
    else if (!answers && ++rows)
        draw2d_text(ui->list, (Vec2){x + 10, last_y}, gold,
                    tr_count("%d newer below", "%d newer below", cockpit->scroll), cockpit->scroll);
    // In a fight the view matters more than the past, so that is shown only to one who scrolls, or
    // has no dashboard to read it on.
    const int end_age = !answers || ui->layout->compact ? FEED_ENTRIES
                        : message_line_is_chat(line)
                            ? 0
                            : cockpit->feed.entry_count - cockpit->entries_before_answer;
    rows +=
        print_entries(ui, (Vec2){x + 10, last_y - height * (float)rows}, pen, cockpit->scroll,
                      end_age, min_int(HISTORY_ROWS, (int)((low - room.y - 12) / height)) - rows);
    const float tall = height * (float)rows + 12;
    if (rows > 0)
        draw2d_plate(ui->list, (Box){x, low - tall, width, tall}, 5, COLOUR_PANEL, COLOUR_PANEL);
}

// With no dashboard they stand on the world, and only while they are new. Between lives they have
// the compass's place.
static void fresh_messages(const Ui *ui) {
    const Box visor = ui->layout->visor;
    const Box box = ui->panel == PANEL_SPAWN
                        ? (Box){visor.x, visor.y, visor.width, visor.height + 3}
                        : ui->layout->messages;
    const Pen pen = {ui_grown(ui, TEXT_SMALL), COLOUR_TEXT, .room = box.width - 16};
    int fresh = 0;
    for (const FeedEntry *entry; (entry = feed_entry(&ui->cockpit->feed, fresh)) &&
                                 ui->cockpit->now_ms < entry->at_ms + FRESH_MS;)
        fresh++;
    const float top = fmaxf(box.y, ui_question_end(ui) + 4);
    const int room = (int)((box_bottom(box) - top - 6) / ui_row_height(pen));
    if (room < 1)
        return;
    const int rows =
        print_entries(ui, (Vec2){box.x + 8, box_bottom(box) - 12}, pen, 0, fresh, room);
    const float tall = ui_row_height(pen) * (float)rows + 7;
    ui->list->sheet = SHEET_GLASS;
    if (rows > 0)
        draw2d_box(ui->list, (Box){box.x, box_bottom(box) - tall, box.width, tall}, 6,
                   packed_faded(COLOUR_SMOKE, 0.85f));
}

static void dashboard_messages(const Ui *ui) {
    const Box box = ui->layout->messages;
    const Pen pen = {ui_grown(ui, box.width > 330 ? TEXT_BODY - 1 : TEXT_SMALL), COLOUR_DIM,
                     .room = box.width - 16};
    ui->list->sheet = SHEET_DASHBOARD;
    ui_screen(ui, box);
    print_entries(ui, (Vec2){box.x + 8, box_bottom(box) - 12}, pen, 0, FEED_ENTRIES,
                  (int)((box.height - 6) / ui_row_height(pen)));
}

void ui_messages(const Ui *ui) {
    const int entries = min_int(ui->cockpit->feed.entry_count, FEED_ENTRIES);
    const SheetKind sheet = ui->list->sheet;
    ui->list->sheet = SHEET_FRAME;
    if (!ui->layout->compact)
        dashboard_messages(ui);
    else if ((ui->panel == PANEL_NONE || ui->panel == PANEL_SPAWN) &&
             !cockpit_shows_history(ui->cockpit))
        fresh_messages(ui);
    ui->list->sheet = sheet;
    if (ui->cockpit->opened == PANEL_NONE)
        ui->targets->last_scroll = max_int(0, entries - 1);
    if (cockpit_shows_history(ui->cockpit))
        history(ui);
}
