#include "view/stage/beams.h"

#include "view/stage/missiles.h"
#include "view/stage/shapes.h"

#define LINGER_S 0.45f
#define SAME_START_M 3.0f

static Beam *beam_for(Beams *beams, const Missile *missile, vec3s from) {
    Beam *stalest = beams->list;
    for (Beam *beam = beams->list; beam < beams->list + BEAMS_MAX; beam++) {
        if (beam->owner == missile->owner && beam->shot == missile->shot &&
            vec_distance(v3_ground(beam->from), v3_ground(from)) < SAME_START_M)
            return beam;
        if (stalest->owner && (!beam->owner || beam->seen_s < stalest->seen_s))
            stalest = beam;
    }
    *stalest = (Beam){.owner = missile->owner, .shot = missile->shot, .from = from};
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
        Beam *beam = beam_for(beams, missile, frame_point(&frame, -length_m, 0, 0));
        beam->to = frame.origin;
        beam->seen_s = time_s;
    }
}

void beams_note(Beams *beams, const Event *event, double time_s) {
    if (event->pickup != PICKUP_LASER || (event->kind != EVENT_KILL && event->kind != EVENT_IMPACT))
        return;
    const PlayerId owner = event->kind == EVENT_KILL ? event->killer.id : event->player.id;
    const vec3s end = v3_above(event->pose.at, event->z_m + MISSILE_HEIGHT_M);
    for (Beam *beam = beams->list; beam < beams->list + BEAMS_MAX; beam++) {
        const vec3s along = glms_vec3_normalize(glms_vec3_sub(beam->to, beam->from));
        const vec3s nearest =
            v3_along(beam->from, along, glms_vec3_dot(glms_vec3_sub(end, beam->from), along));
        if (beam->owner == owner && time_s - beam->seen_s < LINGER_S &&
            glms_vec3_distance(nearest, end) < TANK_LENGTH_M)
            beam->to = nearest;
    }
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
