#include "view/cockpit/show_camera.h"

#include "view/stage/sightline.h"
#include "view/stage/traffic.h"

#define SHORTEST_SHOT_S 4.0f
#define LONGEST_SHOT_S 10.0f
#define CRANE_S 5.0f
#define WRECK_S 2.5f
#define BLIND_S 0.4f // a pillar may pass before the star
#define REVIEW_S 0.2f
#define PAIR_M 75.0f
#define FOCUS_HEIGHT_M 3.0f
#define SMOKE_S 6.0f
#define SMOKE_M 12.0f
#define ELBOW_ROOM_M 3.0f
enum { CRANE_EVERY = 6 }; // cuts

static Spot eye_of(const Framing *framing) {
    return (Spot){vec_along(framing->focus, vec_from_angle(framing->heading_rad), -framing->back_m),
                  framing->floor_m + framing->height_m};
}

static Framing ideal(const ShowCamera *show, const Arena *arena) {
    const Vec2 star = show->star.at, gap = vec_sub(show->foe_at, star);
    const float apart_m = vec_length(gap), around_rad = 0.07f * show->age_s;
    const float zoom = clamp_float(apart_m / 110, 1, 1.8f), pair_m = 24 + 0.8f * apart_m;
    const float z_m = show->star_z_m;
    const Framing framings[] = {
        [SHOT_SHOULDER] = {vec_along(star, vec_unit(gap), 14 / show->lift), vec_angle(gap),
                           20 + 26 * zoom, 7 + 3 * zoom, zoom, z_m},
        [SHOT_PAIR] = {vec_along(star, gap, 0.42f), vec_angle(gap), pair_m, 0.28f * pair_m, 1,
                       (z_m + show->foe_z_m) / 2},
        [SHOT_CHASE] = {star, show->star.heading_rad, 32, 10, 1, z_m},
        [SHOT_CRANE] = {vec_along(star, vec_unit(gap), fminf(apart_m / 2, 25)),
                        vec_angle(vec_scale(star, -1)) + around_rad, 85, 40, 1, z_m},
        [SHOT_FIELD] = {{0}, around_rad / 2, fminf(0.4f * arena->size_m, 300), 60, 1, 0}};
    Framing framing = framings[show->kind];
    framing.heading_rad += show->swing_rad;
    framing.height_m *= show->lift;
    if (show->wrecked[0]) { // an explosion needs room
        framing.back_m = fmaxf(framing.back_m, 48);
        framing.zoom = fminf(framing.zoom, 1.2f);
    }
    return framing;
}

static bool has_room(const Arena *arena, const Framing *framing) {
    const Spot eye = eye_of(framing);
    return sightline_is_clear(arena, eye, eye, ELBOW_ROOM_M);
}

static bool is_cramped(const Arena *arena, const Framing *framing) {
    const Spot eye = eye_of(framing);
    return !sightline_is_clear(arena, eye, eye, 3 * ELBOW_ROOM_M);
}

static bool sees(const Arena *arena, const Framing *framing, Spot tank, float margin_m) {
    tank.height_m += FOCUS_HEIGHT_M;
    return sightline_is_clear(arena, eye_of(framing), tank, margin_m);
}

static Spot star_of(const ShowCamera *show) {
    return (Spot){show->star.at, show->star_z_m};
}

// Whether smoke, other than the star's own, stands close before the lens.
static bool is_smothered(const ShowCamera *show, const Framing *framing) {
    const Spot eye = eye_of(framing);
    const Vec2 ahead = vec_mix(eye.at, show->star.at, 0.4f);
    for (int i = 0; i < COUNT(show->smokes.latest) && eye.height_m < 2 * SMOKE_M; i++) {
        const Smoke *smoke = &show->smokes.latest[i];
        if (smoke->left_s > 0 &&
            vec_distance(vec_nearest_on(eye.at, ahead, smoke->at), smoke->at) < SMOKE_M)
            return true;
    }
    return false;
}

// What a place is worth: the star first, then the foe, and no wall across the foreground.
static float merit(const ShowCamera *show, const Arena *arena, const Framing *framing) {
    if (!has_room(arena, framing))
        return -100;
    const Vec2 eye = eye_of(framing).at, side = vec_left(vec_from_angle(framing->heading_rad));
    const bool on_field = vec_upright_length(eye) < arena->size_m / 2;
    float merit = on_field ? 2 : 0;
    if (show->kind == SHOT_FIELD)
        return merit;
    merit += is_cramped(arena, framing) ? 0 : 5;
    merit += is_smothered(show, framing) ? 0 : 15;
    merit += sees(arena, framing, star_of(show), 0) ? 20 : 0;
    merit += sees(arena, framing, star_of(show), 2.5f) ? 2 : 0;
    merit +=
        show->kind != SHOT_CHASE && sees(arena, framing, (Spot){show->foe_at, show->foe_z_m}, 0)
            ? 4
            : 0;
    for (int way = -1; way <= 1; way += 2) {
        const Vec2 beside = vec_along(framing->focus, side, 0.35f * framing->back_m * (float)way);
        merit += sees(arena, framing, (Spot){vec_mix(eye, beside, 0.8f), framing->floor_m}, 0)
                     ? 1.5f
                     : 0;
    }
    return merit;
}

// Tries each side and height, the best liked first. Successive shots like opposite sides.
static void find_place(ShowCamera *show, const Arena *arena) {
    static const float swings_deg[][4] = {[SHOT_SHOULDER] = {11, 20, 4, 50},
                                          [SHOT_PAIR] = {48, 75, 25, 130},
                                          [SHOT_CHASE] = {150, 25, 70, 110},
                                          [SHOT_CRANE] = {20, 65, 110, 155},
                                          [SHOT_FIELD] = {20, 65, 110, 155}};
    static const float lifts[] = {1, 1.7f, 2.8f, 5, 12, 40};
    ShowCamera trial = *show;
    float most = -INFINITY;
    for (int height = 0; height < COUNT(lifts); height++)
        for (int side = 0; side < 2 * COUNT(swings_deg[0]); side++) {
            trial.lift = lifts[height];
            trial.swing_rad =
                RADIANS(swings_deg[trial.kind][side / 2]) * ((side + trial.cuts) % 2 ? -1.0f : 1);
            trial.framing = ideal(&trial, arena);
            const float worth =
                merit(&trial, arena, &trial.framing) - 1.6f * (float)height - 0.3f * (float)side;
            if (worth > most)
                *show = trial;
            most = fmaxf(most, worth);
        }
    show->blind_s = 0;
}

static void track(ShowCamera *show, const Snapshot *snapshot) {
    const PlayerId ids[] = {show->story.star, show->story.foe};
    for (int i = 0; i < COUNT(ids); i++) {
        const Player *player = ids[i] ? world_player(&snapshot->world, ids[i]) : NULL;
        show->wrecked[i] |= ids[i] && !(player && player_on_field(player));
        if (!player || show->wrecked[i])
            continue;
        const Pose pose = traffic_pose(snapshot, player);
        if (i == 0) {
            show->star = pose;
            show->star_z_m = traffic_z_m(snapshot, player);
        }
        if (i == 1 || !show->story.foe) {
            show->foe_at = pose.at;
            show->foe_z_m = traffic_z_m(snapshot, player);
        }
    }
}

static bool stands_still(const World *world) {
    return world->paused || world->round.over || world->round.prelude == PRELUDE_COUNTDOWN;
}

static ShotKind choose_kind(const ShowCamera *show, ShotKind last, const World *world) {
    const Story *story = &show->story;
    const bool calm = story->interest < STORY_URGENT;
    const float apart_m = vec_distance(show->star.at, show->foe_at);
    if (!story->star)
        return SHOT_FIELD;
    if (stands_still(world) || (calm && last != SHOT_CRANE && show->cuts % CRANE_EVERY == 0))
        return SHOT_CRANE;
    if (story->foe && apart_m < PAIR_M)
        return SHOT_PAIR;
    const bool duel = story->foe && arena_sees(world->arena, show->star.at, show->foe_at);
    return duel && !(story->runs && apart_m > 2 * PAIR_M) ? SHOT_SHOULDER : SHOT_CHASE;
}

static void cut(ShowCamera *show, const Snapshot *snapshot, Story story) {
    const ShotKind last = show->kind;
    const Player *foe = story.foe ? world_player(&snapshot->world, story.foe) : NULL;
    story.foe = foe && player_on_field(foe) ? story.foe : 0;
    *show = (ShowCamera){.story = story, .smokes = show->smokes, .cuts = show->cuts + 1};
    track(show, snapshot);
    show->kind = choose_kind(show, last, &snapshot->world);
    if (show->kind == SHOT_CHASE)
        show->story.foe = 0;
    find_place(show, snapshot->world.arena);
}

// Nobody cuts away from a missile that is about to strike, or from a fresh wreck.
static void review(ShowCamera *show, const Snapshot *snapshot) {
    const World *world = &snapshot->world;
    const bool wrecked = show->wrecked[0] || show->wrecked[1];
    if (wrecked ? show->wreck_s < WRECK_S : show->story.star && show->age_s < SHORTEST_SHOT_S)
        return;
    const float longest_s =
        show->kind == SHOT_CRANE && !stands_still(world) ? CRANE_S : LONGEST_SHOT_S;
    const bool spent = wrecked || show->age_s > longest_s;
    const Story best = story_find(world, spent ? show->story.star : 0);
    if (wrecked || !show->story.star) {
        if (best.star || show->story.star)
            cut(show, snapshot, best);
        return;
    }
    const Story now = story_of(world, world_player(world, show->story.star));
    const bool in_view =
        best.star == show->story.star || (best.star == show->story.foe && show->kind == SHOT_PAIR);
    const bool apart =
        show->kind == SHOT_PAIR && vec_distance(show->star.at, show->foe_at) > 1.4f * PAIR_M;
    if (in_view && best.interest >= STORY_URGENT && !world->paused &&
        show->age_s < 2 * LONGEST_SHOT_S)
        return;
    if (spent || apart || (!stands_still(world) && best.interest > 1.5f * now.interest + 0.3f))
        cut(show, snapshot, best);
}

static void glide(Framing *framing, Framing to, float elapsed_s) {
    const float quick = 1 - expf(-6 * elapsed_s), slow = 1 - expf(-1.2f * elapsed_s);
    const float most_rad = RADIANS(30) * elapsed_s;
    framing->focus = vec_mix(framing->focus, to.focus, quick);
    framing->heading_rad +=
        clamp_float(slow * angle_wrap(to.heading_rad - framing->heading_rad), -most_rad, most_rad);
    framing->back_m += slow * (to.back_m - framing->back_m);
    framing->height_m += slow * (to.height_m - framing->height_m);
    // Slowly, so that a jump is seen as one and not as the world falling away.
    framing->floor_m += slow * (to.floor_m - framing->floor_m);
    framing->zoom += slow * (to.zoom - framing->zoom);
}

// It rises over a wall that it is drifting into, and cuts if that is not enough.
static void keep_view(ShowCamera *show, const Arena *arena, float elapsed_s) {
    Framing wanted = ideal(show, arena);
    const bool has_star = show->kind != SHOT_FIELD;
    if (is_cramped(arena, &show->framing) ||
        (has_star && !sees(arena, &wanted, star_of(show), 2))) {
        wanted.height_m += fminf(wanted.back_m / 2, 20);
        wanted.focus = show->kind == SHOT_SHOULDER ? show->star.at : wanted.focus;
    }
    Framing held = show->framing;
    glide(&show->framing, wanted, elapsed_s);
    const bool stopped = !has_room(arena, &show->framing);
    if (stopped) { // a cut at once could be to the same place, and again in every frame
        held.height_m = fmaxf(held.height_m, show->framing.height_m);
        show->framing = held;
    }
    const bool blind = has_star && (!sees(arena, &show->framing, star_of(show), 0) ||
                                    is_smothered(show, &show->framing));
    show->blind_s = blind || stopped ? show->blind_s + elapsed_s : 0;
    if (show->blind_s > BLIND_S || !has_room(arena, &show->framing)) {
        show->cuts++;
        find_place(show, arena);
    }
}

void show_camera_note(ShowCamera *show, const Event *event) {
    Smokes *smokes = &show->smokes;
    if (event->kind == EVENT_KILL)
        smokes->latest[smokes->count++ % COUNT(smokes->latest)] = (Smoke){event->pose.at, SMOKE_S};
    show->warped |= event->kind == EVENT_TELEPORT && event->player.id == show->story.star;
}

void show_camera_advance(ShowCamera *show, const Snapshot *snapshot, float elapsed_s) {
    if (show->kind == SHOT_NONE)
        cut(show, snapshot, story_find(&snapshot->world, 0));
    const Vec2 before = show->star.at;
    track(show, snapshot);
    for (int i = 0; i < COUNT(show->smokes.latest); i++)
        show->smokes.latest[i].left_s -= elapsed_s;
    show->age_s += elapsed_s;
    show->wreck_s += show->wrecked[0] || show->wrecked[1] ? elapsed_s : 0;
    show->review_s -= elapsed_s;
    const Player *star = world_player(&snapshot->world, show->story.star);
    if (show->warped && star && player_on_field(star)) {
        cut(show, snapshot, story_of(&snapshot->world, star));
    } else if (vec_distance(before, show->star.at) > PAIR_M) { // as when a round starts afresh
        cut(show, snapshot, story_find(&snapshot->world, 0));
    } else if (show->review_s <= 0) {
        review(show, snapshot);
        show->review_s = REVIEW_S;
    }
    keep_view(show, snapshot->world.arena, elapsed_s);
}

void show_camera_place(const ShowCamera *show, float across, Camera *camera) {
    const Framing *framing = &show->framing;
    if (show->kind == SHOT_NONE)
        return;
    camera->fov_rad = 2 * atanf(tanf(camera->fov_rad / 2) / framing->zoom);
    const float half_width =
        tanf(camera->fov_rad / 2) * (float)camera->width_px / (float)camera->height_px;
    camera->pose =
        (Pose){eye_of(framing).at, angle_wrap(framing->heading_rad + atanf(across * half_width))};
    camera->height_m = eye_of(framing).height_m;
    camera->pitch_rad =
        0.03f * camera->fov_rad - atan2f(framing->height_m - FOCUS_HEIGHT_M, framing->back_m);
}
