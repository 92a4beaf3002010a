#include "session/snapshot.h"

void snapshot_take_world(Snapshot *to, const World *world, const Emblems *emblems) {
    to->rules = *world->rules;
    world_copy(&to->world, world);
    to->world.rules = &to->rules;
    to->world.arena = &to->game.arena;
    emblems_copy(&to->emblems, emblems);
}

void snapshot_copy(Snapshot *to, const Snapshot *from) {
    if (to->serial != from->serial)
        to->game = from->game;
    if (to->repertoire.edition != from->repertoire.edition)
        to->repertoire = from->repertoire;
    snapshot_take_world(to, &from->world, &from->emblems);
    memcpy(&to->traits, &from->traits, sizeof *from - offsetof(Snapshot, traits));
}
