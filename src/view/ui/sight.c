// What is drawn on the glass: the yellow circle, the cross, binoculars, and the names of tanks.
#include "view/ui/parts.h"

#include "base/text.h"
#include "session/crowd.h"
#include "session/wording.h"
#include "view/stage/sightline.h"
#include "view/stage/traffic.h"

static void shaded_line(const Ui *ui, Vec2 from, Vec2 to, PackedColour colour) {
    draw2d_line(ui->list, from, to, 3.6f, COLOUR_SHADE);
    draw2d_line(ui->list, from, to, 1.6f, colour);
}

static void brackets(const Ui *ui, Box box, float arm, PackedColour colour) {
    for (int i = 0; i < 4; i++) {
        const Vec2 corner = {i % 2 ? box_right(box) : box.x, i / 2 ? box_bottom(box) : box.y};
        shaded_line(ui, corner, (Vec2){corner.x + (i % 2 ? -arm : arm), corner.y}, colour);
        shaded_line(ui, corner, (Vec2){corner.x, corner.y + (i / 2 ? -arm : arm)}, colour);
    }
}

static void cross(const Ui *ui) {
    const Vec2 centre = ui->layout->sight;
    for (int i = 0; i < 4; i++)
        shaded_line(ui, dial_point(centre, 4, PI / 2 * (float)i),
                    dial_point(centre, 10, PI / 2 * (float)i), COLOUR_TEXT);
}

static void reload_ring(const Ui *ui) {
    const World *world = ui->world;
    if (world->reload_left_s <= 0 || ui->snapshot->traits.watching)
        return;
    const float done = clamp_float(1 - world->reload_left_s / world->reload_whole_s, 0, 1);
    draw2d_ring(ui->list, ui->layout->sight, 24, 4.5f, COLOUR_SHADE);
    draw2d_arc(ui->list, ui->layout->sight, 24, 2.5f, 0, 2 * PI * done, COLOUR_TEXT);
}

static void steering_circle(const Ui *ui) {
    const Vec2 centre = ui->layout->sight;
    const float radius = ui->layout->circle_radius;
    draw2d_ring(ui->list, centre, radius, 3.8f, COLOUR_SHADE);
    draw2d_ring(ui->list, centre, radius, 1.8f, COLOUR_YELLOW);
    for (int i = 0; i < 4; i++)
        draw2d_line(ui->list, dial_point(centre, radius - 7, PI / 2 * (float)i),
                    dial_point(centre, radius, PI / 2 * (float)i), 1.8f, COLOUR_YELLOW);
    // Keys and sticks have no pointer to show what they ask for.
    const Vec2 asked = {ui->cockpit->drive.turn, -ui->cockpit->drive.throttle};
    if (ui->cockpit->steering.device != DEVICE_MOUSE && vec_length(asked) > 0)
        ui_arrow(ui, vec_along(centre, vec_unit(asked), radius * fminf(vec_length(asked), 1)),
                 vec_unit(asked), 6, COLOUR_YELLOW);
}

// Two lenses side by side, which close in as the binoculars come up.
static void binoculars(const Ui *ui) {
    enum { STRIPS = 12 };
    const Layout *layout = ui->layout;
    const Vec2 sight = layout->sight;
    const float near = fminf(sight.y * 0.98f, layout->width / 3.2f);
    const float radius = near * (3 - 2 * ui->cockpit->rig.magnified), apart = 0.55f * radius;
    const float inner_rad = -asinf(apart / radius), sill = layout->dashboard.y;
    for (int side = -1; side <= 1; side += 2) {
        const Vec2 lens = {sight.x + (float)side * apart, sight.y};
        Vec2 last = {0};
        for (int i = 0; i <= STRIPS; i++) {
            const float angle_rad = inner_rad + (PI / 2 - inner_rad) * (float)i / STRIPS;
            const Vec2 at = dial_point(lens, radius, (float)side * angle_rad);
            const Vec2 above[] = {
                {last.x, 0}, {at.x, 0}, {at.x, fmaxf(at.y, 0)}, {last.x, fmaxf(last.y, 0)}};
            const Vec2 below[] = {{last.x, sill},
                                  {at.x, sill},
                                  {at.x, fminf(2 * sight.y - at.y, sill)},
                                  {last.x, fminf(2 * sight.y - last.y, sill)}};
            if (i > 0) {
                draw2d_facet(ui->list, above, 4, COLOUR_SCREEN, COLOUR_SCREEN);
                draw2d_facet(ui->list, below, 4, COLOUR_SCREEN, COLOUR_SCREEN);
            }
            last = at;
        }
        const float x = side < 0 ? fminf(0, last.x) : last.x, beside = sight.x - apart - radius;
        draw2d_fill(ui->list, (Box){x, 0, fmaxf(beside, 0), sill}, COLOUR_SCREEN);
        const float from_rad = side < 0 ? PI + inner_rad : inner_rad;
        draw2d_arc(ui->list, lens, radius, 6, from_rad, from_rad + PI - 2 * inner_rad, COLOUR_HULL);
    }
    for (int i = -4; i <= 4; i++) {
        const float x = sight.x + 28 * (float)i, half = i % 2 ? 3 : 6;
        if (i != 0)
            shaded_line(ui, (Vec2){x, sight.y - half}, (Vec2){x, sight.y + half}, COLOUR_TEXT);
    }
}

static void missile_sight(const Ui *ui) {
    const Missile *missile = rig_missile(&ui->cockpit->rig, ui->snapshot);
    const Vec2 sight = ui->layout->sight;
    const float radius = ui->layout->circle_radius + 11;
    const float left = clamp_float(missile->left_m / rules_range_m(ui->world->rules), 0, 1);
    brackets(ui, box_around(sight, 84, 56), 12, COLOUR_TEXT);
    draw2d_arc(ui->list, sight, radius, 8, RADIANS(50), RADIANS(130), COLOUR_SMOKE);
    draw2d_arc(ui->list, sight, radius, 4, RADIANS(129 - 78 * left), RADIANS(129), COLOUR_TEXT);
    char text[64];
    text_format(text, sizeof text, tr("%d m left"), 10 * (int)(missile->left_m / 10));
    const Vec2 beside = {sight.x + radius + 56, sight.y}, above = {sight.x, sight.y - 46};
    ui_caption(ui, ui->layout->slim ? above : beside, (Pen){TEXT_BODY, .colour = COLOUR_TEXT},
               text);
}

static Pose pose_of(const Ui *ui, const Player *player) {
    return pose_mix(player->before, player->tank.pose, ui->snapshot->tick_share);
}

static void identified(const Ui *ui) {
    const Player *player = world_player(ui->world, ui->cockpit->identified);
    if (!player || !player_on_field(player) ||
        world_cloaks(ui->world, ui->camera->pose.at, player) ||
        ui->cockpit->now_ms >= ui->cockpit->identified_until_ms)
        return;
    const Vec2 place = pose_of(ui, player).at;
    const float range_m = vec_distance(place, ui->camera->pose.at);
    const float half = clamp_float(
        camera_lens(ui->camera).focal_px * 4.5f / (range_m * ui->layout->scale), 14, 130);
    const Spot eye = {ui->camera->pose.at, ui->camera->height_m},
               middle = {place, traffic_z_m(ui->snapshot, player) + 1.8f};
    Vec2 at;
    if (ui_project(ui, place, middle.height_m, &at) &&
        sightline_is_clear(ui->world->arena, eye, middle, 0))
        brackets(ui, box_around(at, 2 * half, 1.4f * half), 7, ui_player_colour(ui, player));

    const Vec2 centre = {ui->layout->sight.x, ui->layout->sight.y - 84};
    char facts[192];
    const char *tank = wording_tank(player->tank.kind);
    const int rounded_m = 5 * (int)(range_m / 5);
    if (mode_of(ui->world->rules)->has_teams)
        text_format(facts, sizeof facts,
                    tr_count("%s, %s, %d point, %d m", "%s, %s, %d points, %d m", player->score),
                    wording_team(player->team), tank, player->score, rounded_m);
    else
        text_format(facts, sizeof facts,
                    tr_count("%s, %d point, %d m", "%s, %d points, %d m", player->score), tank,
                    player->score, rounded_m);
    const float width =
        draw2d_text(ui->list, (Vec2){centre.x, centre.y + 12},
                    (Pen){TEXT_SMALL, COLOUR_TEXT, .align = ALIGN_CENTRE}, "%s", facts);
    draw2d_box(ui->list, box_around(centre, width + 22, 50), 6, COLOUR_SMOKE);
    const Pen pen = {TEXT_LARGE, ui_player_colour(ui, player), true, ALIGN_CENTRE, width - 20};
    const float name =
        draw2d_text(ui->list, (Vec2){centre.x + 9, centre.y - 9}, pen, "%s", player->label);
    ui_team_sign(ui, (Vec2){centre.x - name / 2 - 3, centre.y - 9}, 6, player->team, pen.colour);
}

// From high above a tank is a speck, so each has its sign.
static void map_signs(const Ui *ui) {
    const World *world = ui->world;
    Vec2 at, rim;
    if (world->zone.kind != ZONE_NONE && ui_project(ui, world->zone.at, 0, &at) &&
        ui_project(ui, vec_add(world->zone.at, (Vec2){1, 0}), 0, &rim))
        draw2d_ring(ui->list, at, world->zone.radius_m * vec_distance(at, rim), 3,
                    world->zone.kind == ZONE_HILL ? COLOUR_GOLD : COLOUR_ALARM);
    for (const Crate *crate = world->crates; crate < world->crates + RULES_MAX_CRATES; crate++)
        if (crate->kind != PICKUP_NONE && ui_project(ui, crate->at, 0, &at)) {
            draw2d_box(ui->list, box_around(at, 15, 15), 3, COLOUR_SMOKE);
            ui_pickup_sign(ui, at, 6, crate->kind);
        }
    const bool crowded = is_crowd(world);
    for (int i = 0; i < world->missile_count && !crowded; i++)
        if (ui_project(ui, world->missiles[i].pose.at, 0, &at)) {
            draw2d_disc(ui->list, at, 3.6f, COLOUR_PANEL);
            draw2d_disc(ui->list, at, 2.2f, COLOUR_TEXT);
        }
    for (int i = 0; i < world->player_count; i++) {
        const Player *player = &world->players[i];
        const Pose pose = pose_of(ui, player);
        if (!player_on_field(player) || !ui_project(ui, pose.at, 0, &at))
            continue;
        if (crowded && player->id != world->rabbit) { // signs would cover the field, and each other
            draw2d_fill(ui->list, box_around(at, 6, 6), COLOUR_PANEL);
            draw2d_fill(ui->list, box_around(at, 4, 4), ui_player_colour(ui, player));
            continue;
        }
        draw2d_line(ui->list, at, dial_point(at, 13, PI / 2 - pose.heading_rad), 2.5f,
                    COLOUR_PANEL);
        ui_team_sign(ui, at, 7.5f, player->team, COLOUR_PANEL);
        if (player->id == world->rabbit)
            ui_sign(ui, at, 9, SIGN_RABBIT, COLOUR_RABBIT);
        else
            ui_team_sign(ui, at, 5, player->team, ui_player_colour(ui, player));
    }
    for (Team team = TEAM_RED; world->flags_out && team <= TEAM_BLUE; team++)
        if (ui_project(ui, world->flags[team].at, 0, &at)) {
            draw2d_disc(ui->list, at, 12, COLOUR_SMOKE);
            ui_flag(ui, at, 6.5f, team);
        }
}

static void gunsight(const Ui *ui) {
    const Cockpit *cockpit = ui->cockpit;
    const bool replay = ui->snapshot->traits.has_timeline;
    if (!ui_has_touch(ui) &&
        (!ui->snapshot->traits.watching || (cockpit->steers && (!replay || cockpit->dragging))))
        steering_circle(ui);
    cross(ui);
    if (ui->camera_kind == CAMERA_MISSILE)
        missile_sight(ui);
    else
        reload_ring(ui);
    if (ui->camera_kind == CAMERA_TANK)
        ui_kit_on_glass(ui);
    ui_mode_pointers(ui);
    identified(ui);
}

void ui_sight(const Ui *ui) {
    const Cockpit *cockpit = ui->cockpit;
    if (cockpit->rig.magnified > 0)
        binoculars(ui);
    if (ui->camera_kind == CAMERA_MAP)
        map_signs(ui);
    else if (ui->camera_kind != CAMERA_WRECK && ui->camera_kind != CAMERA_TOUR &&
             ui->camera_kind != CAMERA_SHOW)
        gunsight(ui);
    const Box safe = ui->layout->safe;
    const float below_bulletin = ui->layout->compact ? ui->layout->news.y + 52 : 112;
    const float top = *ui->bulletin.headline && ui->camera_kind != CAMERA_MAP
                          ? below_bulletin
                          : box_bottom(ui->layout->visor);
    const Box open = {safe.x, top, safe.width,
                      fminf(ui->layout->dashboard.y, box_bottom(safe)) - top};
    if (ui->snapshot->traits.watching ||
        (ui->camera_kind == CAMERA_SHOW && ui->panel == PANEL_NONE))
        ui_name_tags(ui, open, TEXT_SMALL);
}
