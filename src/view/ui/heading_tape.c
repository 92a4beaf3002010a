// The compass in the visor, with the way to each flag and base.
#include "view/ui/parts.h"

#define UNITS_PER_DEGREE 3.2f

static float half_width(const Ui *ui) {
    return ui->layout->visor.width / 2 - 26;
}

// How far to the right of the tape's centre a direction lies.
static float offset_of(const Ui *ui, float angle_rad) {
    return angle_wrap(ui->camera->pose.heading_rad - angle_rad) / RADIANS(1) * UNITS_PER_DEGREE;
}

static void scale(const Ui *ui) {
    static const char *const points[] = {TR_AS("compass", "E"), TR_AS("compass", "NE"),
                                         TR_AS("compass", "N"), TR_AS("compass", "NW"),
                                         TR_AS("compass", "W"), TR_AS("compass", "SW"),
                                         TR_AS("compass", "S"), TR_AS("compass", "SE")};
    for (int degrees = 0; degrees < 360; degrees += 15) {
        const float offset = offset_of(ui, RADIANS((float)degrees));
        const float x = ui->layout->sight.x + offset, y = ui->layout->visor.y + 10;
        if (fabsf(offset) > half_width(ui))
            continue;
        const PackedColour colour = degrees == 90  ? COLOUR_GOLD
                                    : degrees % 90 ? COLOUR_DIM
                                                   : COLOUR_TEXT;
        const Pen pen = {degrees % 90 ? TEXT_SMALL : TEXT_BODY, colour, true, ALIGN_CENTRE, 0};
        if (degrees % 45)
            draw2d_line(ui->list, (Vec2){x, y - 3}, (Vec2){x, y + 3}, 1.5f, COLOUR_EDGE);
        else
            draw2d_text(ui->list, (Vec2){x, y}, pen, "%s", tr(points[degrees / 45]));
    }
}

// What lies off the tape waits at the end that is the shorter turn away.
static Vec2 marker(const Ui *ui, Vec2 place, float inset) {
    const float offset = offset_of(ui, vec_angle(vec_sub(place, ui->camera->pose.at)));
    const float end = half_width(ui) - inset;
    return (Vec2){ui->layout->sight.x + clamp_float(offset, -end, end), ui->layout->visor.y + 28};
}

void ui_heading_tape(const Ui *ui) {
    if (ui->camera_kind == CAMERA_TOUR)
        return;
    if (ui->layout->compact) // which has no hull
        draw2d_box(ui->list, ui->layout->visor, 8, packed_faded(COLOUR_SMOKE, 0.75f));
    scale(ui);
    ui_arrow(ui, (Vec2){ui->layout->sight.x, box_bottom(ui->layout->visor) - 3}, (Vec2){0, -1}, 4,
             COLOUR_GOLD);
    for (Team team = TEAM_RED; ui->world->flags_out && team <= TEAM_BLUE; team++) {
        const float inset = team == TEAM_RED ? 0 : 34;
        const Vec2 base = marker(ui, ui->world->arena->bases[team], inset);
        const Flag *flag = &ui->world->flags[team];
        ui_team_sign(ui, base, 7, team, ui_team_colour(team));
        ui_team_sign(ui, (Vec2){base.x, base.y + (team == TEAM_RED ? 0.8f : 0)},
                     team == TEAM_RED ? 3.6f : 4.8f, team, COLOUR_SCREEN);
        if (flag->place == FLAG_HOME)
            ui_flag(ui, (Vec2){base.x + 14, base.y}, 6, team);
        else if (flag->carrier != ui->subject->id)
            ui_flag(ui, marker(ui, flag->at, inset + 14), 6, team);
    }
}
