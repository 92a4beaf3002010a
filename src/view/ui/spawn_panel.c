// Between lives: the choice of tank and team.
#include "view/ui/parts.h"

#include "base/text.h"
#include "session/wording.h"
#include "view/stage/tank_model.h"

#define CARD_HEIGHT 150.0f
#define SHORT_CARD_HEIGHT 100.0f // with no meters

static const char *const traits[TANK_KINDS] = {
    TR_LATER("Best guided missile"), TR_LATER("Faster and nimbler"), TR_LATER("Hidden from radar"),
    TR_LATER("Fastest of all")};

static void piece_from_side(const Ui *ui, Vec2 ground, const Piece *piece, PackedColour colour) {
    const float per_m = 10.5f;
    Deck low = piece->low, high = piece->high;
    if (piece->form == FORM_BARREL) {
        high = (Deck){low.z + low.half_width, low.back, low.front, 0};
        low.z -= low.half_width;
    }
    const Vec2 corners_m[] = {
        {low.back, -low.z}, {high.back, -high.z}, {high.front, -high.z}, {low.front, -low.z}};
    Vec2 corners[COUNT(corners_m)];
    for (int i = 0; i < COUNT(corners); i++)
        corners[i] = vec_along(ground, corners_m[i], per_m);
    draw2d_polygon(ui->list, corners, COUNT(corners), colour);
    const float radius = 0.36f * per_m * high.z, span = corners[3].x - corners[0].x;
    const int gaps = piece->form == FORM_TRACK ? max_int(1, (int)(span / 9)) : -1;
    for (int i = 0; i <= gaps; i++)
        draw2d_disc(ui->list,
                    (Vec2){corners[0].x + span * (float)i / (float)gaps, ground.y - 1.35f * radius},
                    radius, OPAQUE(0x908eab));
}

// The real model from the side: the gun behind the body, and the pairs in front of it.
static void silhouette(const Ui *ui, Vec2 ground, TankKind kind, PackedColour paint) {
    const TankModel *model = &tank_models[kind];
    const PackedColour coats[] = {[COAT_TEAM] = paint,
                                  [COAT_PALE] = OPAQUE(PALETTE_STONE),
                                  [COAT_DARK] = OPAQUE(0x4a4868),
                                  [COAT_STEEL] = OPAQUE(PALETTE_STEEL),
                                  [COAT_TREAD] = COLOUR_EDGE,
                                  [COAT_LAMP] = COLOUR_GOLD};
    for (int layer = 0; layer < 3; layer++)
        for (int i = 0; i < model->piece_count; i++) {
            const Piece *piece = &model->pieces[i];
            const int own_layer = piece->form == FORM_BARREL ? 0 : piece->y == 0 ? 1 : 2;
            if (own_layer == layer && (piece->detail < DETAIL_MIDDLE || layer != 1))
                piece_from_side(
                    ui, ground, piece,
                    packed_mix(coats[piece->coat], COLOUR_PANEL, i == LOGO_PIECE ? 0 : 0.2f));
        }
}

static void meter(const Ui *ui, Box box, const char *name, float share, PackedColour colour) {
    const Box bar = {box.x + 66, box.y - 2, box.width - 66, 5};
    draw2d_text(ui->list, (Vec2){box.x, box.y}, (Pen){TEXT_SMALL, COLOUR_DIM, .room = 62}, "%s",
                name);
    if (share > 0) {
        draw2d_fill(ui->list, bar, COLOUR_SCREEN);
        draw2d_fill(ui->list, (Box){bar.x, bar.y, bar.width * share, bar.height}, colour);
    } else {
        draw2d_text(ui->list, (Vec2){bar.x, box.y}, (Pen){TEXT_SMALL, .colour = COLOUR_DIM}, "%s",
                    tr(TR_AS("guided missile", "none")));
    }
}

static void meters(const Ui *ui, Box box, TankKind kind, PackedColour colour) {
    const TankRules *tanks = ui->world->rules->tanks;
    TankRules best = {0, 1, 1, 1};
    for (int i = 0; i < TANK_KINDS; i++)
        best = (TankRules){0, fmaxf(best.speed_mps, tanks[i].speed_mps),
                           fmaxf(best.turn_dps, tanks[i].turn_dps),
                           fmaxf(best.guided_turn_dps, tanks[i].guided_turn_dps)};
    meter(ui, box, tr("Speed"), tanks[kind].speed_mps / best.speed_mps, colour);
    box.y += 15;
    meter(ui, box, tr("Turn"), tanks[kind].turn_dps / best.turn_dps, colour);
    box.y += 15;
    meter(ui, box, tr("Guided"), tanks[kind].guided_turn_dps / best.guided_turn_dps, colour);
}

static void tank_card(const Ui *ui, Box box, TankKind kind) {
    const bool chosen = ui->subject->tank.kind == kind;
    const PackedColour colour = ui_button_face(ui, (Button){box, CHOICE_TANK, kind}, chosen);
    Vec2 at = {box.x + 10, box.y + 18};
    if (ui->cockpit->changing_tank)
        at.x += 6 + ui_key(ui, at, '1' + (Key)kind);
    const int points = ui->world->rules->tanks[kind].points;
    const Vec2 right = {box_right(box) - 10, at.y};
    const float taken =
        draw2d_text(ui->list, right, (Pen){TEXT_SMALL, COLOUR_DIM, .align = ALIGN_RIGHT},
                    tr_count("%d pt", "%d pts", points), points);
    draw2d_text(ui->list, at,
                (Pen){TEXT_BODY + 2, colour, true, .room = right.x - at.x - taken - 3}, "%s",
                wording_tank_kind(kind));
    silhouette(ui, (Vec2){box_centre(box).x - 8, box.y + 75}, kind,
               chosen ? ui_player_colour(ui, ui->subject) : COLOUR_DIM);
    draw2d_text(ui->list, (Vec2){box_centre(box).x, box.y + 86},
                (Pen){TEXT_SMALL, COLOUR_TEXT, .align = ALIGN_CENTRE, box.width - 10}, "%s",
                tr(traits[kind]));
    if (box.height >= CARD_HEIGHT)
        meters(ui, (Box){box.x + 10, box.y + 105, box.width - 22, 0}, kind,
               chosen ? COLOUR_GOLD : COLOUR_DIM);
}

static void team_button(const Ui *ui, Box box, Team team) {
    static const char *const names[TEAMS] = {TR_LATER("Red"), TR_LATER("Blue"),
                                             TR_LATER("Neutral")};
    const Control control = (Control)(CONTROL_RED + (int)team);
    const float y = box_centre(box).y;
    const Key key = ui_key_for(ui, control);
    ui_button_face(ui, (Button){box, CHOICE_CONTROL, control}, ui->subject->team == team);
    ui_team_sign(ui, (Vec2){box.x + 18, y}, 6.5f, team, ui_team_colour(team));
    draw2d_text(ui->list, (Vec2){box.x + 32, y},
                (Pen){TEXT_BODY, ui_team_colour(team), true,
                      .room = box.width - (key ? 46.0f : 36) - ui_key_width(ui, key)},
                "%s (%d)", tr(names[team]), world_team_size(ui->world, team));
    ui_key(ui, (Vec2){box_right(box) - 10 - ui_key_width(ui, key), y}, key);
}

// They are the first so many of red, blue and green.
static int teams_offered(const Ui *ui) {
    int count = 0;
    while (count < TEAMS && cockpit_has_control((Control)(CONTROL_RED + count), ui->snapshot))
        count++;
    return count;
}

// Or NULL.
static const char *note_of(const Ui *ui) {
    if (ui->world->out)
        return tr("One life a round: you play in the next");
    return ui->world->picking && teams_offered(ui) > 0 ? tr("A team will be picked for you") : NULL;
}

static void spawn_button(const Ui *ui, Box box) {
    const Button button = {box, CHOICE_CONTROL, CONTROL_CONFIRM};
    char text[64];
    text_format(text, sizeof text, "%s", ui->world->out ? tr("Watch") : tr("Play"));
    if (ui->world->spawn_wait_s > 0 && !ui->world->out)
        text_format(text, sizeof text,
                    ui->cockpit->wants_spawn ? tr("Going in %.0f") : tr("Ready in %.0f"),
                    (double)ceilf(ui->world->spawn_wait_s));
    ui_button(ui, button, ui->world->spawn_wait_s <= 0 || ui->cockpit->wants_spawn,
              ui_key_for(ui, CONTROL_CONFIRM), text);
}

static void header(const Ui *ui, Box box) {
    static const Control controls[] = {CONTROL_HELP, CONTROL_SCORES, CONTROL_GAMES};
    static const char *const names[] = {TR_LATER("Help"), TR_LATER("Scores"), TR_LATER("Games")};
    for (int i = 0; i < COUNT(controls); i++)
        ui_control_button(ui, (Box){box_right(box) - 114 - 102 * (float)i, box.y + 8, 98, 28},
                          false, controls[i], tr(names[i]));
    Vec2 at = {box.x + 196, box.y + 23};
    Pen pen = {TEXT_SMALL, COLOUR_DIM, .room = box_right(box) - 324 - at.x};
    if (note_of(ui) && teams_offered(ui) > 0) {
        draw2d_text(ui->list, at, pen, "%s", note_of(ui));
    } else if (!ui_has_pad(ui)) {
        const float taken = 6 + ui_key(ui, at, ui_key_for(ui, CONTROL_CHANGE_TANK));
        at.x += taken;
        pen.room -= taken;
        draw2d_text(ui->list, at, pen, "%s", tr("then 1 to 4, or click"));
    }
}

// At the foot of the screen, with Play under the right thumb.
static void compact_panel(const Ui *ui) {
    const bool slim = ui->layout->slim;
    const int columns = slim ? 2 : TANK_KINDS;
    const Box room = ui_panel_room(ui);
    const int teams = teams_offered(ui), across = slim ? max_int(teams, 1) : TEAMS + 1;
    const float note = note_of(ui) ? 22 : 0;
    const float gap = 6, card_rows = slim ? 2 : 1,
                rest = PANEL_TRIM + note + grid_height(teams + 1, across);
    const float news = ui_question_end(ui) > 0 ? 0 : box_bottom(ui->layout->visor) - room.y + 82;
    const bool tall = rest + card_rows * (CARD_HEIGHT + gap) <= room.height - news;
    const float pitch = (tall ? CARD_HEIGHT : SHORT_CARD_HEIGHT) + gap;
    Box box = layout_panel(ui->layout, 740, rest + card_rows * pitch);
    box.y = box_bottom(room) - box.height;
    const Box inside = ui_panel(ui, box, tr("Choose a tank"), false);
    for (int i = 0; i < TANK_KINDS; i++) {
        const int row = i / columns;
        const Box cell = grid_cell(inside, i % columns, columns);
        tank_card(ui, (Box){cell.x, cell.y + pitch * (float)row, cell.width, pitch - gap},
                  (TankKind)i);
    }
    const Box below = {inside.x, inside.y + card_rows * pitch + note, inside.width, 0};
    if (note_of(ui))
        draw2d_text(ui->list, (Vec2){below.x, below.y - 14},
                    (Pen){TEXT_SMALL, COLOUR_DIM, .room = below.width}, "%s", note_of(ui));
    for (int i = 0; i < teams; i++)
        team_button(ui, grid_cell(below, i, across), (Team)i);
    spawn_button(ui, slim ? grid_cell(below, teams > 0, 1) : grid_cell(below, TEAMS, TEAMS + 1));
}

void ui_spawn_panel(const Ui *ui) {
    if (ui->layout->compact) {
        compact_panel(ui);
        return;
    }
    // Low in the window, so that the wreck and the news of it stay in sight.
    Box box = layout_panel(ui->layout, 740, 260);
    box.y = ui->layout->dashboard.y + 4 - box.height;
    const Box inside = ui_panel(ui, box, tr("Choose a tank"), false);
    const float gap = 8, width = (inside.width - 3 * gap) / TANK_KINDS;
    header(ui, box);
    if (teams_offered(ui) == 0) // their room is free for a word on what the game is
        draw2d_text(ui->list, (Vec2){inside.x + 2, box_bottom(inside) - 17},
                    (Pen){TEXT_BODY, note_of(ui) ? COLOUR_GOLD : COLOUR_DIM,
                          .room = inside.width - width - 2 * gap},
                    "%s", note_of(ui) ? note_of(ui) : tr(mode_of(ui->world->rules)->aim));
    for (int i = 0; i < TANK_KINDS; i++) {
        const float x = inside.x + (width + gap) * (float)i;
        const Box below = {x, box_bottom(inside) - 36, width, 38};
        tank_card(ui, (Box){x, inside.y, width, CARD_HEIGHT}, (TankKind)i);
        if (i < teams_offered(ui))
            team_button(ui, below, (Team)i);
        else if (i == TEAMS)
            spawn_button(ui, below);
    }
}
