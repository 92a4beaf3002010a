#include "view/stage/beams.h"

#include "view/stage/missiles.h"
#include "view/stage/shapes.h"
#include "view/stage/tanks.h"

#define LINGER_S 0.45f
#define SAME_START_M 3.0f

static Beam *beam_for(Beams *beams, PlayerId owner, vec3s from) {
    Beam *stalest = beams->list;
    for (Beam *beam = beams->list; beam < beams->list + BEAMS_MAX; beam++) {
        if (beam->owner == owner &&
            vec_distance(v3_ground(beam->from), v3_ground(from)) < SAME_START_M)
            return beam;
        if (stalest->owner && (!beam->owner || beam->seen_s < stalest->seen_s))
            stalest = beam;
    }
    return stalest;
}

void beams_follow(Beams *beams, const Snapshot *snapshot, double time_s) {
    for (int i = 0; i < snapshot->world.missile_count; i++) {
        const Missile *missile = &snapshot->world.missiles[i];
        if (missile->pickup != PICKUP_LASER)
            continue;
        // Where it is at the end of the tick: at this speed nobody sees it between ticks.
        const Frame frame = missile_frame(missile, &snapshot->game.arena, 1);
        const float length_m = missile_trail_m(missile, &frame, &snapshot->world, INFINITY);
        const vec3s from = frame_point(&frame, -length_m, 0, 0);
        *beam_for(beams, missile->owner, from) = (Beam){missile->owner, from, frame.origin, time_s};
    }
}

static void stretch(Beams *beams, PlayerId owner, vec3s end, double time_s) {
    for (Beam *beam = beams->list; beam < beams->list + BEAMS_MAX; beam++) {
        const vec3s along = glms_vec3_normalize(glms_vec3_sub(beam->to, beam->from));
        const float length_m = glms_vec3_dot(glms_vec3_sub(end, beam->from), along);
        const vec3s nearest = v3_along(beam->from, along, fmaxf(length_m, 0));
        if (beam->owner == owner && time_s - beam->seen_s < LINGER_S &&
            glms_vec3_distance(nearest, end) < TANK_LENGTH_M)
            beam->to = nearest;
    }
}

void beams_note(Beams *beams, const Event *event, double time_s) {
    if (event->pickup != PICKUP_LASER)
        return;
    const PlayerId player = event->player.id;
    const Frame frame = frame_at(event->pose, event->z_m + MISSILE_HEIGHT_M);
    const vec3s muzzle = frame_point(&frame, TANK_MUZZLE_M, 0, 0);
    if (event->kind == EVENT_FIRE && event->weapon == WEAPON_MISSILE)
        *beam_for(beams, player, muzzle) =
            (Beam){player, muzzle, v3_along(muzzle, frame.ahead, 1), time_s};
    else if (event->kind == EVENT_KILL)
        stretch(beams, event->killer.id, frame.origin, time_s);
    else if (event->kind == EVENT_IMPACT && event->surface == SURFACE_TELEPORTER)
        stretch(beams, player, v3_above(event->from, frame.origin.z), time_s);
    else if (event->kind == EVENT_IMPACT)
        stretch(beams, player, frame.origin, time_s);
}

// Of even strength, unlike a streak.
static void paint_ray(Painter *painter, const Beam *beam, float radius_m, float least_px,
                      Rgba colour) {
    const vec3s across = glms_vec3_crossn(glms_vec3_sub(beam->to, beam->from),
                                          glms_vec3_sub(beam->from, painter->lens.eye));
    const float from_m = fmaxf(radius_m, least_px * painter_pixel_m(painter, beam->from));
    const float to_m = fmaxf(radius_m, least_px * painter_pixel_m(painter, beam->to));
    const Vertex corners[] = {{v3_along(beam->from, across, -from_m), colour, {-1, 0}},
                              {v3_along(beam->from, across, from_m), colour, {1, 0}},
                              {v3_along(beam->to, across, to_m), colour, {1, 0}},
                              {v3_along(beam->to, across, -to_m), colour, {-1, 0}}};
    paint_polygon(painter, LAYER_GLOW, corners, COUNT(corners));
}

void paint_beams(Painter *painter, const Beams *beams) {
    const Colour colour = colour_of(pickups[PICKUP_LASER].colour);
    for (const Beam *beam = beams->list; beam < beams->list + BEAMS_MAX; beam++) {
        const float left = fminf(1 - (float)(painter->time_s - beam->seen_s) / LINGER_S, 1);
        if (!beam->owner || left <= 0)
            continue;
        paint_ray(painter, beam, 0.25f + 0.4f * left, 4, colour_veil(colour, left));
        paint_ray(painter, beam, 0.16f * left, 1.4f, colour_light(colour_of(PALETTE_IVORY), left));
        paint_glow(painter, beam->to, fmaxf(1.5f, 7 * painter_pixel_m(painter, beam->to)),
                   colour_light(colour, left));
    }
}
