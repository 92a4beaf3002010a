#include "view/stage/flags.h"

#include "view/stage/shadows.h"
#include "view/stage/shapes.h"
#include "view/stage/traffic.h"

// A flag floats, since a tank takes it from beneath.
#define FOOT_M 4.6f
#define TOP_M 10.0f
static const Vec2 cloth_m = {4.8f, 3};

// x runs from the pole (0) to the free edge (1), and y from the top (0) down.
static vec3s cloth_point(const Painter *painter, const Frame *pole, Vec2 at) {
    const float wave = painter_wave(painter, 1.2, -1.3f * at.x - 0.2f * at.y);
    return frame_point(pole, at.x * cloth_m.x, 0.55f * sqrtf(at.x) * wave,
                       TOP_M - at.y * cloth_m.y - at.x * (0.35f * at.x - 0.12f * wave));
}

static void paint_both_faces(Painter *painter, const vec3s corners[3], Finish finish) {
    paint_face(painter, corners, NULL, 3, finish);
    paint_face(painter, (vec3s[]){corners[2], corners[1], corners[0]}, NULL, 3, finish);
}

// The cloth is woven of triangles, two to a cell, and its sign is made of whole ones: for red a
// triangle that points away from the pole, and for blue a square.
enum { COLUMNS = 8, ROWS = 6 };
static bool in_sign(Team team, int column, int row, bool outer) {
    const int from_middle = row < ROWS / 2 ? ROWS / 2 - 1 - row : row - ROWS / 2;
    if (team == TEAM_BLUE)
        return column >= 2 && column < 5 && from_middle < 2;
    return column >= 3 && column + from_middle + outer < 5;
}

static void paint_cloth(Painter *painter, const Frame *pole, Team team, bool detailed) {
    const Finish finishes[] = {{.colour = colour_of(palette_team(team)), .glow = 0.5f},
                               {.colour = colour_of(PALETTE_IVORY), .glow = 0.6f}};
    const int columns = detailed ? COLUMNS : 3, rows = detailed ? ROWS : 1;
    for (int cell = 0; cell < columns * rows; cell++) {
        const int column = cell / rows, row = cell % rows;
        const bool upper = row < rows / 2;
        const float near = (float)column / (float)columns, far = near + 1 / (float)columns;
        const float in = (float)(row + upper) / (float)rows,
                    out = (float)(row + !upper) / (float)rows;
        const vec3s corners[] = {cloth_point(painter, pole, (Vec2){near, in}),
                                 cloth_point(painter, pole, (Vec2){near, out}),
                                 cloth_point(painter, pole, (Vec2){far, in}),
                                 cloth_point(painter, pole, (Vec2){far, out})};
        for (int outer = 0; outer < 2; outer++)
            paint_both_faces(painter, corners + outer,
                             finishes[detailed && in_sign(team, column, row, outer)]);
    }
    paint_shadow(painter,
                 (vec3s[]){cloth_point(painter, pole, (Vec2){0, 0}),
                           cloth_point(painter, pole, (Vec2){0, 1}),
                           cloth_point(painter, pole, (Vec2){1, 0}),
                           cloth_point(painter, pole, (Vec2){1, 1})},
                 4);
}

static void paint_column(Painter *painter, Vec2 at, float z_m, Team team) {
    const Colour colour = colour_of(palette_team(team));
    const vec3s foot = v3_above(at, z_m + TOP_M + 0.4f), top = v3_above(at, 260);
    const float pixel_m = painter_pixel_m(painter, foot);
    const float pulse = 0.85f + 0.15f * painter_wave(painter, 0.8, 0);
    paint_streak(painter, foot, top, fmaxf(0.7f, 6 * pixel_m), colour_veil(colour, 0.8f * pulse));
    paint_streak(painter, foot, glms_vec3_lerp(foot, top, 0.5f), 0.15f,
                 colour_light(colour_of(PALETTE_IVORY), 0.8f));
    paint_glow(painter, foot, fmaxf(1.6f, 9 * pixel_m), colour_light(colour, pulse));
    if (pixel_m > 0.25f && painter_size_px(painter, foot, 20 * pixel_m) > 0)
        paint_sign(painter, team, v3_along(foot, painter->lens.up, 10 * pixel_m), 5 * pixel_m);
}

void paint_flag(Painter *painter, const Snapshot *snapshot, Team team) {
    const Flag *flag = &snapshot->world.flags[team];
    const Player *carrier =
        flag->place == FLAG_CARRIED ? world_player(&snapshot->world, flag->carrier) : NULL;
    Pose pose = {flag->at, RADIANS(-50) + 0.25f * painter_wave(painter, 0.13, 0)};
    if (carrier) {
        pose = traffic_pose(snapshot, carrier);
        pose.heading_rad += PI;
    }
    const float z_m = carrier ? traffic_z_m(snapshot, carrier) : 0;
    paint_column(painter, pose.at, z_m, team);
    const float size_px = painter_size_with_shadow_px(painter, pose.at, 2 * cloth_m.x, z_m + TOP_M);
    if (size_px == 0)
        return;
    const Frame pole = frame_at(pose, carrier ? z_m - 1.2f : 0.25f * painter_wave(painter, 0.4, 0));
    const vec3s foot = frame_point(&pole, 0, 0, FOOT_M),
                top = frame_point(&pole, 0, 0, TOP_M + 0.4f);
    paint_cloth(painter, &pole, team, size_px > 45);
    if (!carrier || carrier->id != painter->scene->camera.inside)
        paint_rod(painter, carrier ? v3_above(pose.at, z_m + 2.5f) : foot, top, 0.13f,
                  (Finish){.colour = colour_of(PALETTE_IVORY), .glow = 0.3f});
    if (carrier)
        return;
    const Colour colour = colour_of(palette_team(team));
    const float age = painter_cycle(painter, 0.6);
    paint_streak(painter, foot, v3_above(pose.at, 0), 0.8f, colour_light(colour, 0.8f));
    paint_ripple(painter, v3_above(pose.at, 0.1f), 0.5f + snapshot->rules.flag_reach_m * age, 1.5f,
                 colour_light(colour, 1 - age * age));
}
