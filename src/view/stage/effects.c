#include "view/stage/effects.h"

#include "view/stage/explosion.h"
#include "view/stage/field.h"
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
};

static EffectKind kind_of(const Event *event) {
    const bool field = event->surface == SURFACE_FIELD;
    switch (event->kind) {
    case EVENT_FIRE:
        return EFFECT_MUZZLE;
    case EVENT_SPAWN:
        return EFFECT_SPAWN;
    case EVENT_KILL:
        return EFFECT_WRECK;
    case EVENT_MINE_BLAST:
        return EFFECT_BLAST;
    case EVENT_IMPACT:
        return field ? EFFECT_FLARE : EFFECT_IMPACT;
    case EVENT_BUMP:
        return field ? EFFECT_RIPPLE : EFFECT_DUST;
    default:
        return EFFECT_NONE;
    }
}

static double end_s(const Effect *effect) {
    return effect->kind == EFFECT_NONE ? -INFINITY : effect->born_s + kinds[effect->kind].life_s;
}

void effects_note(Effects *effects, const Event *event, double time_s) {
    const EffectKind kind = kind_of(event);
    if (kind == EFFECT_NONE)
        return;
    Effect *slot = &effects->list[0];
    for (int i = 1; i < EFFECTS_MAX && end_s(slot) > time_s; i++)
        if (end_s(&effects->list[i]) < end_s(slot))
            slot = &effects->list[i];
    *slot = (Effect){.kind = kind,
                     .born_s = time_s,
                     .seed = {random_next(&effects->random)},
                     .pose = event->pose,
                     .player = event->player.id,
                     .team = event->player.team,
                     .tank = event->tank,
                     .radius_m = clamp_float((float)event->number, 4, 50)};
}

// Negative once it is over.
static float age_of_s(const Effect *effect, const Painter *painter) {
    return painter->time_s < end_s(effect) ? (float)(painter->time_s - effect->born_s) : -1;
}

void effects_light(const Effects *effects, Painter *painter) {
    for (int i = 0; i < EFFECTS_MAX; i++) {
        const Effect *effect = &effects->list[i];
        const float age_s = age_of_s(effect, painter), lamp_s = kinds[effect->kind].lamp_s;
        if (age_s < 0 || age_s >= lamp_s)
            continue;
        const float ahead_m = effect->kind == EFFECT_MUZZLE ? TANK_MUZZLE_M + 1 : 1;
        const Frame frame = frame_at(effect->pose, 0);
        painter_lamp(painter, (Lamp){frame_point(&frame, ahead_m, 0, 3.5f),
                                     colour_scale((Colour){1.5f, 0.85f, 0.25f}, 1 - age_s / lamp_s),
                                     kinds[effect->kind].lamp_m});
    }
}

// The flash stays on the gun as the tank drives on, and the smoke stays behind.
static void paint_muzzle(Painter *painter, const Effect *effect, float age_s,
                         const Snapshot *snapshot) {
    const Player *player = world_player(&snapshot->world, effect->player);
    const Frame gun = frame_at(
        player && player->alive ? traffic_pose(snapshot, player) : effect->pose, MISSILE_HEIGHT_M);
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
                    (Finish){.colour = colour_of(PALETTE_GOLD), .glow = 1});
        paint_spike(painter, back, COUNT(back), frame_point(&gun, TANK_MUZZLE_M - 0.6f, 0, 0),
                    (Finish){.colour = colour_of(PALETTE_IVORY), .glow = 1});
        paint_glow(painter, at, 1.6f, colour_light(colour_of(PALETTE_EMBER), flash));
        paint_star(painter, at, 0.9f + 0.9f * flash, 0.3f,
                   colour_light(colour_of(PALETTE_GOLD), flash));
    }
    if (effect->player != painter->scene->camera.inside) {
        const float smoke_s = kinds[EFFECT_MUZZLE].life_s - FLASH_S;
        const Frame fired = frame_at(effect->pose, MISSILE_HEIGHT_M);
        paint_dust_cloud(painter, effect->seed, frame_point(&fired, TANK_MUZZLE_M + 1.5f, 0, 0),
                         1.3f, fmaxf(age_s - FLASH_S, 0) / smoke_s);
    }
}

static void paint_spawn(Painter *painter, const Effect *effect, float age) {
    enum { RINGS = 3 };
    const Colour team = colour_of(palette_team(effect->team));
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
    const Frame surface = frame_at(effect->pose, MISSILE_HEIGHT_M);
    switch (effect->kind) {
    case EFFECT_NONE:
        break;
    case EFFECT_MUZZLE:
        paint_muzzle(painter, effect, age_s, snapshot);
        break;
    case EFFECT_SPAWN:
        paint_spawn(painter, effect, age);
        break;
    case EFFECT_IMPACT:
        paint_impact(painter, effect->seed, frame_point(&surface, 0.6f, 0, 0), age_s);
        break;
    case EFFECT_DUST:
        paint_dust_cloud(painter, effect->seed, v3_above(effect->pose.at, 0.5f), 1, age);
        break;
    case EFFECT_FLARE:
        paint_flare(painter, &snapshot->game.arena, effect->pose, age, 22);
        paint_glow(painter, surface.origin, 7, colour_light(colour_of(PALETTE_FIELD), 1 - age));
        break;
    case EFFECT_RIPPLE:
        paint_flare(painter, &snapshot->game.arena, effect->pose, age, 7);
        break;
    case EFFECT_BLAST:
        paint_blast(painter, effect, age_s);
        break;
    case EFFECT_WRECK:
        paint_wreck(painter, effect, age_s);
        break;
    }
}

void paint_effects(Painter *painter, const Effects *effects, const Snapshot *snapshot) {
    for (int i = 0; i < EFFECTS_MAX; i++) {
        const Effect *effect = &effects->list[i];
        const float age_s = age_of_s(effect, painter);
        if (age_s >= 0 &&
            painter_size_px(painter, v3_above(effect->pose.at, 0), kinds[effect->kind].reach_m) > 5)
            paint_effect(painter, effect, age_s, snapshot);
    }
}
