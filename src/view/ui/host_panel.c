// The screens that choose an arena and rules: for a new game, and for a vote.
#include "view/ui/parts.h"

#include "base/text.h"
#include "view/ui/plan.h"

#define LABEL_WIDTH 96.0f
#define ROW_HEIGHT 34.0f
#define MAP_SIZE 236.0f

static void map(const Ui *ui, Box box, const Arena *arena) {
    const Vec2 centre = box_centre(box);
    const Plan plan = {ui->list, centre, .ahead = {0, 1}, box.width / arena->size_m, INFINITY};
    plan_arena(&plan, arena, COLOUR_SCREEN, OPAQUE(0x7fa9bd));
    for (Team team = TEAM_RED; team <= TEAM_BLUE; team++) {
        const Vec2 at = plan_plot(&plan, arena->bases[team]);
        const float side = arena->base_size_m * plan.per_m;
        draw2d_box(ui->list, box_around(at, side, side), 0,
                   packed_faded(ui_team_colour(team), 0.35f));
        ui_team_sign(ui, at, 4.5f, team, ui_team_colour(team));
    }
    draw2d_text(ui->list, (Vec2){centre.x, box_bottom(box) + 14},
                (Pen){TEXT_SMALL, COLOUR_DIM, false, ALIGN_CENTRE, box.width}, tr("%.0f m across"),
                (double)arena->size_m);
}

// Returns the room that is left beside the map.
static Box frame(const Ui *ui, float height, const char *title) {
    const Repertoire *repertoire = &ui->snapshot->repertoire;
    const Box inside = ui_panel(ui, layout_panel(ui->layout, 780, height), title, false);
    const Box square = {box_right(inside) - MAP_SIZE, inside.y + 6, MAP_SIZE, MAP_SIZE};
    draw2d_fill(ui->list, box_inset(square, -1.5f), packed_mix(COLOUR_PANEL, COLOUR_FIELD, 0.7f));
    draw2d_fill(ui->list, square, COLOUR_SCREEN);
    if (*repertoire->mapped)
        map(ui, square, &repertoire->map);
    return (Box){inside.x, inside.y + 4, inside.width - MAP_SIZE - 18, inside.height - 4};
}

// Returns the room for the row's value.
static Box label(const Ui *ui, Box row, const char *text) {
    draw2d_text(ui->list, (Vec2){row.x, row.y + ROW_HEIGHT / 2},
                (Pen){TEXT_BODY, COLOUR_TEXT, true, .room = LABEL_WIDTH - 6}, "%s", text);
    return (Box){row.x + LABEL_WIDTH, row.y, row.width - LABEL_WIDTH, ROW_HEIGHT};
}

static void remark(const Ui *ui, Box row, const char *text) {
    ui_paragraph(ui, (Vec2){row.x + LABEL_WIDTH, row.y + ROW_HEIGHT + 11},
                 (Pen){TEXT_SMALL, COLOUR_DIM, .room = row.width - LABEL_WIDTH}, text);
}

static void stepper(const Ui *ui, Box box, HostRow row, const char *value) {
    const Vec2 centre = box_centre(box);
    ui_button_face(ui, (Button){box, CHOICE_HOST_ROW, row}, false);
    for (int side = -1; side <= 1; side += 2) {
        const Vec2 way = {(float)side, 0};
        ui_arrow(ui, vec_along(centre, way, box.width / 2 - 17), way, 6, COLOUR_DIM);
    }
    draw2d_text(ui->list, centre, (Pen){TEXT_BODY, COLOUR_GOLD, true, ALIGN_CENTRE, box.width - 60},
                "%s", value);
}

static void number_row(const Ui *ui, Box box, HostRow row, const char *name, int value) {
    char digits[16];
    text_format(digits, sizeof digits, "%d", value);
    stepper(ui, label(ui, box, name), row, digits);
}

// Leaves `spare` free at the right, and returns that room.
static Box part_row(const Ui *ui, Box row, PartKind kind, float spare) {
    const Offer *offer = host_form_offer(&ui->cockpit->form, kind, ui->snapshot);
    Box box = label(ui, row, kind == PART_ARENA ? tr("Arena") : tr("Rules"));
    box.width -= spare;
    stepper(ui, box, (HostRow)kind, offer ? offer->title : "");
    if (offer && *offer->remark)
        remark(ui, row, tr(offer->remark));
    return (Box){box_right(box) + 8, box.y, spare - 8, box.height};
}

static void key_row(const Ui *ui, Box row, bool private_game) {
    const char *key = host_form_key(&ui->cockpit->form, ui->snapshot);
    const Box box = label(ui, row, private_game ? tr(TR_AS("of a game", "Key")) : tr("Name"));
    const Key edits = ui_has_pad(ui) ? KEY_NONE : ui_focus_key(ui);
    const float edits_width = ui_key_width(ui, edits);
    const Button button = {box, .choice = CHOICE_HOST_KEY};
    if (ui->cockpit->line.purpose == LINE_NEW_KEY) {
        ui_target(ui, button);
        ui_typing(ui, box);
        return;
    }
    ui_button_face(ui, button, false);
    draw2d_cut_text(ui->list, (Vec2){box.x + 12, box_centre(box).y},
                    (Pen){TEXT_BODY, *key ? COLOUR_GOLD : COLOUR_DIM, true,
                          .room = box.width - 30 - edits_width},
                    *key ? key : tr("The open game"));
    ui_key(ui, (Vec2){box_right(box) - 10 - edits_width, box_centre(box).y}, edits);
}

// Start comes first, to have the focus; from there the focus goes round, up into the rows.
void ui_host_panel(const Ui *ui) {
    const HostForm *form = &ui->cockpit->form;
    const bool private_game = form->values[HOST_ROW_ACCESS];
    Box row = frame(ui, 432, tr("A new game"));
    Box button = {box_right(row) + 18, box_bottom(row) - 82, MAP_SIZE, 42};
    ui_button(ui, (Button){button, .choice = CHOICE_HOST}, false, ui_focus_key(ui), tr("Start"));
    ui_back_button(ui, (Box){button.x, box_bottom(button) + 6, button.width, ROW_HEIGHT});

    key_row(ui, row, private_game);
    row.y += 42;
    stepper(ui, label(ui, row, tr("Open to")), HOST_ROW_ACCESS,
            private_game ? tr("Those with the key") : tr("Everyone"));
    remark(ui, row,
           private_game ? tr("A private game: tell your guests its key.")
                        : tr("Everyone on the LAN will see it in their list."));
    row.y += 66;
    part_row(ui, row, PART_ARENA, 0);
    row.y += 92;
    part_row(ui, row, PART_RULES, 0);
    row.y += 92;
    number_row(ui, row, HOST_ROW_ROBOTS, tr("Robots"), form->values[HOST_ROW_ROBOTS]);
    row.y += 40;
    number_row(ui, row, HOST_ROW_LEVEL, tr("Their level"), form->values[HOST_ROW_LEVEL] + 1);
}

static void motion_button(const Ui *ui, Box box, MotionKind kind, const char *text) {
    ui_button(ui, (Button){box, CHOICE_MOTION, kind}, false, KEY_NONE, text);
}

static void kick_row(const Ui *ui, Box row, float spare) {
    const Player *player = host_form_player(&ui->cockpit->form, ui->snapshot);
    if (!player)
        return;
    Box box = label(ui, row, tr("Player"));
    box.width -= spare;
    stepper(ui, box, HOST_ROW_PLAYER, player->label);
    motion_button(ui, (Box){box_right(box) + 8, box.y, spare - 8, box.height}, MOTION_KICK,
                  tr("Put out"));
}

// A choice, and the button that puts it to the vote.
static void proposal(const Ui *ui, Box box, HostRow row, const char *value, MotionKind kind) {
    const float spare = 120;
    stepper(ui, (Box){box.x, box.y, box.width - spare - 6, box.height}, row, value);
    motion_button(ui, (Box){box_right(box) - spare, box.y, spare, box.height}, kind,
                  kind == MOTION_KICK ? tr("Put out") : tr("Propose"));
}

static void part_proposal(const Ui *ui, Box *rest, PartKind kind) {
    const Offer *offer = host_form_offer(&ui->cockpit->form, kind, ui->snapshot);
    proposal(
        ui, flow_labelled(ui, rest, LABEL_WIDTH, kind == PART_ARENA ? tr("Arena") : tr("Rules")),
        (HostRow)kind, offer ? offer->title : "", kind == PART_ARENA ? MOTION_ARENA : MOTION_RULES);
    // The buttons stay under the finger, however long the remark.
    const Box remark = flow_take(rest, ui->layout->slim ? 51 : 34);
    if (offer && *offer->remark)
        ui_paragraph(ui, (Vec2){remark.x, remark.y + 7},
                     (Pen){TEXT_SMALL, COLOUR_DIM, .room = remark.width}, tr(offer->remark));
}

// The pause comes first, as it is what is wanted in a hurry.
static void quick_motions(const Ui *ui, Box row) {
    const bool has_teams = mode_of(ui->world->rules)->has_teams;
    Box box = {row.x, row.y, (row.width + 8) / (has_teams ? 3.0f : 2) - 8, row.height};
    motion_button(ui, box, MOTION_PAUSE, ui->world->paused ? tr("Play on") : tr("Pause"));
    box.x += box.width + 8;
    motion_button(ui, box, MOTION_RESTART, tr("Start afresh"));
    box.x += box.width + 8;
    if (has_teams)
        motion_button(ui, box, MOTION_SHUFFLE, tr("Deal new teams"));
}

static void fill_votes(const Ui *ui, Box *rest) {
    const Player *player = host_form_player(&ui->cockpit->form, ui->snapshot);
    quick_motions(ui, flow_take(rest, LAYOUT_FINGER));
    part_proposal(ui, rest, PART_ARENA);
    part_proposal(ui, rest, PART_RULES);
    if (player)
        proposal(ui, flow_labelled(ui, rest, LABEL_WIDTH, tr("Player")), HOST_ROW_PLAYER,
                 player->label, MOTION_KICK);
    flow_words(ui, rest, TEXT_SMALL, COLOUR_DIM,
               tr("More than half of the people playing carry a vote."));
}

void ui_votes_panel(const Ui *ui) {
    if (ui->layout->compact) {
        flow_panel(ui, 640, tr("Call a vote"), true, fill_votes);
        return;
    }
    const float spare = 140;
    Box row = frame(ui, 380, tr("Call a vote"));
    const Box back = {box_right(row) + 18, box_bottom(row) - ROW_HEIGHT, MAP_SIZE, ROW_HEIGHT};
    draw2d_text(ui->list, (Vec2){row.x, box_centre(back).y + 6},
                (Pen){TEXT_SMALL, COLOUR_DIM, .room = row.width}, "%s",
                tr("More than half of the people playing carry a vote."));
    quick_motions(ui, (Box){row.x, row.y, row.width, 40});
    row.y += 56;
    motion_button(ui, part_row(ui, row, PART_ARENA, spare), MOTION_ARENA, tr("Propose"));
    row.y += 92;
    motion_button(ui, part_row(ui, row, PART_RULES, spare), MOTION_RULES, tr("Propose"));
    row.y += 92;
    kick_row(ui, row, spare);
    ui_back_button(ui, back);
}
