#include "view/cockpit/camera_rig.h"

#include "view/stage/missiles.h"
#include "view/stage/traffic.h"

#define THUMP_S 0.36f
#define THUMP_M 0.55f
#define MOURNING_S 3.5f // by its own wreck, before one who is out watches the others

static const Player *followed(const CameraRig *rig, const Snapshot *snapshot) {
    if (!rig->followed || !snapshot->traits.watching)
        return NULL;
    const Player *player = world_player(&snapshot->world, rig->followed);
    return player && player_in_game(player) ? player : NULL;
}

const Player *rig_subject(const CameraRig *rig, const Snapshot *snapshot) {
    const Player *player = followed(rig, snapshot);
    return player ? player : world_self(&snapshot->world);
}

const Missile *rig_missile(const CameraRig *rig, const Snapshot *snapshot) {
    const World *world = &snapshot->world;
    const Player *player = followed(rig, snapshot);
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

CameraKind rig_camera_kind(const CameraRig *rig, const Snapshot *snapshot) {
    const Player *subject = rig_subject(rig, snapshot);
    if (snapshot->traits.front || snapshot->projects)
        return CAMERA_SHOW;
    if (snapshot->traits.between_games)
        return CAMERA_TOUR;
    if (snapshot->traits.watching && rig->map)
        return CAMERA_MAP;
    if (snapshot->traits.watching && !followed(rig, snapshot))
        return CAMERA_FREE;
    if (player_on_field(subject))
        return rig_missile(rig, snapshot) ? CAMERA_MISSILE : CAMERA_TANK;
    const bool wrecked = rig->death.kind == EVENT_KILL;
    if (snapshot->world.out && !snapshot->traits.watching && (!wrecked || rig->dead_s > MOURNING_S))
        return CAMERA_SHOW;
    return wrecked && rig->death.player.id == subject->id ? CAMERA_WRECK : CAMERA_TOUR;
}

Pose rig_pose(const CameraRig *rig, const Snapshot *snapshot) {
    if (snapshot->traits.has_timeline && !followed(rig, snapshot))
        return rig->free_pose;
    const Player *subject = rig_subject(rig, snapshot);
    if (!subject->alive && subject->presence != PRESENCE_WATCHING)
        return subject->tank.pose;
    return traffic_pose(snapshot, subject);
}

// On landing the seat sinks quickly, the nose with it, and both come back slowly.
static void sit_in_tank(Camera *camera, const CameraRig *rig, const Snapshot *snapshot) {
    const Player *subject = rig_subject(rig, snapshot);
    const float left = rig->thump_s / THUMP_S, sunk = sinf(PI * left * left);
    const float z_m = traffic_z_m(snapshot, subject);
    camera->inside = subject->id;
    camera->height_m =
        z_m + (CAMERA_COCKPIT_HEIGHT_M - THUMP_M * sunk) * camera_cockpit_scale(1 - rig->shrunk);
    // Binoculars would magnify the pitch too.
    camera->pitch_rad = (rig->pitch_rad - camera_stoop_rad(z_m) - 0.012f * sunk) /
                        powf(RIG_BINOCULAR_POWER, rig->magnified);
}

static void ride_missile(Camera *camera, const Missile *missile, const Snapshot *snapshot) {
    const Frame frame = missile_frame(missile, snapshot->world.arena, snapshot->tick_share);
    camera->pose = pose_mix(missile->before, missile->pose, snapshot->tick_share);
    camera->height_m = frame.origin.z + 0.6f;
    camera->riding = missile->owner;
}

// Backs away from the wreck and looks past it to where the shot came from. If something stands in
// the way, it takes the nearest side that is clear.
static void stand_by_wreck(Camera *camera, const CameraRig *rig, const Arena *arena) {
    const float furthest_m = 36;
    const Event *death = &rig->death;
    const float to_killer_rad = death->weapon == WEAPON_MINE || death->weapon == WEAPON_FIELD
                                    ? death->pose.heading_rad
                                    : vec_angle(vec_sub(death->from, death->pose.at));
    float heading_rad = 0, room_m = -1;
    for (int i = 0; i < 12 && room_m < furthest_m; i++) {
        const int step = i % 2 ? -(i + 1) / 2 : i / 2;
        const float tried_rad = to_killer_rad + RADIANS(14 + 30 * (float)step);
        const Vec2 end = vec_along(death->pose.at, vec_from_angle(tried_rad), -furthest_m - 3);
        const float free_m =
            vec_distance(
                death->pose.at,
                arena_cast_at(arena, death->pose.at, end, death->z_m > 0 ? death->z_m + 1 : 0).at) -
            2;
        if (free_m > room_m) {
            room_m = free_m;
            heading_rad = tried_rad;
        }
    }
    const float out = 1 - expf(-2.2f * rig->dead_s);
    const float back_m = clamp_float(room_m, 1, furthest_m) * (0.55f + 0.45f * out);
    camera->pose = (Pose){vec_along(death->pose.at, vec_from_angle(heading_rad), -back_m),
                          angle_wrap(heading_rad)};
    const float above_m = 5 + 4 * out;
    camera->height_m = death->z_m + above_m;
    // The wreck drifts up the picture, clear of the panel that is to come.
    camera->pitch_rad =
        -atan2f(above_m - 7, back_m) - RADIANS(9) * clamp_float(rig->dead_s - 1.2f, 0, 1);
}

static void tour(Camera *camera, const CameraRig *rig, const Arena *arena) {
    const float around_rad = RADIANS(200) + 0.03f * rig->clock_s;
    camera->pose = (Pose){vec_scale(vec_from_angle(around_rad), fminf(0.36f * arena->size_m, 300)),
                          angle_wrap(around_rad + PI)};
    camera->height_m = 42;
    camera->pitch_rad = RADIANS(-11);
}

static void look_down(Camera *camera, const Arena *arena, const Layout *layout) {
    const float reach = fminf(layout->sight.y - box_bottom(layout->visor), layout->sight.x) - 8;
    const float clear = 2 * reach / layout->height;
    camera->pose = (Pose){.heading_rad = PI / 2};
    camera->pitch_rad = -PI / 2;
    camera->height_m = 0.52f * arena->size_m / (tanf(camera->fov_rad / 2) * clear);
}

// To the middle of what the front screen's column, or the leaderboard, leaves free.
static float show_across(const Snapshot *snapshot, const Layout *layout) {
    if (!snapshot->projects && !snapshot->traits.front)
        return 0;
    return (snapshot->projects ? -layout_board_width(layout) : layout_front_width(layout)) /
           layout->width;
}

Camera rig_camera(const CameraRig *rig, const Snapshot *snapshot, const Layout *layout) {
    // 70 degrees across, as far as the window's height allows. A phone is held nearer to the eye.
    const float half_view =
        clamp_float(0.7f * layout->height / layout->width, 0.46f, layout->compact ? 1.15f : 0.8f);
    const float power = powf(RIG_BINOCULAR_POWER, rig->magnified);
    Camera camera = {.pose = rig_pose(rig, snapshot),
                     .height_m = CAMERA_COCKPIT_HEIGHT_M,
                     .fov_rad = 2 * atanf(half_view / power),
                     .width_px = layout->width_px,
                     .height_px = layout->height_px,
                     .raise = 0.5f - layout->sight.y / layout->height,
                     .covered_px = max_int(0, (int)(layout->dashboard.height * layout->scale) - 1)};
    if (snapshot->traits.between_games || snapshot->projects) { // there is no dashboard
        camera.raise = 0;
        camera.covered_px = 0;
    }
    const Missile *missile = rig_missile(rig, snapshot);
    switch (rig_camera_kind(rig, snapshot)) {
    case CAMERA_TANK:
        sit_in_tank(&camera, rig, snapshot);
        break;
    case CAMERA_MISSILE:
        ride_missile(&camera, missile, snapshot);
        break;
    case CAMERA_WRECK:
        stand_by_wreck(&camera, rig, snapshot->world.arena);
        break;
    case CAMERA_FREE:
        camera.height_m += rig->free_rise_m;
        camera.pitch_rad = -atanf(rig->free_rise_m / 100);
        break;
    case CAMERA_MAP:
        look_down(&camera, snapshot->world.arena, layout);
        break;
    case CAMERA_TOUR:
        tour(&camera, rig, snapshot->world.arena);
        break;
    case CAMERA_SHOW:
        show_camera_place(&rig->show, show_across(snapshot, layout), &camera);
        break;
    }
    return camera;
}

bool rig_follow_next(CameraRig *rig, const Snapshot *snapshot) {
    // By id, going round: the difference wraps, and is greatest for the one followed now.
    const World *world = &snapshot->world;
    const PlayerId first = rig->followed + 1;
    const Player *next = NULL;
    for (int i = 0; i < world->player_count; i++) {
        const Player *player = &world->players[i];
        if (player_in_game(player) && (!next || player->id - first < next->id - first))
            next = player;
    }
    rig->followed = next ? next->id : 0;
    rig->map = rig->map && !next;
    return next != NULL;
}

void rig_leave_tank(CameraRig *rig, const Snapshot *snapshot) {
    const Pose pose = rig_pose(rig, snapshot);
    rig->free_pose =
        (Pose){vec_along(pose.at, vec_from_angle(pose.heading_rad), -45), pose.heading_rad};
    rig->free_rise_m =
        snapshot->traits.has_timeline ? 10 + rig_subject(rig, snapshot)->tank.z_m : 0;
    rig->followed = 0;
    rig->map = false;
}

void rig_fly(CameraRig *rig, const World *world, TankCommand drive, float rise, float elapsed_s) {
    const float edge_m = world->arena->size_m / 2, speed_mps = 70 + rig->free_rise_m;
    Pose *pose = &rig->free_pose;
    pose->heading_rad = angle_wrap(pose->heading_rad - drive.turn * RADIANS(100) * elapsed_s);
    const Vec2 to = vec_along(pose->at, vec_from_angle(pose->heading_rad),
                              drive.throttle * speed_mps * elapsed_s);
    pose->at = (Vec2){clamp_float(to.x, -edge_m, edge_m), clamp_float(to.y, -edge_m, edge_m)};
    rig->free_rise_m = clamp_float(rig->free_rise_m + rise * 45 * elapsed_s, 0, 160);
}

void rig_note(CameraRig *rig, const Event *event, const Snapshot *snapshot) {
    const bool subject = event->player.id == rig_subject(rig, snapshot)->id;
    if (event->kind == EVENT_RESET || (event->kind == EVENT_SPAWN && subject))
        rig->death = (Event){0};
    if (event->kind == EVENT_RESET && rig->followed && event->killer.id)
        rig->followed = event->killer.id;
    if (event->kind == EVENT_LAND && subject)
        rig->thump_s = THUMP_S;
    if (event->kind == EVENT_KILL && subject) {
        rig->death = *event;
        rig->dead_s = 0;
        rig->binoculars = false;
    }
}

static void follow_tank(CameraRig *rig, const Snapshot *snapshot, float elapsed_s) {
    const Player *subject = rig_subject(rig, snapshot);
    const Tank tank = subject->alive ? subject->tank : (Tank){0};
    const float ease = camera_ease(elapsed_s);
    rig->pitch_rad += (camera_jump_pitch_rad(&tank) - rig->pitch_rad) * ease;
    rig->shrunk += (1 - tank_scale(&tank, &snapshot->rules) - rig->shrunk) * ease;
    rig->thump_s = fmaxf(rig->thump_s - elapsed_s, 0);
}

void rig_advance(CameraRig *rig, const Snapshot *snapshot, float elapsed_s) {
    const CameraKind camera_kind = rig_camera_kind(rig, snapshot);
    const float step = (rig->binoculars ? 6.0f : -6.0f) * elapsed_s;
    const bool can_magnify = camera_kind == CAMERA_TANK || camera_kind == CAMERA_FREE;
    rig->magnified = can_magnify ? clamp_float(rig->magnified + step, 0, 1) : 0;
    if (camera_kind == CAMERA_SHOW)
        show_camera_advance(&rig->show, snapshot, elapsed_s);
    if (!snapshot_paused(snapshot)) {
        rig->dead_s += elapsed_s;
        rig->clock_s += elapsed_s;
        follow_tank(rig, snapshot, elapsed_s);
    }
}
