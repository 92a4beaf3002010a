#include "view/cockpit/show_camera.h"

#define SHOT_S 12.0f
#define WRECK_S 2.5f
#define FURTHEST_M 34.0f
#define OVER_SHOULDER_RAD RADIANS(18)

// How little a pair is worth watching, in metres.
static float dullness(const World *world, const Player *one, const Player *other) {
    const Vec2 from = one->tank.pose.at, to = other->tank.pose.at;
    return vec_distance(from, to) + (arena_sees(world->arena, from, to) ? 0 : 150.0f);
}

// NULL if it has none on the field.
static const Player *enemy_of(const World *world, const Player *player) {
    const Player *best = NULL;
    float least = INFINITY;
    for (int i = 0; i < world->player_count; i++) {
        const Player *other = &world->players[i];
        if (other == player || !player_on_field(other) || team_mates(player->team, other->team))
            continue;
        const float dull = dullness(world, player, other);
        best = dull < least ? other : best;
        least = fminf(dull, least);
    }
    return best;
}

static const Player *cast_star(const World *world, PlayerId last) {
    const Player *best = NULL;
    float least = INFINITY;
    for (int i = 0; i < world->player_count; i++) {
        const Player *player = &world->players[i];
        const Player *enemy =
            player_on_field(player) && player->id != last ? enemy_of(world, player) : NULL;
        const float dull = enemy ? dullness(world, player, enemy) : INFINITY;
        best = dull < least ? player : best;
        least = fminf(dull, least);
    }
    return best;
}

// `share` is how much of the way to the best place the camera goes.
static void trail(ShowCamera *show, const Snapshot *snapshot, const Player *star, float share) {
    const World *world = &snapshot->world;
    const Player *enemy = enemy_of(world, star);
    Pose *aim = &show->aim;
    aim->at = pose_mix(star->before, star->tank.pose, snapshot->tick_share).at;
    if (enemy) {
        const float wanted_rad = vec_angle(vec_sub(enemy->tank.pose.at, aim->at));
        aim->heading_rad += share * angle_wrap(wanted_rad - aim->heading_rad);
    }
    const Vec2 way = vec_from_angle(aim->heading_rad + OVER_SHOULDER_RAD);
    const Vec2 end = arena_cast(world->arena, aim->at, vec_along(aim->at, way, -FURTHEST_M)).at;
    const float room_m = fmaxf(vec_distance(aim->at, end) - 3, 14);
    show->back_m += fminf(3 * share, 1) * (room_m - show->back_m);
}

void show_camera_advance(ShowCamera *show, const Snapshot *snapshot, float elapsed_s) {
    const Player *star = world_player(&snapshot->world, show->star);
    const bool lives = star && player_on_field(star);
    show->left_s -= elapsed_s;
    const Player *next = show->left_s <= 0 ? cast_star(&snapshot->world, show->star) : NULL;
    if (next) {
        *show = (ShowCamera){.star = next->id, .left_s = SHOT_S};
        trail(show, snapshot, next, 1);
    } else if (lives) {
        trail(show, snapshot, star, 1 - expf(-0.9f * elapsed_s));
    } else if (show->star) { // it may be reborn elsewhere before the cut
        show->star = 0;
        show->left_s = WRECK_S;
    }
}

void show_camera_place(const ShowCamera *show, float across, Camera *camera) {
    const float heading_rad = show->aim.heading_rad + OVER_SHOULDER_RAD;
    const float back_m = show->back_m > 0 ? show->back_m : FURTHEST_M;
    const float half_width =
        tanf(camera->fov_rad / 2) * (float)camera->width_px / (float)camera->height_px;
    camera->pose = (Pose){vec_along(show->aim.at, vec_from_angle(heading_rad), -back_m),
                          angle_wrap(heading_rad + atanf(across * half_width))};
    camera->height_m = 9;
    camera->pitch_rad = RADIANS(9) - atanf(camera->height_m / back_m);
}
