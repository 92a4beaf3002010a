// The radar. Straight ahead is up, and the subject is at the centre.
#include "view/ui/parts.h"

#include "session/crowd.h"
#include "view/ui/plan.h"

#define COLOUR_FACE OPAQUE(0x081a24)
#define NEAR_MISS_M 12.0f

typedef struct {
    const Ui *ui;
    Plan plan;
    float radius;
    float plain_m; // beyond this a tank is only a faint speck; INFINITY unless there is a throng
} Scope;

// What lies beyond the rim is shown just inside it.
static Vec2 plot_within(const Scope *scope, Vec2 at, float margin) {
    const Vec2 offset = vec_sub(plan_plot(&scope->plan, at), scope->plan.centre);
    return vec_along(scope->plan.centre, vec_unit(offset),
                     fminf(vec_length(offset), scope->radius - margin));
}

static void face(const Scope *scope) {
    const Ui *ui = scope->ui;
    // Its straight edges lie under the bezel.
    Vec2 corners[12];
    for (int i = 0; i < COUNT(corners); i++)
        corners[i] = dial_point(scope->plan.centre, scope->radius * 1.04f, RADIANS(30) * (float)i);
    draw2d_facet(ui->list, corners, COUNT(corners), COLOUR_FACE, COLOUR_FACE);
    draw2d_ring(ui->list, scope->plan.centre, scope->radius + 3.5f, 8, COLOUR_SCREEN);
    draw2d_ring(ui->list, scope->plan.centre, scope->radius + 0.5f, 1.5f, OPAQUE(0x2f8494));
    draw2d_box(
        ui->list,
        box_around((Vec2){scope->plan.centre.x, scope->plan.centre.y + scope->radius + 1}, 54, 16),
        5, COLOUR_SCREEN);
}

static void view_cone(const Scope *scope) {
    const Ui *ui = scope->ui;
    const float half_rad =
        atanf((float)ui->camera->width_px / 2 / camera_lens(ui->camera).focal_px);
    const float far = scope->radius / cosf(half_rad / 2);
    const Vec2 left = dial_point(scope->plan.centre, far, -half_rad);
    const Vec2 right = dial_point(scope->plan.centre, far, half_rad);
    const Vec2 corners[] = {scope->plan.centre, left, dial_point(scope->plan.centre, far, 0),
                            right};
    draw2d_polygon(ui->list, corners, COUNT(corners), packed_faded(COLOUR_FIELD, 0.14f));
    draw2d_line(ui->list, scope->plan.centre, corners[2], 1, packed_faded(COLOUR_FIELD, 0.25f));
}

static void square(const Scope *scope, Vec2 centre, float size_m, PackedColour colour) {
    Vec2 corners[4];
    for (int i = 0; i < 4; i++) {
        const Vec2 way = {i == 0 || i == 3 ? -0.5f : 0.5f, i < 2 ? -0.5f : 0.5f};
        corners[i] = plan_plot(&scope->plan, vec_along(centre, way, size_m));
    }
    draw2d_outline(scope->ui->list, corners, 4, 1.5f, colour);
}

static void ground(const Scope *scope) {
    const World *world = scope->ui->world;
    const Arena *arena = world->arena;
    plan_arena(&scope->plan, arena, COLOUR_FACE, OPAQUE(0x41677a));
    square(scope, (Vec2){0}, arena->size_m, packed_faded(COLOUR_FIELD, 0.75f));
    for (Team team = TEAM_RED; world->flags_out && team <= TEAM_BLUE; team++)
        if (plan_reaches(&scope->plan, arena->bases[team], arena->base_size_m))
            square(scope, arena->bases[team], arena->base_size_m, ui_team_colour(team));
}

static void zone(const Scope *scope) {
    enum { DASHES = 8 };
    const Ui *ui = scope->ui;
    const Zone *zone = &ui->world->zone;
    const Vec2 at = plan_plot(&scope->plan, zone->at), next = plan_plot(&scope->plan, zone->next);
    const float radius = zone->radius_m * scope->plan.per_m;
    if (zone->kind == ZONE_SAFE) {
        const float beyond = vec_distance(at, scope->plan.centre) + scope->radius - radius;
        if (beyond > 0)
            draw2d_ring(ui->list, at, radius + beyond / 2, beyond,
                        packed_faded(COLOUR_ALARM, 0.3f));
        draw2d_ring(ui->list, at, radius, 1.8f, COLOUR_ALARM);
        ui_sign(ui, plot_within(scope, zone->next, 8), 5, SIGN_FIELD, COLOUR_FIELD);
    } else if (zone->kind == ZONE_HILL) {
        for (int i = 0; i < DASHES && zone->left_s > 0; i++)
            draw2d_arc(ui->list, next, radius, 1.2f, 2 * PI * (float)i / DASHES,
                       2 * PI * ((float)i + 0.5f) / DASHES, packed_faded(COLOUR_GOLD, 0.7f));
        draw2d_disc(ui->list, at, radius, packed_faded(COLOUR_GOLD, 0.25f));
        draw2d_ring(ui->list, at, radius, 1.5f, COLOUR_GOLD);
        if (!plan_reaches(&scope->plan, zone->at, 0))
            ui_sign(ui, plot_within(scope, zone->at, 9), 7, SIGN_HILL, COLOUR_GOLD);
    }
}

// They are hollow, so that none is taken for a tank.
static void crates(const Scope *scope) {
    const World *world = scope->ui->world;
    for (const Crate *crate = world->crates; crate < world->crates + RULES_MAX_CRATES; crate++) {
        if (crate->kind == PICKUP_NONE || !plan_reaches(&scope->plan, crate->at, 0))
            continue;
        Vec2 corners[4];
        for (int i = 0; i < COUNT(corners); i++)
            corners[i] = dial_point(plan_plot(&scope->plan, crate->at), 3.2f, PI / 2 * (float)i);
        draw2d_outline(scope->ui->list, corners, COUNT(corners), 1.1f,
                       ui_pickup_colour(crate->kind));
    }
}

static void mines(const Scope *scope) {
    const World *world = scope->ui->world;
    const float radii_m[] = {world->rules->mine_radius_m, world->rules->mine_blast_radius_m};
    for (int kind = 0; kind < MINE_KINDS; kind++) {
        const Mine *mine = &world->mines[kind];
        for (int i = 0; mine->laid && i < (kind == MINE_REGULAR ? 2 : 1); i++)
            draw2d_ring(scope->ui->list, plan_plot(&scope->plan, mine->at),
                        fmaxf(radii_m[i] * scope->plan.per_m, 2 + 3 * (float)i), 1.2f,
                        COLOUR_YELLOW);
    }
}

static bool is_coming(const Ui *ui, Pose missile) {
    const Vec2 way = vec_from_angle(missile.heading_rad), gap = vec_sub(ui->pose.at, missile.at);
    return vec_dot(way, gap) > 0 && fabsf(vec_cross(way, gap)) < NEAR_MISS_M;
}

static void missiles(const Scope *scope) {
    const Ui *ui = scope->ui;
    for (int i = 0; i < ui->world->missile_count; i++) {
        const Missile *missile = &ui->world->missiles[i];
        const Pose pose = pose_mix(missile->before, missile->pose, ui->snapshot->tick_share);
        const bool matters =
            scope->plain_m == INFINITY || missile->owner == ui->subject->id || is_coming(ui, pose);
        if (!matters || !plan_reaches(&scope->plan, pose.at, 0))
            continue;
        const Vec2 head = plan_plot(&scope->plan, pose.at);
        const Vec2 tail =
            vec_along(head, plan_turn(&scope->plan, vec_from_angle(pose.heading_rad)), -5);
        draw2d_line(ui->list, tail, head, missile->guided ? 3 : 2,
                    missile->owner == ui->subject->id ? COLOUR_TEXT : OPAQUE(0xffa23c));
    }
}

// How far out the scope holds no more tanks than can be told apart.
static float plain_range_m(const Ui *ui, const Plan *plan) {
    enum { RINGS = 32, MOST_SIGNS = 32 };
    int in_ring[RINGS] = {0};
    if (!is_crowd(ui->world))
        return INFINITY;
    for (int i = 0; i < ui->world->player_count; i++) {
        const Player *player = &ui->world->players[i];
        const float share = vec_distance(ui->pose.at, player->tank.pose.at) / plan->range_m;
        if (share < 1 && world_radar_shows(ui->world, ui->pose.at, player))
            in_ring[(int)(share * RINGS)]++;
    }
    for (int ring = 0, count = 0; ring < RINGS; ring++) {
        count += in_ring[ring];
        if (count > MOST_SIGNS)
            return plan->range_m * (float)max_int(ring, 1) / RINGS;
    }
    return INFINITY;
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
        const bool near = plan_reaches(&scope->plan, pose.at, 0);
        const Vec2 at = plot_within(scope, pose.at, near ? 0 : 4);
        const PackedColour colour = packed_faded(ui_player_colour(ui, player),
                                                 player->presence == PRESENCE_GHOST ? 0.45f : 1);
        if (near && !crowded)
            draw2d_line(
                ui->list, at,
                vec_along(at, plan_turn(&scope->plan, vec_from_angle(pose.heading_rad)), 8.5f),
                1.3f, colour);
        if (player->id == ui->world->rabbit)
            ui_sign(ui, plot_within(scope, pose.at, 8), 7, SIGN_RABBIT, COLOUR_RABBIT);
        else if (near && vec_distance(ui->pose.at, pose.at) > scope->plain_m)
            draw2d_fill(ui->list, box_around(at, 2, 2), packed_mix(COLOUR_FACE, colour, 0.55f));
        else if (near || !crowded)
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
    const Plan plan = {.list = ui->list,
                       .centre = {layout->radar.x, fmaxf(layout->radar.y, lowered)},
                       .origin = ui->pose.at,
                       .ahead = vec_from_angle(ui->pose.heading_rad),
                       .per_m = layout->radar_radius / ui->cockpit->radar_shown_m,
                       .range_m = ui->cockpit->radar_shown_m};
    const Scope scope = {ui, plan, layout->radar_radius, plain_range_m(ui, &plan)};
    ui->list->sheet = layout->compact ? SHEET_FRAME : SHEET_DASHBOARD;
    face(&scope);

    ui->list->sheet = SHEET_RADAR;
    draw_list_clip(ui->list, scope.plan.centre, scope.radius);
    if (ui->camera_kind == CAMERA_TANK || ui->camera_kind == CAMERA_FREE)
        view_cone(&scope);
    draw2d_ring(ui->list, scope.plan.centre, scope.radius / 2, 1,
                packed_faded(COLOUR_FIELD, 0.18f));
    ground(&scope);
    zone(&scope);
    crates(&scope);
    mines(&scope);
    tanks(&scope);
    missiles(&scope);
    for (Team team = TEAM_RED; ui->world->flags_out && team <= TEAM_BLUE; team++)
        ui_flag(ui, plot_within(&scope, ui->world->flags[team].at, 10), 5.5f, team);
    if (ui->camera_kind != CAMERA_SHOW)
        ui_arrow(ui, scope.plan.centre, (Vec2){0, -1}, 3.6f, COLOUR_TEXT);

    const Vec2 north =
        plot_within(&scope, vec_add(ui->pose.at, (Vec2){0, 2 * scope.plan.range_m}), 14);
    draw2d_text(ui->list, north, (Pen){TEXT_BODY, COLOUR_GOLD, true, ALIGN_CENTRE, 0}, "%s",
                tr(TR_AS("compass", "N")));
    const Vec2 foot = {scope.plan.centre.x, scope.plan.centre.y + scope.radius + 1};
    draw2d_text(ui->list, foot, (Pen){TEXT_SMALL, OPAQUE(0x7fc4d0), .align = ALIGN_CENTRE},
                "%.0f m", (double)ui->cockpit->radar_range_m);
}
