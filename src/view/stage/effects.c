#include "view/stage/effects.h"

#include "view/stage/explosion.h"
#include "view/stage/field.h"
#include "view/stage/flashes.h"
#include "view/stage/livery.h"
#include "view/stage/shapes.h"
#include "view/stage/tanks.h"
#include "view/stage/traffic.h"

#define FLASH_S 0.16f

static const struct {
    float life_s;
    float reach_m;        // how far from its place anything of it is drawn
    float lamp_m, lamp_s; // how far and how long it gives light
} kinds[] = {
    [EFFECT_NONE] = {0, 0, 0, 0},
    [EFFECT_MUZZLE] = {0.7f, 14, 16, FLASH_S},
    [EFFECT_SPAWN] = {1.1f, 30, 0, 0},
    [EFFECT_IMPACT] = {1.2f, 14, 18, 0.3f},
    [EFFECT_DUST] = {0.7f, 6, 0, 0},
    [EFFECT_FLARE] = {0.9f, 30, 0, 0},
    [EFFECT_RIPPLE] = {0.7f, 10, 0, 0},
    [EFFECT_BLAST] = {SCORCH_S, 60, 50, 0.9f},
    [EFFECT_WRECK] = {SCORCH_S, 50, 46, 1.3f},
    [EFFECT_JUMP] = {0.45f, 20, 0, 0},
    [EFFECT_LAND] = {0.7f, 22, 0, 0},
    [EFFECT_WARP] = {0.55f, 22, 0, 0},
    [EFFECT_SHOT_WARP] = {0.4f, 12, 0, 0},
    [EFFECT_GAIN] = {0.6f, 30, 0, 0},
    [EFFECT_PARRY] = {0.5f, 30, 0, 0},
};

static EffectKind kind_of(const Event *event) {
    const bool field = event->surface == SURFACE_FIELD;
    switch (event->kind) {
    case EVENT_FIRE:
        return event->pickup == PICKUP_SHOCK ? EFFECT_NONE : EFFECT_MUZZLE;
    case EVENT_SPAWN:
        return EFFECT_SPAWN;
    case EVENT_KILL:
        return EFFECT_WRECK;
    case EVENT_MINE_BLAST:
        return EFFECT_BLAST;
    case EVENT_IMPACT:
        if (event->surface == SURFACE_TELEPORTER)
            return EFFECT_SHOT_WARP;
        return field ? EFFECT_FLARE : EFFECT_IMPACT;
    case EVENT_BUMP:
        return field ? EFFECT_RIPPLE : EFFECT_DUST;
    case EVENT_JUMP:
        return EFFECT_JUMP;
    case EVENT_LAND:
        return EFFECT_LAND;
    case EVENT_TELEPORT:
        return EFFECT_WARP;
    case EVENT_PICKUP:
    case EVENT_RABBIT:
        return EFFECT_GAIN;
    case EVENT_PARRY:
        return EFFECT_PARRY;
    default:
        return EFFECT_NONE;
    }
}

static double end_s(const Effect *effect) {
    return effect->kind == EFFECT_NONE ? -INFINITY : effect->born_s + kinds[effect->kind].life_s;
}

// The further off and the older, the less it is missed.
static float staleness(const Effect *effect, Vec2 eye, double time_s) {
    return (vec_distance(effect->pose.at, eye) + 10) * ((float)(time_s - effect->born_s) + 1);
}

static Effect *least_missed(Effects *effects, double time_s) {
    Effect *slot = effects->list;
    double most = -INFINITY;
    for (Effect *effect = slot; effect < effects->list + EFFECTS_MAX; effect++) {
        if (end_s(effect) <= time_s)
            return effect;
        const double spare =
            effects->crowded ? staleness(effect, effects->eye, time_s) : -end_s(effect);
        if (spare > most) {
            slot = effect;
            most = spare;
        }
    }
    return slot;
}

static Effect *add_effect(Effects *effects, EffectKind kind, const Event *event, double time_s) {
    Effect *slot = least_missed(effects, time_s);
    *slot = (Effect){.kind = kind,
                     .born_s = time_s,
                     .seed = {random_next(&effects->random)},
                     .pose = event->pose,
                     .z_m = event->z_m,
                     .player = event->player.id,
                     .origin = event->player.origin,
                     .team = event->player.team,
                     .tank = event->tank,
                     .pickup = event->pickup,
                     .radius_m = clamp_float((float)event->number, 4, 50)};
    return slot;
}

void effects_note(Effects *effects, const Event *event, double time_s) {
    const EffectKind kind = kind_of(event);
    beams_note(&effects->beams, event, time_s);
    if (kind != EFFECT_NONE)
        add_effect(effects, kind, event, time_s);
    if (kind == EFFECT_WARP || kind == EFFECT_SHOT_WARP) {
        Effect *entry = add_effect(effects, kind, event, time_s);
        entry->pose.at = event->from;
        entry->player = 0;
    }
}

// Negative once it is over.
static float age_of_s(const Effect *effect, const Painter *painter) {
    return painter->time_s < end_s(effect) ? (float)(painter->time_s - effect->born_s) : -1;
}

void effects_follow(Effects *effects, Painter *painter, const Snapshot *snapshot) {
    effects->crowded = painter->crowded;
    effects->eye = v3_ground(painter->lens.eye);
    beams_follow(&effects->beams, snapshot, painter->time_s);
    for (int i = 0; i < EFFECTS_MAX; i++) {
        const Effect *effect = &effects->list[i];
        const float age_s = age_of_s(effect, painter), lamp_s = kinds[effect->kind].lamp_s;
        if (age_s < 0 || age_s >= lamp_s)
            continue;
        const float ahead_m = effect->kind == EFFECT_MUZZLE ? TANK_MUZZLE_M + 1 : 1;
        const Frame frame = frame_at(effect->pose, effect->z_m);
        painter_lamp(painter, (Lamp){frame_point(&frame, ahead_m, 0, 3.5f),
                                     colour_scale((Colour){1.5f, 0.85f, 0.25f}, 1 - age_s / lamp_s),
                                     kinds[effect->kind].lamp_m});
    }
}

// Where the effect's tank is by now, or else where it was.
static Frame tank_now(const Effect *effect, const Snapshot *snapshot) {
    const Player *player = world_player(&snapshot->world, effect->player);
    if (!player || !player->alive)
        return frame_at(effect->pose, effect->z_m);
    return frame_at(traffic_pose(snapshot, player), traffic_z_m(snapshot, player));
}

// The flash stays on the gun as the tank drives on, and the smoke stays behind.
static void paint_muzzle(Painter *painter, const Effect *effect, float age_s,
                         const Snapshot *snapshot) {
    const Frame gun = frame_moved(tank_now(effect, snapshot), 0, 0, MISSILE_HEIGHT_M);
    const Colour fire = colour_of(effect->pickup ? pickups[effect->pickup].colour : PALETTE_GOLD);
    const float flash = 1 - age_s / FLASH_S;
    if (effect->player == painter->scene->camera.riding)
        return;
    if (flash > 0) {
        const vec3s at = frame_point(&gun, TANK_MUZZLE_M + 0.8f, 0, 0);
        vec3s ring[5];
        shape_ring(frame_point(&gun, TANK_MUZZLE_M + 0.9f, 0, 0),
                   glms_vec3_scale(gun.left, 0.55f * flash), glms_vec3_scale(gun.up, 0.55f * flash),
                   COUNT(ring), ring);
        const vec3s back[] = {ring[4], ring[3], ring[2], ring[1], ring[0]};
        paint_spike(painter, ring, COUNT(ring), frame_point(&gun, TANK_MUZZLE_M + 4.5f, 0, 0),
                    (Finish){.colour = fire, .glow = 1});
        paint_spike(painter, back, COUNT(back), frame_point(&gun, TANK_MUZZLE_M - 0.6f, 0, 0),
                    (Finish){.colour = colour_of(PALETTE_IVORY), .glow = 1});
        paint_glow(painter, at, 1.6f, colour_light(colour_of(PALETTE_EMBER), flash));
        paint_star(painter, at, 0.9f + 0.9f * flash, 0.3f, colour_light(fire, flash));
    }
    if (effect->player != painter->scene->camera.inside) {
        const float smoke_s = kinds[EFFECT_MUZZLE].life_s - FLASH_S;
        const Frame fired = frame_at(effect->pose, effect->z_m + MISSILE_HEIGHT_M);
        paint_dust_cloud(painter, effect->seed, frame_point(&fired, TANK_MUZZLE_M + 1.5f, 0, 0),
                         1.3f, fmaxf(age_s - FLASH_S, 0) / smoke_s);
    }
}

static void paint_spawn(Painter *painter, const Effect *effect, Colour team, float age) {
    enum { RINGS = 3 };
    const Vec2 at = effect->pose.at;
    paint_ripple(painter, v3_above(at, 0.1f), 4 + 14 * sqrtf(age), 3, colour_light(team, 1 - age));
    if (effect->player == painter->scene->camera.inside)
        return;
    paint_streak(painter, v3_above(at, 0), v3_above(at, 45), 4.5f * (1 - age),
                 colour_light(colour_mix(colour_of(PALETTE_IVORY), team, sqrtf(age)), 1 - age));
    for (int i = 1; i <= RINGS; i++)
        paint_ripple(painter, v3_above(at, 4 * age * (float)i), 5.5f - 2 * age, 1,
                     colour_light(team, 1 - age));
}

static void paint_effect(Painter *painter, const Effect *effect, float age_s,
                         const Snapshot *snapshot) {
    const float age = age_s / kinds[effect->kind].life_s;
    const Arena *arena = &snapshot->game.arena;
    const uint32_t livery = livery_colour(&snapshot->rules, effect->team, effect->origin);
    const Frame surface = frame_at(effect->pose, effect->z_m + MISSILE_HEIGHT_M);
    switch (effect->kind) {
    case EFFECT_NONE:
        break;
    case EFFECT_MUZZLE:
        paint_muzzle(painter, effect, age_s, snapshot);
        break;
    case EFFECT_SPAWN:
        paint_spawn(painter, effect, colour_of(livery), age);
        break;
    case EFFECT_IMPACT:
        paint_impact(painter, effect->seed, frame_point(&surface, 0.6f, 0, 0), age_s);
        break;
    case EFFECT_DUST:
        paint_dust_cloud(painter, effect->seed, v3_above(effect->pose.at, effect->z_m + 0.5f), 1,
                         age);
        break;
    case EFFECT_FLARE:
        paint_flare(painter, arena, effect->pose, age, 22);
        paint_glow(painter, surface.origin, 7, colour_light(colour_of(PALETTE_FIELD), 1 - age));
        break;
    case EFFECT_RIPPLE:
        paint_flare(painter, arena, effect->pose, age, 7);
        break;
    case EFFECT_BLAST:
        paint_blast(painter, effect, arena, age_s);
        break;
    case EFFECT_WRECK:
        paint_wreck(painter, effect, arena, tank_paint(livery), age_s);
        break;
    case EFFECT_JUMP:
    case EFFECT_LAND:
        paint_thump(painter, effect, age);
        break;
    case EFFECT_WARP:
    case EFFECT_SHOT_WARP:
        paint_warp(painter, effect, age);
        break;
    case EFFECT_GAIN:
        paint_gain(painter, effect, tank_now(effect, snapshot).origin, age);
        break;
    case EFFECT_PARRY:
        paint_parry(painter, effect, tank_now(effect, snapshot).origin, age);
        break;
    }
}

// The few that would be missed most are whole. Of the others, only the explosions are drawn.
static void paint_melee(Painter *painter, const Effects *effects, const Snapshot *snapshot,
                        Visible *visible, int count) {
    enum { WRECKS = 2, OTHERS = 4, BURSTS = 30 };
    int wrecks = 0, others = 0, bursts = 0;
    visible_sort(visible, count);
    for (const Visible *one = visible; one < visible + count; one++) {
        const Effect *effect = &effects->list[one->index];
        const bool explodes = effect->kind == EFFECT_WRECK || effect->kind == EFFECT_BLAST;
        const float age_s = age_of_s(effect, painter);
        if (effect->kind == EFFECT_SPAWN && effect->player != painter->scene->camera.inside)
            continue; // so many would dazzle, and a new tank shines by itself
        if (explodes ? wrecks++ < WRECKS : others++ < OTHERS)
            paint_effect(painter, effect, age_s, snapshot);
        else if (explodes && bursts < BURSTS)
            bursts += paint_burst(painter, effect, age_s);
    }
}

void paint_effects(Painter *painter, const Effects *effects, const Snapshot *snapshot) {
    Visible visible[EFFECTS_MAX];
    int count = 0;
    paint_beams(painter, &effects->beams);
    for (int i = 0; i < EFFECTS_MAX; i++) {
        const Effect *effect = &effects->list[i];
        const float age_s = age_of_s(effect, painter);
        const float reach_m = kinds[effect->kind].reach_m / (painter->crowded ? 3.0f : 1);
        if (age_s < 0 ||
            painter_size_px(painter, v3_above(effect->pose.at, effect->z_m), reach_m) <= 5)
            continue;
        if (painter->crowded)
            visible[count++] = (Visible){i, staleness(effect, effects->eye, painter->time_s)};
        else
            paint_effect(painter, effect, age_s, snapshot);
    }
    paint_melee(painter, effects, snapshot, visible, count);
}
