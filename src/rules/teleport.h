// rules/teleport.h: going through a teleporter, for tanks and missiles alike.
#ifndef BZ_RULES_TELEPORT_H
#define BZ_RULES_TELEPORT_H
#include "rules/arena.h"

#define TELEPORTER_HEIGHT_M 12.0f

typedef struct {
    Vec2 entry;
    Pose exit; // as far across the other face, and at the same angle to it
} Transit;

// The middle of a face, looking out of it.
Pose teleport_face(const Arena *arena, int face);

// Whether the step from a point to a pose goes into a face that leads somewhere.
bool teleport_crossed(const Arena *arena, Vec2 from, Pose to, Transit *out);
#endif
