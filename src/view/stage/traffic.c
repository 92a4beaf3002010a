#include "view/stage/traffic.h"

#include "view/stage/gear.h"
#include "view/stage/livery.h"
#include "view/stage/shapes.h"

#define TRACK_OFFSET_M 1.75f
#define RUT_STEP_M 3.0f
#define RUT_LIFE_S 14.0f
#define RUT_RANGE_M 150.0f
#define ARRIVAL_S 0.8f
#define LONG_AGO_S 100
#define OUTSIDE_PITCH 3.5f // times the driver's own, which has an aim to keep

bool traffic_hides(const Snapshot *snapshot, const Camera *camera, const Player *player) {
    const bool onlooker =
        (snapshot->traits.watching || snapshot->traits.front || snapshot->world.out) &&
        !camera->inside;
    return !onlooker && player->id != camera->riding &&
           world_cloaks(&snapshot->world, camera->pose.at, player);
}

void traffic_note(Traffic *traffic, const Event *event) {
    for (int i = 0; i < WORLD_MAX_PLAYERS; i++) {
        Movement *motion = &traffic->motions[i];
        if (motion->id == event->player.id && event->kind == EVENT_FIRE)
            motion->fired_s = traffic->time_s;
        if (motion->id == event->player.id && event->kind == EVENT_SPAWN)
            motion->spawned_s = traffic->time_s;
    }
}

static Vec2 track_at(Pose pose, float side) {
    return vec_along(pose.at, vec_left(vec_from_angle(pose.heading_rad)), side * TRACK_OFFSET_M);
}

static void lay_rut(Traffic *traffic, Movement *motion, Vec2 eye) {
    const float turned_rad = angle_wrap(motion->pose.heading_rad - motion->last_rut.heading_rad);
    const float gone_m = vec_distance(motion->pose.at, motion->last_rut.at) + 6 * fabsf(turned_rad);
    if (gone_m < RUT_STEP_M)
        return;
    if (gone_m < 8 * RUT_STEP_M && vec_distance(motion->pose.at, eye) < RUT_RANGE_M) {
        traffic->ruts[traffic->next_rut] = (Rut){motion->last_rut, motion->pose, traffic->time_s};
        traffic->next_rut = (traffic->next_rut + 1) % TRAFFIC_MAX_RUTS;
        traffic->rut_count = min_int(traffic->rut_count + 1, TRAFFIC_MAX_RUTS);
    }
    motion->last_rut = motion->pose;
}

static void roll(Movement *motion, Pose pose) {
    const float ahead_m =
        vec_dot(vec_sub(pose.at, motion->pose.at), vec_from_angle(pose.heading_rad));
    const float turn_m = angle_wrap(pose.heading_rad - motion->pose.heading_rad) * TRACK_OFFSET_M;
    // Slower than the truth, which at 60 frames a second would seem to stand still or run back.
    const float shown = 0.35f, period_m = 200 * TRACK_LINK_M;
    motion->rolled_m[0] = fmodf(motion->rolled_m[0] + shown * (ahead_m - turn_m), period_m);
    motion->rolled_m[1] = fmodf(motion->rolled_m[1] + shown * (ahead_m + turn_m), period_m);
    motion->pose = pose;
}

static float speed_of(const Player *player) {
    return (player->tank.left + player->tank.right) / 2;
}

void traffic_follow(Traffic *traffic, const Painter *painter, const Snapshot *snapshot) {
    const float step_s = clamp_float((float)(painter->time_s - traffic->time_s), 0, 0.1f);
    const float ease = camera_ease(step_s);
    traffic->time_s = painter->time_s;
    for (int i = 0; i < snapshot->world.player_count; i++) {
        const Player *player = &snapshot->world.players[i];
        const Pose pose = traffic_pose(snapshot, player);
        const float pitch_rad = camera_jump_pitch_rad(&player->tank);
        const float scale = tank_scale(&player->tank, &snapshot->rules);
        Movement *motion = &traffic->motions[i];
        if (motion->id != player->id)
            *motion = (Movement){.id = player->id,
                                 .pose = pose,
                                 .last_rut = pose,
                                 .eased_speed = speed_of(player),
                                 .pitch_rad = pitch_rad,
                                 .scale = scale,
                                 .fired_s = traffic->time_s - LONG_AGO_S,
                                 .spawned_s = traffic->time_s - LONG_AGO_S};
        if (!player_on_field(player) || motion->life != player->life ||
            vec_distance(motion->pose.at, pose.at) > TRAFFIC_LEAP_M)
            motion->pose = motion->last_rut = pose;
        motion->z_m = traffic_z_m(snapshot, player);
        if (motion->z_m > 0)
            motion->last_rut = pose;
        motion->pitch_rad += (pitch_rad - motion->pitch_rad) * ease;
        motion->scale += (scale - motion->scale) * ease;
        motion->life = player->life;
        motion->eased_speed += (speed_of(player) - motion->eased_speed) * 5 * step_s;
        roll(motion, pose);
        lay_rut(traffic, motion, v3_ground(painter->lens.eye));
    }
}

static void paint_rut(Painter *painter, const Rut *rut, float side, Rgba colour) {
    const float half = 0.62f / TRACK_OFFSET_M;
    const Vertex corners[] = {{v3_above(track_at(rut->from, side - half), 0), colour, {-.8f, 0}},
                              {v3_above(track_at(rut->from, side + half), 0), colour, {.8f, 0}},
                              {v3_above(track_at(rut->to, side + half), 0), colour, {.8f, 0}},
                              {v3_above(track_at(rut->to, side - half), 0), colour, {-.8f, 0}}};
    paint_polygon(painter, LAYER_MARKS, corners, COUNT(corners));
}

void paint_ruts(Painter *painter, const Traffic *traffic) {
    int left = 90; // the newest ones
    for (int i = 1; i <= traffic->rut_count && left > 0; i++) {
        const Rut *rut =
            &traffic->ruts[(traffic->next_rut + TRAFFIC_MAX_RUTS - i) % TRAFFIC_MAX_RUTS];
        const float fresh = 1 - (float)(painter->time_s - rut->laid_s) / RUT_LIFE_S;
        if (fresh <= 0)
            return;
        const float size_px = painter_size_px(painter, v3_above(rut->to.at, 0), 2 * RUT_STEP_M);
        const float strength =
            fminf(fminf(2 * fresh, size_px / 40 - 1), fminf((float)left / 20, 1));
        if (strength <= 0)
            continue;
        const Rgba colour = colour_veil(painter->rut, 0.36f * strength);
        paint_rut(painter, rut, 1, colour);
        paint_rut(painter, rut, -1, colour);
        left--;
    }
}

static void paint_dust(Painter *painter, const Movement *motion) {
    enum { PUFFS = 6 };
    const Frame frame = frame_scaled(frame_at(motion->pose, 0), motion->scale);
    const float speed = motion->eased_speed;
    for (int i = 0; i < PUFFS && fabsf(speed) > 0.25f; i++) {
        const float age = fmodf(painter_cycle(painter, 1.7) + (float)i / PUFFS, 1);
        const vec3s at =
            frame_point(&frame, -copysignf(3.3f, speed) - 7 * age * speed,
                        (i % 2 ? 1.0f : -1.0f) * (TRACK_OFFSET_M + age / 2), 0.6f + age);
        paint_glow(painter, at, 0.6f + 1.2f * age,
                   colour_veil(painter->dust, (1 - age) * (fabsf(speed) - 0.25f)));
    }
}

static Figure figure_of(const Traffic *traffic, const Snapshot *snapshot, int index,
                        const Camera *camera) {
    const Player *player = &snapshot->world.players[index];
    const Movement *motion = &traffic->motions[index];
    const float since_s = (float)(traffic->time_s - motion->fired_s);
    const float recoil = clamp_float(fminf(since_s / 0.04f, 1.1f - since_s / 0.5f), 0, 1);
    const bool inside = player->id == camera->inside;
    return (Figure){
        .kind = player->tank.kind,
        .team = player->team,
        .livery = livery_of(&snapshot->world, player),
        .pickup = player->tank.pickup,
        .arena = &snapshot->game.arena,
        .pose = motion->pose,
        .z_m = motion->z_m,
        .floor_m = fminf(tank_floor_m(&player->tank, &snapshot->game.arena), motion->z_m),
        .scale = inside ? camera_cockpit_scale(motion->scale) : motion->scale,
        .pitch_rad = inside ? motion->pitch_rad - camera_stoop_rad(motion->z_m)
                            : motion->pitch_rad * OUTSIDE_PITCH,
        .speed = motion->eased_speed,
        .most = DETAIL_NEAR,
        .inside = inside,
        .cloaked = player->tank.pickup == PICKUP_CLOAK && !player->uncloaked,
        .guarded = player->guarded,
        .rabbit = player->id == snapshot->world.rabbit,
        .ghost = player->presence == PRESENCE_GHOST,
        .rolled_m = {motion->rolled_m[0], motion->rolled_m[1]},
        .recoil = recoil * recoil,
        .rock_rad = 0.03f * recoil * recoil + 0.07f * (speed_of(player) - motion->eased_speed),
        .arrival = clamp_float((float)(traffic->time_s - motion->spawned_s) / ARRIVAL_S, 0, 1),
        .emblem = player->logo ? emblems_find(&snapshot->emblems, player->logo) : NULL};
}

static void paint_figure(Painter *painter, const Figure *figure) {
    paint_tank(painter, figure);
    paint_gear(painter, figure);
}

// Whether both its ends are behind walls that are too high to see its mast over.
static bool is_walled_off(const Painter *painter, const Figure *figure) {
    const Lens *lens = &painter->lens;
    const float z_m = fmaxf(lens->eye.z, figure->z_m + TANK_HEIGHT_M);
    for (int side = -1; side <= 1; side += 2) {
        const Vec2 end =
            vec_along(figure->pose.at, v3_ground(lens->right), TANK_RADIUS_M * (float)side);
        if (arena_cast_at(figure->arena, v3_ground(lens->eye), end, z_m).surface !=
            SURFACE_OBSTACLE)
            return false;
    }
    return true;
}

// Every tank is drawn, but however many there are, only a fixed number as models.
static void paint_crowd(Painter *painter, const Traffic *traffic, const Snapshot *snapshot,
                        const Visible *visible, int count) {
    enum { FINE = 3, FAIR = 8, PLAIN = 22, MODELS = 40, LEAST_MODEL_PX = 6 };
    int models = 0;
    for (const Visible *one = visible; one < visible + count; one++) {
        Figure figure = figure_of(traffic, snapshot, one->index, &painter->scene->camera);
        if (!figure.rabbit && (models >= MODELS || TANK_RADIUS_M / one->pixel_m < LEAST_MODEL_PX ||
                               is_walled_off(painter, &figure))) {
            paint_cut_out(painter, &figure);
            continue;
        }
        figure.most = models < FINE    ? DETAIL_NEAR
                      : models < FAIR  ? DETAIL_MIDDLE
                      : models < PLAIN ? DETAIL_FAR
                                       : DETAIL_SPECK;
        paint_tank(painter, &figure);
        figure.guarded &= models < FINE; // further off its shimmer has to do
        paint_gear(painter, &figure);
        models++;
    }
}

void paint_traffic(Painter *painter, const Traffic *traffic, const Snapshot *snapshot) {
    const Camera *camera = &painter->scene->camera;
    Visible visible[WORLD_MAX_PLAYERS];
    int count = 0;
    for (int i = 0; i < snapshot->world.player_count; i++) {
        const Player *player = &snapshot->world.players[i];
        const Movement *motion = &traffic->motions[i];
        const vec3s at = v3_above(motion->pose.at, motion->z_m);
        if (!player_on_field(player))
            continue;
        if (player->id == camera->inside) {
            const Figure figure = figure_of(traffic, snapshot, i, camera);
            paint_figure(painter, &figure);
            continue;
        }
        if (player->id == snapshot->world.rabbit)
            paint_rabbit_beacon(painter, at);
        if (!traffic_hides(snapshot, camera, player) &&
            (painter_size_with_shadow_px(painter, motion->pose.at, TANK_LENGTH_M, 4) > 0 ||
             painter_size_px(painter, at, GEAR_REACH_M) > 0))
            visible[count++] = (Visible){i, painter_pixel_m(painter, at)};
    }
    visible_sort(visible, count);
    if (painter->crowded) {
        paint_crowd(painter, traffic, snapshot, visible, count);
        return;
    }
    for (int i = 0; i < count; i++) {
        Figure figure = figure_of(traffic, snapshot, visible[i].index, camera);
        figure.most = i < 6 ? DETAIL_NEAR : i < 16 ? DETAIL_MIDDLE : DETAIL_FAR;
        paint_figure(painter, &figure);
        if (i < 6 && visible[i].pixel_m < 0.2f && !figure.ghost && figure.z_m == 0)
            paint_dust(painter, &traffic->motions[visible[i].index]);
    }
}
