// One row of the kill feed: who, with what, and whom.
#include "view/ui/parts.h"

#define SIGN_WIDTH 34.0f
#define TEAM_SIGN_WIDTH 14.0f

static void weapon_sign(const Ui *ui, Vec2 at, Weapon weapon, PackedColour colour) {
    static const Sign signs[WEAPONS] = {
        [WEAPON_MINE] = SIGN_MINE, [WEAPON_RAM] = SIGN_BLAST, [WEAPON_FIELD] = SIGN_FIELD};
    if (signs[weapon] != SIGN_NONE) {
        ui_sign(ui, at, 8, signs[weapon], colour);
        return;
    }
    const float bend = weapon == WEAPON_GUIDED ? 5 : 0;
    draw2d_line(ui->list, (Vec2){at.x - 9, at.y + bend}, (Vec2){at.x - 3, at.y}, 2, colour);
    draw2d_line(ui->list, (Vec2){at.x - 3, at.y}, (Vec2){at.x + 3, at.y}, 2, colour);
    ui_arrow(ui, (Vec2){at.x + 5, at.y}, (Vec2){1, 0}, 4, colour);
}

static float name_width(const Ui *ui, Pen pen, const Who *who) {
    return TEAM_SIGN_WIDTH + fminf(draw_list_measure(ui->list, pen, who->label), pen.room);
}

static void print_name(const Ui *ui, Vec2 left, Pen pen, const Who *who, float fade) {
    pen.colour = packed_faded(ui_livery(ui, who->team, who->origin), fade);
    ui_team_sign(ui, (Vec2){left.x + 5, left.y}, 4, who->team, pen.colour);
    draw2d_text(ui->list, (Vec2){left.x + TEAM_SIGN_WIDTH, left.y}, pen, "%s", who->label);
}

void ui_kill_row(const Ui *ui, Vec2 right, const Kill *kill, float size, float fade) {
    const Pen pen = {size, .bold = true, .room = 7.8f * size};
    const bool has_killer = kill->weapon != WEAPON_FIELD, has_pickup = kill->pickup != PICKUP_NONE;
    const bool mine = kill->killer.id == ui->subject->id || kill->victim.id == ui->subject->id;
    const PackedColour colour = has_pickup ? ui_pickup_colour(kill->pickup)
                                : mine     ? COLOUR_GOLD
                                           : COLOUR_DIM;
    const Pen title_pen = {size - 1, .colour = packed_faded(colour, fade)};
    const float killer = has_killer ? name_width(ui, pen, &kill->killer) : 0;
    const float names = killer + name_width(ui, pen, &kill->victim);
    // Between long names, the colour of the sign has to do.
    const char *title = has_pickup ? tr(pickups[kill->pickup].title) : "";
    const float wanted = draw_list_measure(ui->list, title_pen, title) + 8;
    const float between = has_pickup && names + wanted <= 2 * pen.room + 60 ? wanted : 0;

    const float width = names + between + SIGN_WIDTH + 14, height = fmaxf(22, 1.1f * size + 4);
    const float x = right.x - width + 7, y = right.y;
    draw2d_box(ui->list, (Box){right.x - width, y - height / 2, width, height}, 5,
               packed_faded(COLOUR_SMOKE, fade));
    if (has_killer)
        print_name(ui, (Vec2){x, y}, pen, &kill->killer, fade);
    if (between > 0)
        draw2d_text(ui->list, (Vec2){x + killer + 10, y}, title_pen, "%s", title);
    weapon_sign(ui, (Vec2){x + killer + between + SIGN_WIDTH / 2, y}, kill->weapon,
                title_pen.colour);
    print_name(ui, (Vec2){x + killer + between + SIGN_WIDTH, y}, pen, &kill->victim, fade);
}
