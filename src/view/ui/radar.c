// The radar. Straight ahead is up, and the subject is at the centre.
#include "view/ui/parts.h"

typedef struct {
    const Ui *ui;
    Vec2 centre, ahead;
    float radius, range_m, per_m;
} Scope;

// Turns a direction on the ground into one on the screen.
static Vec2 turned(const Scope *scope, Vec2 way) {
    return (Vec2){-vec_cross(scope->ahead, way), -vec_dot(scope->ahead, way)};
}

static Vec2 plot(const Scope *scope, Vec2 at) {
    return vec_along(scope->centre, turned(scope, vec_sub(at, scope->ui->pose.at)), scope->per_m);
}

static bool in_range(const Scope *scope, Vec2 at, float radius_m) {
    return vec_distance(at, scope->ui->pose.at) - radius_m < scope->range_m;
}

// What lies beyond the rim is shown just inside it.
static Vec2 plot_within(const Scope *scope, Vec2 at, float margin) {
    const Vec2 offset = vec_sub(plot(scope, at), scope->centre);
    return vec_along(scope->centre, vec_unit(offset),
                     fminf(vec_length(offset), scope->radius - margin));
}

static void face(const Scope *scope) {
    const Ui *ui = scope->ui;
    // Its straight edges lie under the bezel.
    Vec2 corners[12];
    for (int i = 0; i < COUNT(corners); i++)
        corners[i] = dial_point(scope->centre, scope->radius * 1.04f, RADIANS(30) * (float)i);
    draw2d_facet(ui->list, corners, COUNT(corners), OPAQUE(0x081a24), OPAQUE(0x081a24));
    draw2d_ring(ui->list, scope->centre, scope->radius + 3.5f, 8, COLOUR_SCREEN);
    draw2d_ring(ui->list, scope->centre, scope->radius + 0.5f, 1.5f, OPAQUE(0x2f8494));
    draw2d_box(ui->list,
               box_around((Vec2){scope->centre.x, scope->centre.y + scope->radius + 1}, 54, 16), 5,
               COLOUR_SCREEN);
}

static void view_cone(const Scope *scope) {
    const Ui *ui = scope->ui;
    const float half_rad =
        atanf((float)ui->camera->width_px / 2 / camera_lens(ui->camera).focal_px);
    const float far = scope->radius / cosf(half_rad / 2);
    const Vec2 left = dial_point(scope->centre, far, -half_rad);
    const Vec2 right = dial_point(scope->centre, far, half_rad);
    const Vec2 corners[] = {scope->centre, left, dial_point(scope->centre, far, 0), right};
    draw2d_polygon(ui->list, corners, COUNT(corners), packed_faded(COLOUR_FIELD, 0.14f));
    draw2d_line(ui->list, scope->centre, corners[2], 1, packed_faded(COLOUR_FIELD, 0.25f));
}

static void square(const Scope *scope, Vec2 centre, float size_m, PackedColour colour) {
    Vec2 corners[4];
    for (int i = 0; i < 4; i++) {
        const Vec2 way = {i == 0 || i == 3 ? -0.5f : 0.5f, i < 2 ? -0.5f : 0.5f};
        corners[i] = plot(scope, vec_along(centre, way, size_m));
    }
    draw2d_outline(scope->ui->list, corners, 4, 1.5f, colour);
}

static void ground(const Scope *scope) {
    const World *world = scope->ui->world;
    const Arena *arena = world->arena;
    square(scope, (Vec2){0}, arena->size_m, packed_faded(COLOUR_FIELD, 0.75f));
    for (int i = 0; i < arena->obstacle_count; i++) {
        const Obstacle *obstacle = &arena->obstacles[i];
        if (!in_range(scope, obstacle->at, obstacle->radius_m))
            continue;
        const Vec2 half =
            vec_scale((Vec2){obstacle->length_m, obstacle->width_m}, scope->per_m / 2);
        draw2d_bar(scope->ui->list, plot(scope, obstacle->at),
                   turned(scope, vec_from_angle(RADIANS(obstacle->turn_deg))), half,
                   obstacle->corner_count > 4 ? half.x : 0, OPAQUE(0x41677a));
    }
    for (Team team = TEAM_RED; world->flags_out && team <= TEAM_BLUE; team++)
        if (in_range(scope, arena->bases[team], arena->base_size_m))
            square(scope, arena->bases[team], arena->base_size_m, ui_team_colour(team));
}

static void mines(const Scope *scope) {
    const World *world = scope->ui->world;
    const float radii_m[] = {world->rules->mine_radius_m, world->rules->mine_blast_radius_m};
    for (int kind = 0; kind < MINE_KINDS; kind++) {
        const Mine *mine = &world->mines[kind];
        for (int i = 0; mine->laid && i < (kind == MINE_REGULAR ? 2 : 1); i++)
            draw2d_ring(scope->ui->list, plot(scope, mine->at),
                        fmaxf(radii_m[i] * scope->per_m, 2 + 3 * (float)i), 1.2f, COLOUR_YELLOW);
    }
}

static void missiles(const Scope *scope) {
    const Ui *ui = scope->ui;
    for (int i = 0; i < ui->world->missile_count; i++) {
        const Missile *missile = &ui->world->missiles[i];
        const Pose pose = pose_mix(missile->before, missile->pose, ui->snapshot->tick_share);
        if (!in_range(scope, pose.at, 0))
            continue;
        const Vec2 head = plot(scope, pose.at);
        const Vec2 tail = vec_along(head, turned(scope, vec_from_angle(pose.heading_rad)), -5);
        draw2d_line(ui->list, tail, head, missile->guided ? 3 : 2,
                    missile->owner == ui->subject->id ? COLOUR_TEXT : OPAQUE(0xffa23c));
    }
}

static void tanks(const Scope *scope) {
    const Ui *ui = scope->ui;
    // In a crowd, signs at the rim and a barrel for each tank would only hide the rest.
    const bool crowded = ui->world->player_count > 24;
    for (int i = 0; i < ui->world->player_count; i++) {
        const Player *player = &ui->world->players[i];
        if (player == ui->subject || !world_radar_shows(ui->world, ui->pose.at, player))
            continue;
        const Pose pose = pose_mix(player->before, player->tank.pose, ui->snapshot->tick_share);
        const bool near = in_range(scope, pose.at, 0);
        const Vec2 at = plot_within(scope, pose.at, near ? 0 : 4);
        const PackedColour colour = packed_faded(ui_team_colour(player->team),
                                                 player->presence == PRESENCE_GHOST ? 0.45f : 1);
        if (near && !crowded)
            draw2d_line(ui->list, at,
                        vec_along(at, turned(scope, vec_from_angle(pose.heading_rad)), 8.5f), 1.3f,
                        colour);
        if (near || !crowded)
            ui_team_sign(ui, at, near && !crowded ? 4.2f : 2.8f, player->team, colour);
    }
}

// The overhead map needs no radar, and wants its room.
static void map_legend(const Ui *ui) {
    const Box track = ui->layout->tracks[0];
    const Vec2 centre = {ui->layout->radar.x, box_centre(track).y};
    ui_screen(ui, box_around(centre, 2 * ui->layout->radar_radius + 16, track.height));
    ui_arrow(ui, (Vec2){centre.x, centre.y - 27}, (Vec2){0, -1}, 7, COLOUR_GOLD);
    draw2d_text(ui->list, (Vec2){centre.x, centre.y - 4},
                (Pen){TEXT_LARGE, COLOUR_GOLD, true, ALIGN_CENTRE, 0}, "%s",
                tr(TR_AS("compass", "N")));
    draw2d_text(ui->list, (Vec2){centre.x, centre.y + 26},
                (Pen){TEXT_BODY, COLOUR_DIM, .align = ALIGN_CENTRE, 2 * ui->layout->radar_radius},
                tr("%.0f m across"), (double)ui->world->arena->size_m);
}

void ui_radar(const Ui *ui) {
    const Layout *layout = ui->layout;
    if (ui->camera_kind == CAMERA_MAP) {
        if (!layout->compact)
            map_legend(ui);
        return;
    }
    // On an upright screen a question reaches down to it.
    const float lowered = layout->upright ? ui_question_end(ui) + 10 + layout->radar_radius : 0;
    const Scope scope = {.ui = ui,
                         .centre = {layout->radar.x, fmaxf(layout->radar.y, lowered)},
                         .ahead = vec_from_angle(ui->pose.heading_rad),
                         .radius = layout->radar_radius,
                         .range_m = ui->cockpit->radar_shown_m,
                         .per_m = layout->radar_radius / ui->cockpit->radar_shown_m};
    face(&scope);

    ui->list->sheet = SHEET_RADAR;
    draw_list_clip(ui->list, scope.centre, scope.radius);
    if (ui->camera_kind == CAMERA_TANK || ui->camera_kind == CAMERA_FREE)
        view_cone(&scope);
    draw2d_ring(ui->list, scope.centre, scope.radius / 2, 1, packed_faded(COLOUR_FIELD, 0.18f));
    ground(&scope);
    mines(&scope);
    tanks(&scope);
    missiles(&scope);
    for (Team team = TEAM_RED; ui->world->flags_out && team <= TEAM_BLUE; team++)
        ui_flag(ui, plot_within(&scope, ui->world->flags[team].at, 10), 5.5f, team);
    ui_arrow(ui, scope.centre, (Vec2){0, -1}, 3.6f, COLOUR_TEXT);

    const Vec2 north = plot_within(&scope, vec_add(ui->pose.at, (Vec2){0, 2 * scope.range_m}), 14);
    draw2d_text(ui->list, north, (Pen){TEXT_BODY, COLOUR_GOLD, true, ALIGN_CENTRE, 0}, "%s",
                tr(TR_AS("compass", "N")));
    const Vec2 foot = {scope.centre.x, scope.centre.y + scope.radius + 1};
    draw2d_text(ui->list, foot, (Pen){TEXT_SMALL, OPAQUE(0x7fc4d0), .align = ALIGN_CENTRE},
                "%.0f m", (double)ui->cockpit->radar_range_m);
}
