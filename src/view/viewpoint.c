#include "view/viewpoint.h"

bool viewpoint_watching(const Snapshot *snapshot) {
    return snapshot->mode == MODE_REPLAY ||
           snapshot->world.players[0].presence == PRESENCE_WATCHING;
}

static const Player *followed(const Viewpoint *viewpoint, const Snapshot *snapshot) {
    if (!viewpoint->followed || !viewpoint_watching(snapshot))
        return NULL;
    const Player *player = world_player(&snapshot->world, viewpoint->followed);
    return player && player_in_game(player) ? player : NULL;
}

const Player *viewpoint_subject(const Viewpoint *viewpoint, const Snapshot *snapshot) {
    const Player *player = followed(viewpoint, snapshot);
    return player ? player : &snapshot->world.players[0];
}

const Missile *viewpoint_missile(const Viewpoint *viewpoint, const Snapshot *snapshot) {
    const World *world = &snapshot->world;
    const Player *player = followed(viewpoint, snapshot);
    if (!player)
        return world_guided_missile(world);
    // Of another's guided missiles, the one under control is the youngest.
    const Missile *youngest = NULL;
    for (int i = 0; player->guiding && i < world->missile_count; i++) {
        const Missile *missile = &world->missiles[i];
        if (missile->owner == player->id && missile->guided &&
            (!youngest || missile->left_m > youngest->left_m))
            youngest = missile;
    }
    return youngest;
}

Vantage viewpoint_vantage(const Viewpoint *viewpoint, const Snapshot *snapshot) {
    const Player *subject = viewpoint_subject(viewpoint, snapshot);
    if (viewpoint_watching(snapshot) && viewpoint->map)
        return VANTAGE_MAP;
    if (viewpoint_watching(snapshot) && !followed(viewpoint, snapshot))
        return VANTAGE_FREE;
    if (player_on_field(subject))
        return viewpoint_missile(viewpoint, snapshot) ? VANTAGE_MISSILE : VANTAGE_TANK;
    const bool wrecked = viewpoint->death.kind == EVENT_KILL;
    return wrecked && viewpoint->death.player.id == subject->id ? VANTAGE_WRECK : VANTAGE_TOUR;
}

Pose viewpoint_pose(const Viewpoint *viewpoint, const Snapshot *snapshot) {
    if (snapshot->mode == MODE_REPLAY && !followed(viewpoint, snapshot))
        return viewpoint->free_pose;
    const Player *subject = viewpoint_subject(viewpoint, snapshot);
    if (!subject->alive && subject->presence != PRESENCE_WATCHING)
        return subject->tank.pose;
    return pose_mix(subject->before, subject->tank.pose, snapshot->tick_share);
}

// Backs away from the wreck and looks past it to where the shot came from. If something stands in
// the way, it takes the nearest side that is clear.
static void stand_by_wreck(Camera *camera, const Viewpoint *viewpoint, const Arena *arena) {
    const float furthest_m = 36;
    const Event *death = &viewpoint->death;
    const float to_killer_rad = death->weapon == WEAPON_MINE
                                    ? death->pose.heading_rad
                                    : vec_angle(vec_sub(death->from, death->pose.at));
    float heading_rad = 0, room_m = -1;
    for (int i = 0; i < 12 && room_m < furthest_m; i++) {
        const int step = i % 2 ? -(i + 1) / 2 : i / 2;
        const float tried_rad = to_killer_rad + RADIANS(14 + 30 * (float)step);
        const Vec2 end = vec_along(death->pose.at, vec_from_angle(tried_rad), -furthest_m - 3);
        const float free_m =
            vec_distance(death->pose.at, arena_cast(arena, death->pose.at, end).at) - 2;
        if (free_m > room_m) {
            room_m = free_m;
            heading_rad = tried_rad;
        }
    }
    const float out = 1 - expf(-2.2f * viewpoint->dead_s);
    const float back_m = clamp_float(room_m, 1, furthest_m) * (0.55f + 0.45f * out);
    camera->pose = (Pose){vec_along(death->pose.at, vec_from_angle(heading_rad), -back_m),
                          angle_wrap(heading_rad)};
    camera->height_m = 5 + 4 * out;
    // The wreck drifts up the picture, clear of the panel that is to come.
    camera->pitch_rad = -atan2f(camera->height_m - 7, back_m) -
                        RADIANS(9) * clamp_float(viewpoint->dead_s - 1.2f, 0, 1);
}

static void tour(Camera *camera, const Viewpoint *viewpoint, const Arena *arena) {
    const float around_rad = RADIANS(200) + 0.03f * viewpoint->clock_s;
    camera->pose = (Pose){vec_scale(vec_from_angle(around_rad), fminf(0.36f * arena->size_m, 300)),
                          angle_wrap(around_rad + PI)};
    camera->height_m = 42;
    camera->pitch_rad = RADIANS(-11);
}

static void look_down(Camera *camera, const Arena *arena, const Layout *layout) {
    const float clear = 2 * (layout->sight.y - LAYOUT_VISOR_HEIGHT - 8) / layout->height;
    camera->pose = (Pose){.heading_rad = PI / 2};
    camera->pitch_rad = -PI / 2;
    camera->height_m = 0.52f * arena->size_m / (tanf(camera->fov_rad / 2) * clear);
}

Camera viewpoint_camera(const Viewpoint *viewpoint, const Snapshot *snapshot,
                        const Layout *layout) {
    // Never less than 70 degrees across, however narrow the window.
    const float half_view = clamp_float(0.7f * layout->height / layout->width, 0.46f, 0.8f);
    const float power = powf(VIEWPOINT_BINOCULAR_POWER, viewpoint->magnified);
    Camera camera = {.pose = viewpoint_pose(viewpoint, snapshot),
                     .height_m = CAMERA_COCKPIT_HEIGHT_M,
                     .fov_rad = 2 * atanf(half_view / power),
                     .width_px = layout->width_px,
                     .height_px = layout->height_px,
                     .raise = 0.5f - layout->sight.y / layout->height,
                     .covered_px = (int)(layout->dashboard.height * layout->scale) - 1};
    const Missile *missile = viewpoint_missile(viewpoint, snapshot);
    switch (viewpoint_vantage(viewpoint, snapshot)) {
    case VANTAGE_TANK:
        camera.inside = viewpoint_subject(viewpoint, snapshot)->id;
        break;
    case VANTAGE_MISSILE:
        camera.pose = pose_mix(missile->before, missile->pose, snapshot->tick_share);
        camera.height_m = MISSILE_HEIGHT_M + 0.6f;
        camera.riding = missile->owner;
        break;
    case VANTAGE_WRECK:
        stand_by_wreck(&camera, viewpoint, snapshot->world.arena);
        break;
    case VANTAGE_FREE:
        camera.height_m += viewpoint->free_rise_m;
        camera.pitch_rad = -atanf(viewpoint->free_rise_m / 100);
        break;
    case VANTAGE_MAP:
        look_down(&camera, snapshot->world.arena, layout);
        break;
    case VANTAGE_TOUR:
        tour(&camera, viewpoint, snapshot->world.arena);
        break;
    }
    return camera;
}

bool viewpoint_follow_next(Viewpoint *viewpoint, const Snapshot *snapshot) {
    // By id, going round: the difference wraps, and is greatest for the one followed now.
    const World *world = &snapshot->world;
    const PlayerId first = viewpoint->followed + 1;
    const Player *next = NULL;
    for (int i = 0; i < world->player_count; i++) {
        const Player *player = &world->players[i];
        if (player_in_game(player) && (!next || player->id - first < next->id - first))
            next = player;
    }
    viewpoint->followed = next ? next->id : 0;
    viewpoint->map = viewpoint->map && !next;
    return next != NULL;
}

void viewpoint_leave_tank(Viewpoint *viewpoint, const Snapshot *snapshot) {
    const Pose pose = viewpoint_pose(viewpoint, snapshot);
    viewpoint->free_pose =
        (Pose){vec_along(pose.at, vec_from_angle(pose.heading_rad), -45), pose.heading_rad};
    viewpoint->free_rise_m = snapshot->mode == MODE_REPLAY ? 10 : 0;
    viewpoint->followed = 0;
    viewpoint->map = false;
}

void viewpoint_fly(Viewpoint *viewpoint, const World *world, TankCommand drive, float rise,
                   float elapsed_s) {
    const float edge_m = world->arena->size_m / 2, speed_mps = 70 + viewpoint->free_rise_m;
    Pose *pose = &viewpoint->free_pose;
    pose->heading_rad = angle_wrap(pose->heading_rad - drive.turn * RADIANS(100) * elapsed_s);
    const Vec2 to = vec_along(pose->at, vec_from_angle(pose->heading_rad),
                              drive.throttle * speed_mps * elapsed_s);
    pose->at = (Vec2){clamp_float(to.x, -edge_m, edge_m), clamp_float(to.y, -edge_m, edge_m)};
    viewpoint->free_rise_m = clamp_float(viewpoint->free_rise_m + rise * 45 * elapsed_s, 0, 160);
}

void viewpoint_note(Viewpoint *viewpoint, const Event *event, const Snapshot *snapshot) {
    const bool subject = event->player.id == viewpoint_subject(viewpoint, snapshot)->id;
    if (event->kind == EVENT_RESET || (event->kind == EVENT_SPAWN && subject))
        viewpoint->death = (Event){0};
    if (event->kind == EVENT_KILL && subject) {
        viewpoint->death = *event;
        viewpoint->dead_s = 0;
        viewpoint->binoculars = false;
    }
}

void viewpoint_advance(Viewpoint *viewpoint, const Snapshot *snapshot, float elapsed_s) {
    const Vantage vantage = viewpoint_vantage(viewpoint, snapshot);
    const float step = (viewpoint->binoculars ? 6.0f : -6.0f) * elapsed_s;
    const bool can_magnify = vantage == VANTAGE_TANK || vantage == VANTAGE_FREE;
    viewpoint->magnified = can_magnify ? clamp_float(viewpoint->magnified + step, 0, 1) : 0;
    if (!snapshot_paused(snapshot)) {
        viewpoint->dead_s += elapsed_s;
        viewpoint->clock_s += elapsed_s;
    }
}
