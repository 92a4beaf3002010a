#include "rules/teleport.h"

// Out of the exit, so that rounding on the wire cannot put anything back behind it.
#define STEP_OUT_M 0.5f

Pose teleport_face(const Arena *arena, int face) {
    const Teleporter *teleporter = &arena->teleporters[face / 2];
    return (Pose){teleporter->at,
                  angle_wrap(RADIANS(teleporter->turn_deg + (face % 2 ? -90 : 90)))};
}

// `across` runs from -1 to 1, towards the traveller's left.
static Pose come_out(const Arena *arena, int face, float across, float slant_rad) {
    const Pose middle = teleport_face(arena, face);
    const Vec2 ahead = vec_from_angle(middle.heading_rad);
    const float aside_m = across * arena->teleporters[face / 2].width_m / 2;
    return (Pose){vec_along(vec_along(middle.at, vec_left(ahead), aside_m), ahead, STEP_OUT_M),
                  angle_wrap(middle.heading_rad + slant_rad)};
}

bool teleport_crossed(const Arena *arena, Vec2 from, Pose to, Transit *out) {
    float soonest = INFINITY;
    for (int i = 0; i < arena->teleporter_count; i++) {
        const Teleporter *teleporter = &arena->teleporters[i];
        const float half_m = teleporter->width_m / 2;
        if (vec_distance(teleporter->at, vec_nearest_on(from, to.at, teleporter->at)) > half_m)
            continue;
        const Vec2 front = vec_from_angle(teleport_face(arena, 2 * i).heading_rad);
        const float before_m = vec_dot(vec_sub(from, teleporter->at), front);
        const float after_m = vec_dot(vec_sub(to.at, teleporter->at), front);
        const int side = before_m <= 0;
        if (side == (after_m <= 0) || teleporter->leads_to[side] == FACE_NONE)
            continue;
        const float share = before_m / (before_m - after_m);
        const Vec2 entry = vec_mix(from, to.at, share), inward = vec_scale(front, side ? 1 : -1);
        const float across = vec_cross(inward, vec_sub(entry, teleporter->at)) / half_m;
        if (fabsf(across) > 1 || share > soonest)
            continue;
        soonest = share;
        *out = (Transit){entry, come_out(arena, teleporter->leads_to[side], across,
                                         to.heading_rad - vec_angle(inward))};
    }
    return soonest <= 1;
}
