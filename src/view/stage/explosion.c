#include "view/stage/explosion.h"

#include "view/stage/shadows.h"
#include "view/stage/shapes.h"
#include "view/stage/stain.h"
#include "view/stage/tanks.h"

#define GRAVITY_MPS2 17.0f
#define FIRE_S 2.3f
#define BURST_S 1.0f
#define DEBRIS_S 7.0f
#define SMOKE_S 6.0f

// A destroyed tank, as it looks at one moment.
typedef struct {
    const Effect *effect;
    const Arena *arena;
    Colour paint;
    Detail detail;
    float age_s;
} Wreck;

// A direction between two angles above the ground.
static vec3s scatter(Random *random, float low_deg, float high_deg) {
    const float heading_rad = random_between(random, -PI, PI);
    return v3_from_angles(heading_rad, RADIANS(random_between(random, low_deg, high_deg)));
}

// Swells fast and dwindles slowly, as `age` runs from 0 to 1.
static float swell(float age) {
    return age <= 0 || age >= 1 ? 0 : (1 - expf(-14 * age)) * (1 - age * age * age);
}

// A lot in the distance look no better than a few.
static int how_many(const Painter *painter, vec3s at, float radius_m, int most) {
    return clamp_int((int)(radius_m / painter_pixel_m(painter, at) / 3), 2, most);
}

static void paint_puff(Painter *painter, vec3s at, float radius_m, float turn_rad, Finish finish) {
    const Frame upright = frame_at((Pose){v3_ground(at), turn_rad}, at.z);
    const Frame frame = frame_scaled(frame_turned(upright, upright.left, turn_rad), radius_m);
    paint_ball(painter, &frame, finish);
}

void paint_dust_cloud(Painter *painter, Random seed, vec3s at, float radius_m, float age) {
    const Finish dust = {.colour = colour_mix(painter->dust, colour_of(PALETTE_IVORY), 0.55f),
                         .glow = 0.7f};
    for (int i = how_many(painter, at, radius_m, 4); i > 0; i--) {
        const vec3s puff = v3_along(at, scatter(&seed, 0, 70), radius_m * 1.3f * sqrtf(age));
        paint_puff(painter, puff, radius_m * 0.5f * swell(age) * (1 - age), (float)i + age, dust);
    }
}

// Balls of fire that cool to smoke as they rise, the outer ones first.
static void paint_fireball(Painter *painter, Random seed, vec3s at, float radius_m, float age) {
    static const uint32_t heat[] = {0xfff8d0, 0xffcf45, 0xff9426, 0xf2572a,
                                    0x9c3440, 0x574660, 0x5e5474, 0x6f6484};
    if (age >= 1)
        return;
    const int count = how_many(painter, at, radius_m, radius_m > 3 ? 14 : 5);
    for (int i = 0; i < count; i++) {
        const float out = i == 0 ? 0 : random_between(&seed, 0.45f, 1);
        const float own_age = age * (1 + 0.5f * out);
        vec3s puff = v3_along(at, scatter(&seed, -5, 85), radius_m * out * (1 - expf(-16 * age)));
        puff.z += radius_m * age * (1.7f - out);
        const float cooled = own_age * (0.6f + 0.6f * out) + 0.1f * out;
        const Finish finish = {.colour = colour_ramp(heat, COUNT(heat), cooled),
                               .glow = clamp_float(1.9f - 3 * cooled, 0, 1),
                               .heart = clamp_float(1.6f - 2.4f * cooled, 0, 0.8f)};
        paint_puff(painter, puff, radius_m * (0.68f - 0.38f * out) * swell(own_age), (float)i + age,
                   finish);
    }
    const float glare = 1 - 2.5f * age;
    if (glare > 0)
        paint_glow(painter, v3_along(at, painter->lens.ahead, -radius_m), radius_m * 1.8f,
                   colour_pack(colour_scale(colour_of(PALETTE_EMBER), glare * 0.7f), 0));
}

static void paint_flash(Painter *painter, vec3s at, float radius_m, float age_s) {
    const float left = 1 - age_s / 0.18f;
    if (left > 0)
        paint_star(painter, at, radius_m * (2 - left), 0.2f,
                   colour_light(colour_of(PALETTE_IVORY), left));
}

static vec3s flown(vec3s from, vec3s velocity_mps, float time_s) {
    vec3s at = v3_along(from, velocity_mps, time_s);
    at.z -= GRAVITY_MPS2 * time_s * time_s / 2;
    return at;
}

static void paint_sparks(Painter *painter, Random seed, vec3s at, float speed_mps, float age_s) {
    const float left = 1 - age_s / (speed_mps / 24);
    for (int i = how_many(painter, at, speed_mps / 6, (int)speed_mps * 2 / 3); i > 0 && left > 0;
         i--) {
        const vec3s direction = scatter(&seed, 5, 80);
        const vec3s velocity_mps =
            glms_vec3_scale(direction, speed_mps * random_between(&seed, 0.5f, 1));
        paint_streak(painter, flown(at, velocity_mps, age_s),
                     flown(at, velocity_mps, fmaxf(age_s - 0.14f, 0)), 0.14f,
                     colour_veil(colour_of(0xffeb9a), fminf(3 * left, 1)));
    }
}

void paint_impact(Painter *painter, Random seed, vec3s at, float age_s) {
    paint_fireball(painter, seed, at, 2.2f, age_s / 1.1f);
    paint_sparks(painter, seed, at, 15, age_s);
    paint_flash(painter, at, 3, age_s);
}

static void paint_aftermath(Painter *painter, const Arena *arena, vec3s at, float radius_m,
                            float age_s) {
    const float fresh = fminf(fminf(5 * age_s, (SCORCH_S - age_s) / 8), 1);
    paint_stain(painter, arena, at, radius_m, colour_veil(colour_of(0x221626), 0.85f * fresh));
    if (age_s < 1.2f)
        paint_stain(painter, arena, at, 2 * radius_m,
                    colour_light(colour_of(PALETTE_GOLD), 0.7f * (1 - age_s / 1.2f)));
}

static void paint_shock(Painter *painter, vec3s at, float radius_m, float age) {
    if (age < 1)
        paint_ripple(painter, v3_along(at, GLMS_ZUP, 0.3f),
                     1 + (radius_m - 1) * (1 - (1 - age) * (1 - age)), 4,
                     colour_light(colour_of(PALETTE_IVORY), 0.8f * (1 - age * age)));
}

// A column that leans with the wind, from a fire that slowly dies.
static void paint_smoke(Painter *painter, Random seed, vec3s at, float age_s) {
    enum { PUFFS = 14 };
    static const uint32_t heat[] = {0xffb030, 0x77404a, 0x463c58, 0x5d5273, 0x7a6c88, 0x8f8098};
    const float rise_s = 2.8f;
    const int every = painter_pixel_m(painter, at) > 0.3f ? 3 : 1;
    for (int i = 0; i < PUFFS; i++) {
        const float late = (float)i / PUFFS;
        const float age = (age_s - 0.7f - late * (SMOKE_S - rise_s)) / rise_s;
        const vec3s drift =
            glms_vec3_add(glms_vec3_scale(scatter(&seed, 0, 30), 1.8f), (vec3s){{3, -3.5f, 15}});
        if (age <= 0 || age >= 1 || i % every)
            continue;
        paint_puff(
            painter, v3_along(v3_along(at, GLMS_ZUP, 1.5f), drift, age),
            (1 + 2.2f * age) * (1 - late / 2) * swell(age), (float)i + age,
            (Finish){.colour = colour_ramp(heat, COUNT(heat), age), .glow = fmaxf(1 - 5 * age, 0)});
    }
}

// How long a thing that rises so fast takes to come down so far.
static float fall_s(float rise_mps, float fall_m) {
    return (rise_mps + sqrtf(rise_mps * rise_mps + 2 * GRAVITY_MPS2 * fmaxf(fall_m, 0))) /
           GRAVITY_MPS2;
}

// Where a thrown thing is, and how it has turned: it bounces once, and then lies still.
static Frame thrown(Random *random, const Wreck *wreck, Frame start, float speed_mps) {
    const vec3s direction = scatter(random, 48, 80);
    const vec3s first_mps =
        glms_vec3_scale(direction, speed_mps * random_between(random, 0.75f, 1.1f));
    const vec3s axis = scatter(random, -40, 40);
    const float spin_rad_per_s = speed_mps * random_between(random, 0.15f, 0.35f);
    const float age_s = wreck->age_s, z_m = wreck->effect->z_m;
    // About where it ends, which may be on the roof that the tank was on, or far below.
    const Vec2 rest =
        vec_along(v3_ground(start.origin), v3_ground(first_mps), 1.25f * fall_s(first_mps.z, 0));
    const float floor_m = z_m > 0 ? arena_floor_m(wreck->arena, rest, 0, z_m) : 0;
    const float flight_s = fall_s(first_mps.z, start.origin.z - 0.5f - floor_m);
    const float landing_mps = GRAVITY_MPS2 * flight_s - first_mps.z;
    const vec3s second_mps = {{first_mps.x * 0.4f, first_mps.y * 0.4f, landing_mps * 0.3f}};
    const float first_s = fminf(age_s, flight_s);
    const float second_s = fminf(age_s - first_s, 2 * second_mps.z / GRAVITY_MPS2);
    start.origin = flown(flown(start.origin, first_mps, first_s), second_mps, second_s);
    return frame_turned(start, axis, spin_rad_per_s * (first_s + second_s / 2));
}

static void paint_debris(Painter *painter, const Wreck *wreck, Random *random, const Piece *piece,
                         float side) {
    const Effect *effect = wreck->effect;
    const float age_s = wreck->age_s;
    const bool hull = piece == tank_models[effect->tank].pieces;
    const vec3s centre = {{(piece->low.back + piece->low.front) / 2, side * piece->y,
                           fmaxf(piece->low.z, (piece->low.z + piece->high.z) / 2)}};
    const Frame start =
        frame_moved(frame_at(effect->pose, effect->z_m), centre.x, centre.y, centre.z);
    const float speed_mps = hull ? 3.0f : piece->form == FORM_TRACK ? 13.0f : 22.0f;
    const Frame flying = frame_scaled(thrown(random, wreck, start, speed_mps),
                                      fminf(DEBRIS_S - age_s, hull ? 1 : 0.75f));
    const Frame frame = frame_moved(flying, -centre.x, -centre.y, -centre.z);
    Finish finish = tank_finish(piece->coat, wreck->paint);
    finish.colour =
        colour_mix(finish.colour, colour_of(0x352c40), fminf(age_s / (hull ? 1.5f : 5), 0.8f));
    vec3s rings[2 * PIECE_MAX_CORNERS];
    const int count = piece_rings(piece, &frame, side, wreck->detail, rings);
    paint_solid(painter, rings, rings + count, count, finish);
    if (wreck->detail >= DETAIL_MIDDLE && piece->detail <= DETAIL_FAR)
        paint_shadow(painter, rings, 2 * count);
}

// The driver is thrown clear, and floats down under a parachute.
static void paint_man(Painter *painter, const Wreck *wreck) {
    const float age_s = wreck->age_s;
    const float open_s = 1.1f, floating_s = fmaxf(age_s - open_s, 0);
    const Frame tank = frame_at(wreck->effect->pose, wreck->effect->z_m);
    vec3s at = flown(frame_point(&tank, 0, 0, 3), v3_along((vec3s){{0, 0, 18}}, tank.left, 8),
                     fminf(age_s, open_s));
    at = v3_along(at, v3_along((vec3s){{0, 0, -2.2f}}, tank.left, 1), floating_s);
    const float swing_rad = age_s < open_s ? 2 * PI * age_s / open_s : 0.25f * sinf(3 * floating_s);
    Frame man = frame_at((Pose){v3_ground(at), vec_angle(v3_ground(painter->lens.ahead))}, at.z);
    man = frame_scaled(frame_turned(man, man.ahead, swing_rad), 1.25f * fminf(DEBRIS_S - age_s, 1));
    const Finish suit = {.colour = colour_of(PALETTE_IVORY), .glow = 0.5f};
    const Finish team = tank_finish(COAT_TEAM, wreck->paint);
    const float flail = 0.25f * sinf(16 * age_s);
    paint_rod(painter, frame_point(&man, 0, 0, -0.1f), frame_point(&man, 0, 0, 0.7f), 0.3f, suit);
    for (int i = 0; i < 2; i++) {
        const float side = i ? 1 : -1;
        paint_rod(painter, frame_point(&man, 0, side * 0.2f, 0.55f),
                  frame_point(&man, 0, side * 0.8f, 1 + side * flail), 0.11f, suit);
        paint_rod(painter, frame_point(&man, 0, side * 0.13f, 0),
                  frame_point(&man, side * flail, side * 0.45f, -0.9f), 0.14f, suit);
    }
    paint_puff(painter, frame_point(&man, 0, 0, 0.98f), 0.28f * glms_vec3_norm(man.up), 0, team);
    if (floating_s == 0)
        return;
    const float spread = fminf(4 * floating_s, 1);
    vec3s rim[8], shoulder[8];
    shape_ring(frame_point(&man, 0, 0, 2.9f), glms_vec3_scale(man.ahead, 1.9f * spread),
               glms_vec3_scale(man.left, 1.9f * spread), 8, rim);
    shape_ring(frame_point(&man, 0, 0, 3.8f), glms_vec3_scale(man.ahead, 1.2f * spread),
               glms_vec3_scale(man.left, 1.2f * spread), 8, shoulder);
    paint_solid(painter, rim, shoulder, 8, team);
    paint_spike(painter, shoulder, 8, frame_point(&man, 0, 0, 4.2f), suit);
    for (int i = 0; i < 8; i += 2)
        paint_streak(painter, rim[i], frame_point(&man, 0, 0, 0.5f), 0.03f,
                     colour_veil(suit.colour, 0.9f));
}

static vec3s floor_under(const Effect *effect, const Arena *arena) {
    const Tank tank = {.pose = effect->pose, .z_m = effect->z_m};
    return v3_above(effect->pose.at, tank_floor_m(&tank, arena));
}

void paint_wreck(Painter *painter, const Effect *effect, const Arena *arena, Colour paint,
                 float age_s) {
    const vec3s at = v3_above(effect->pose.at, effect->z_m + 2), floor = floor_under(effect, arena);
    paint_aftermath(painter, arena, floor, 8, age_s);
    if (age_s >= DEBRIS_S)
        return;
    const TankModel *model = &tank_models[effect->tank];
    const Detail detail = tank_detail(TANK_RADIUS_M / painter_pixel_m(painter, at) * 0.7f);
    const Wreck wreck = {effect, arena, paint, detail, age_s};
    Random random = effect->seed;
    for (int i = 0; i < model->piece_count && model->pieces[i].detail <= detail; i++) {
        paint_debris(painter, &wreck, &random, &model->pieces[i], 1);
        if (model->pieces[i].y != 0)
            paint_debris(painter, &wreck, &random, &model->pieces[i], -1);
    }
    if (painter->options.show_man && detail >= DETAIL_FAR)
        paint_man(painter, &wreck);
    paint_smoke(painter, effect->seed, floor, age_s);
    paint_shock(painter, v3_above(effect->pose.at, effect->z_m), 22, age_s / 0.6f);
    paint_fireball(painter, effect->seed, at, 6, age_s / FIRE_S);
    paint_sparks(painter, effect->seed, at, 32, age_s);
    paint_flash(painter, at, 11, age_s);
}

bool paint_burst(Painter *painter, const Effect *effect, float age_s) {
    static const uint32_t heat[] = {0xfff8d0, 0xffcf45, 0xff9426, 0xf2572a, 0x9c3440};
    const float age = age_s / BURST_S;
    if (age >= 1)
        return false;
    paint_puff(painter, v3_above(effect->pose.at, effect->z_m + 2 + 4 * age), 4.5f * swell(age),
               age_s,
               (Finish){.colour = colour_ramp(heat, COUNT(heat), age), .glow = 1, .heart = 0.8f});
    return true;
}

void paint_blast(Painter *painter, const Effect *effect, const Arena *arena, float age_s) {
    const vec3s floor = floor_under(effect, arena), at = v3_along(floor, GLMS_ZUP, 0.5f);
    const float radius_m = effect->radius_m, age = age_s / 1.5f;
    paint_aftermath(painter, arena, floor, 3 + radius_m / 3, age_s);
    if (age_s >= FIRE_S)
        return;
    vec3s ring[12];
    const float out_m = radius_m * 0.85f * (1 - expf(-6 * age));
    shape_ring(at, (vec3s){{out_m, 0, 0}}, (vec3s){{0, out_m, 0}}, COUNT(ring), ring);
    for (int i = 0; i < COUNT(ring) && age < 1; i++)
        paint_puff(
            painter, ring[i], (0.9f + 0.35f * (float)(i % 3)) * (1 + radius_m / 30) * swell(age),
            (float)i + age, (Finish){.colour = colour_scale(painter->dust, 0.9f), .glow = 0.3f});
    paint_shock(painter, floor, radius_m, age_s / 0.6f);
    paint_fireball(painter, effect->seed, at, 3 + radius_m / 6, age_s / FIRE_S);
    paint_sparks(painter, effect->seed, at, 28, age_s);
    paint_flash(painter, at, 9, age_s);
}
