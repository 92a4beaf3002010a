#include "logo/emblem.h"

#include "base/bytes.h"
#include "base/util.h"

uint32_t emblem_hash(const Emblem *emblem) {
    const uint32_t hash = bytes_hash((Bytes){emblem->pixels, EMBLEM_BYTES}) + emblem->side;
    return hash ? hash : 1;
}

const Emblem *emblems_find(const Emblems *emblems, uint32_t hash) {
    for (int i = 0; i < min_int(emblems->added, EMBLEMS_MAX); i++)
        if (emblems->slots[i].hash == hash)
            return &emblems->slots[i];
    return NULL;
}

void emblems_add(Emblems *emblems, const Emblem *emblem) {
    if (!emblems_find(emblems, emblem->hash))
        emblems->slots[emblems->added++ % EMBLEMS_MAX] = *emblem;
}

void emblems_copy(Emblems *to, const Emblems *from) {
    for (int i = max_int(to->added, from->added - EMBLEMS_MAX); i < from->added; i++)
        to->slots[i % EMBLEMS_MAX] = from->slots[i % EMBLEMS_MAX];
    to->added = from->added;
}
