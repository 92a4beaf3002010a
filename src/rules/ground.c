#include "rules/ground.h"

const Ground grounds[GROUND_KINDS] = {
    [GROUND_PLAIN] = {"plain", .speed = 1, .turn = 1, .response = 1},
    [GROUND_ROAD] = {"road", .speed = 1.3f, .turn = 1, .response = 1},
    [GROUND_MUD] = {"mud", .speed = 0.5f, .turn = 0.7f, .response = 1, .mires = true},
    [GROUND_ICE] = {"ice", .speed = 1.15f, .turn = 1, .response = 5},
    [GROUND_WATER] = {"water", .speed = 0.65f, .turn = 1, .response = 2, .hides = true},
};

bool patch_covers(const Patch *patch, Vec2 point) {
    const Vec2 offset = vec_sub(point, patch->at);
    const float diagonal = patch->length_m * patch->length_m + patch->width_m * patch->width_m;
    if (4 * vec_dot(offset, offset) > diagonal)
        return false;
    const Vec2 along = vec_from_angle(RADIANS(patch->turn_deg));
    return fabsf(vec_dot(offset, along)) <= patch->length_m / 2 &&
           fabsf(vec_cross(offset, along)) <= patch->width_m / 2;
}

GroundKind ground_at(const Arena *arena, Vec2 point) {
    for (int i = arena->patch_count - 1; i >= 0; i--)
        if (patch_covers(&arena->patches[i], point))
            return arena->patches[i].kind;
    return GROUND_PLAIN;
}
