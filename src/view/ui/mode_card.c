// A mode's bulletin: its words, the way to its goal, and the frame that flashes with its alarm.
#include "view/ui/parts.h"

#include "view/stage/sightline.h"

#define BEACON_RADIUS 11.0f
enum { PULSE_MS = 900 };

static const struct {
    Sign sign;
    PackedColour colour, alarm;
    bool lit; // by a column of light on the field
} looks[] = {
    [GOAL_NONE] = {SIGN_NONE, COLOUR_TEXT, COLOUR_ALARM, false},
    [GOAL_HILL] = {SIGN_HILL, COLOUR_GOLD, COLOUR_ALARM, true},
    [GOAL_FIELD] = {SIGN_FIELD, COLOUR_FIELD, COLOUR_ALARM, false},
    [GOAL_RABBIT] = {SIGN_RABBIT, COLOUR_RABBIT, COLOUR_GOLD, true},
};

static PackedColour headline_colour(const Ui *ui) {
    return ui->bulletin.favourable ? COLOUR_GO : COLOUR_TEXT;
}

static void goal_sign(const Ui *ui, Vec2 at, float radius) {
    ui_sign(ui, at, radius, looks[ui->bulletin.goal].sign, looks[ui->bulletin.goal].colour);
}

static float indent_of(const Ui *ui, float size) {
    return 0.6f * size + (ui->bulletin.goal != GOAL_NONE ? 1.6f * size : 0);
}

float ui_mode_card(const Ui *ui, Vec2 corner, float room, float size) {
    const Bulletin *bulletin = &ui->bulletin;
    const char *lines[] = {bulletin->headline, bulletin->detail, bulletin->place};
    const float indent = indent_of(ui, size), margin = 0.4f * size;
    if (!*bulletin->headline)
        return corner.y;
    float y = corner.y + margin, width = 0;
    for (int i = 0; i < COUNT(lines); i++) {
        const Pen pen = {i ? roundf(0.87f * size) : size, i ? COLOUR_DIM : headline_colour(ui),
                         i == 0, .room = room - indent - 0.6f * size};
        const float row = ui_row_height(pen);
        y += row * (float)ui_paragraph(ui, (Vec2){corner.x + indent, y + row / 2}, pen, lines[i]);
        width = fmaxf(width, fminf(draw_list_measure(ui->list, pen, lines[i]), pen.room));
    }
    const Box box = {corner.x, corner.y, indent + width + 0.6f * size, y + margin - corner.y};
    draw2d_box(ui->list, box, 6, COLOUR_SMOKE);
    goal_sign(ui, (Vec2){box.x + 1.15f * size, box_centre(box).y}, 0.66f * size);
    return box_bottom(box) + 6;
}

float ui_mode_line(const Ui *ui, Vec2 corner, float room) {
    const Bulletin *bulletin = &ui->bulletin;
    const Pen bold = {TEXT_SMALL, headline_colour(ui), .bold = true};
    const Pen plain = {TEXT_SMALL, .colour = COLOUR_DIM};
    const float indent = indent_of(ui, TEXT_SMALL), height = 23, y = corner.y + height / 2;
    const float first = draw_list_measure(ui->list, bold, bulletin->headline);
    const float second = draw_list_measure(ui->list, plain, bulletin->detail);
    const float width = indent + first + (second > 0 ? second + 10 : 0) + 8;
    if (!*bulletin->headline || width > room)
        return ui_mode_card(ui, corner, room, TEXT_SMALL + 2);
    draw2d_box(ui->list, (Box){corner.x, corner.y, width, height}, 6, COLOUR_SMOKE);
    goal_sign(ui, (Vec2){corner.x + 15, y}, 8);
    draw2d_text(ui->list, (Vec2){corner.x + indent, y}, bold, "%s", bulletin->headline);
    draw2d_text(ui->list, (Vec2){corner.x + indent + first + 10, y}, plain, "%s", bulletin->detail);
    return corner.y + height + 3;
}

float ui_mode_alarm(const Ui *ui, float top) {
    const bool compact = ui->layout->compact;
    const Pen pen = {compact ? TEXT_LARGE : TEXT_HUGE, COLOUR_PANEL, true, ALIGN_CENTRE,
                     compact ? ui->layout->news.width - 24 : 520};
    const float height = 1.5f * pen.size;
    const Vec2 centre = {ui->layout->sight.x, top + height / 2};
    const float width = draw2d_text(ui->list, centre, pen, "%s", ui->bulletin.alarm);
    draw2d_box(ui->list, box_around(centre, width + 1.2f * pen.size, height), 7,
               looks[ui->bulletin.goal].alarm);
    return top + height + 6;
}

static void alarm_frame(const Ui *ui) {
    const float beat = (float)(ui->cockpit->now_ms % PULSE_MS) / PULSE_MS;
    const PackedColour colour =
        packed_faded(looks[ui->bulletin.goal].alarm, 0.45f + 0.25f * cosf(2 * PI * beat));
    const float width = ui->layout->width, height = ui->layout->dashboard.y;
    const float side = ui->layout->compact ? 8 : 24, edge = 8;
    const Box bars[] = {{0, 0, side, height},
                        {width - side, 0, side, height},
                        {side, 0, width - 2 * side, edge},
                        {side, height - edge, width - 2 * side, edge}};
    for (int i = 0; i < COUNT(bars); i++)
        draw2d_box(ui->list, bars[i], 0, colour);
}

static void beacon_disc(const Ui *ui, Vec2 at, Vec2 way, float fade) {
    const PackedColour colour = packed_faded(looks[ui->bulletin.goal].colour, fade);
    ui_arrow(ui, vec_along(at, way, BEACON_RADIUS + 6), way, 8.5f,
             packed_faded(COLOUR_SMOKE, fade));
    draw2d_disc(ui->list, at, BEACON_RADIUS + 2, packed_faded(COLOUR_SMOKE, fade));
    ui_arrow(ui, vec_along(at, way, BEACON_RADIUS + 6), way, 5.5f, colour);
    ui_sign(ui, at, BEACON_RADIUS - 3, looks[ui->bulletin.goal].sign, colour);
}

// It stands over a place that is in the picture, unless that is `lit` and in plain sight. For any
// other it lies on a ring round the cross, on which up is ahead, as it is on the radar.
static void beacon(const Ui *ui, Vec2 place, bool lit, float fade) {
    const Layout *layout = ui->layout;
    const Pose eye = ui->camera->pose;
    const float bearing_rad = angle_wrap(eye.heading_rad - vec_angle(vec_sub(place, eye.at)));
    Vec2 at;
    if (ui_project(ui, place, ui->camera->height_m, &at) && at.x > layout->safe.x + 20 &&
        at.x < box_right(layout->safe) - 20) {
        if (!lit || !sightline_is_clear(ui->world->arena, (Spot){eye.at, ui->camera->height_m},
                                        (Spot){place, 3}, 0))
            beacon_disc(ui, (Vec2){at.x, at.y - 52}, (Vec2){0, 1}, fade);
        return;
    }
    beacon_disc(ui, dial_point(layout->sight, 0.72f * layout->circle_radius + 14, bearing_rad),
                dial_point((Vec2){0}, 1, bearing_rad), fade);
}

void ui_mode_pointers(const Ui *ui) {
    if (ui->bulletin.points_ahead)
        beacon(ui, ui->bulletin.ahead, false, 0.55f);
    if (ui->bulletin.points)
        beacon(ui, ui->bulletin.at, looks[ui->bulletin.goal].lit, 1);
    if (*ui->bulletin.alarm)
        alarm_frame(ui);
}

Sign ui_goal_sign_of(const Ui *ui, const Player *player) {
    const World *world = ui->world;
    if (player->id == world->rabbit)
        return SIGN_RABBIT;
    return world->zone.kind == ZONE_HILL && player_on_field(player) &&
                   zone_holds(&world->zone, player->tank.pose.at)
               ? SIGN_HILL
               : SIGN_NONE;
}
