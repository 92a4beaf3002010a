// What the tank has about it: its pick-up, a new tank's guard and the ground under it; and the
// name of a crate that it could take.
#include "view/ui/parts.h"

#include "view/stage/sightline.h"

#define HELP_SHOWN_S 4.0f // on a small screen, which has no room to keep it
#define LAST_SECONDS 3.0f
#define LABEL_RANGE_M 90.0f

static const char *const ground_notes[GROUND_KINDS] = {
    [GROUND_MUD] = TR_LATER("Mud: slow, and no jumping"),
    [GROUND_ICE] = TR_LATER("Ice: no grip"),
    [GROUND_WATER] = TR_LATER("Water: slow, but off the radar"),
};

static bool is_own(const Ui *ui) {
    return ui->subject == world_self(ui->world);
}

static bool has_room_for_help(const Ui *ui) {
    return !ui->layout->compact && !ui_is_narrow(ui);
}

static float pickup_share(const Ui *ui) {
    const float whole_s = ui->world->rules->pickups[ui->subject->tank.pickup].time_s;
    return whole_s > 0 ? clamp_float(ui->world->pickup_left_s / whole_s, 0, 1) : 0;
}

static void time_left(const Ui *ui, Box box, float y, Pen pen) {
    const float left_s = ui->world->pickup_left_s;
    draw2d_box(ui->list,
               (Box){box.x + 6, box_bottom(box) - 6, (box.width - 12) * pickup_share(ui), 3}, 1.5f,
               pen.colour);
    draw2d_text(
        ui->list, (Vec2){box_right(box) - 10, y},
        (Pen){pen.size, left_s < LAST_SECONDS ? COLOUR_ALARM : COLOUR_TEXT, true, ALIGN_RIGHT, 26},
        "%.0f", (double)ceilf(left_s));
}

void ui_kit(const Ui *ui) {
    const PickupKind kind = ui->subject->tank.pickup;
    const Box room = ui->layout->kit;
    const bool compact = ui->layout->compact;
    if (kind == PICKUP_NONE)
        return;
    const char *title = tr(pickups[kind].title),
               *help = has_room_for_help(ui) ? tr(pickups[kind].help) : "";
    const Pen large = {compact ? TEXT_BODY : TEXT_LARGE, ui_pickup_colour(kind), .bold = true};
    const Pen small = {ui_grown(ui, TEXT_SMALL + 1), COLOUR_TEXT, .room = room.width - 20};
    const float indent = large.size + 8, row = ui_row_height(small);
    const float head =
        indent + draw_list_measure(ui->list, large, title) + (is_own(ui) ? 32.0f : 0);
    const float width =
        20 + fmaxf(head, fminf(draw_list_measure(ui->list, small, help), small.room));
    const float height = large.size + 18 + row * (float)ui_rows(ui, small, help);
    const Box box = {box_right(room) - width, box_bottom(room) - height, width, height};
    const Vec2 left = {box.x + 10, box.y + 7 + large.size / 2};
    draw2d_box(ui->list, box, 6, COLOUR_SMOKE);
    ui_pickup_sign(ui, (Vec2){left.x + large.size / 2, left.y}, 0.58f * large.size, kind);
    draw2d_text(ui->list, (Vec2){left.x + indent, left.y}, large, "%s", title);
    ui_paragraph(ui, (Vec2){left.x, left.y + (large.size + row) / 2 + 2}, small, help);
    if (is_own(ui))
        time_left(ui, box, left.y, large);
}

const char *ui_kit_note(const Ui *ui) {
    const Tank *tank = &ui->subject->tank;
    const float held_s = ui->world->rules->pickups[tank->pickup].time_s - ui->world->pickup_left_s;
    if (tank->pickup != PICKUP_NONE && held_s < HELP_SHOWN_S && !has_room_for_help(ui))
        return tr(pickups[tank->pickup].help);
    if (ui->subject->guarded)
        return tr("Safe for a moment, unless you fire");
    return ground_notes[tank->ground] ? tr(ground_notes[tank->ground]) : NULL;
}

// Of those in sight, the one that is nearest, with some favour for what is straight ahead.
static void crate_label(const Ui *ui) {
    const Pose eye = ui->camera->pose;
    const Crate *best = NULL;
    Vec2 best_at = {0}, at;
    float least = INFINITY;
    for (const Crate *crate = ui->world->crates; crate < ui->world->crates + RULES_MAX_CRATES;
         crate++) {
        const Vec2 way = vec_sub(crate->at, eye.at);
        const float cost =
            vec_length(way) + 3 * fabsf(vec_cross(vec_from_angle(eye.heading_rad), way));
        if (crate->kind != PICKUP_NONE && vec_length(way) < LABEL_RANGE_M && cost < least &&
            ui_project(ui, crate->at, 0, &at) &&
            sightline_is_clear(ui->world->arena, (Spot){eye.at, ui->camera->height_m},
                               (Spot){crate->at, 2}, 0)) {
            best = crate;
            best_at = at;
            least = cost;
        }
    }
    if (!best)
        return;
    const Pen pen = {ui_grown(ui, TEXT_SMALL), ui_pickup_colour(best->kind), .bold = true};
    const char *title = tr(pickups[best->kind].title);
    const Box safe = ui->layout->safe;
    const float half = ui_caption_box(ui, best_at, pen, title).width / 2;
    // Under the crate, and clear of the cross.
    ui_caption(ui,
               (Vec2){clamp_float(best_at.x, safe.x + half, box_right(safe) - half),
                      clamp_float(best_at.y + 16, ui->layout->sight.y + 46,
                                  ui->layout->sight.y + 0.8f * ui->layout->circle_radius)},
               pen, title);
}

void ui_kit_on_glass(const Ui *ui) {
    const Vec2 sight = ui->layout->sight;
    const PickupKind kind = ui->subject->tank.pickup;
    crate_label(ui);
    if (!is_own(ui) || kind == PICKUP_NONE)
        return;
    const float end_rad = 2 * PI * pickup_share(ui);
    draw2d_arc(ui->list, sight, 30, 4.5f, 0, end_rad, COLOUR_SHADE);
    draw2d_arc(ui->list, sight, 30, 2.5f, 0, end_rad, ui_pickup_colour(kind));
}
