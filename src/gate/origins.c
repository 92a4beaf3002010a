#include "gate/origins.h"

#include "base/text.h"

#include <arpa/inet.h>
#include <string.h>

#define SCHEME "http://"

void origins_note_door(Origins *origins, Endpoint door) {
    int place = 0;
    while (place < origins->count && !endpoint_equal(origins->doors[place], door))
        place++;
    place = min_int(place, ORIGINS_MOST_DOORS - 1);
    origins->count = max_int(origins->count, place + 1);
    memmove(origins->doors + 1, origins->doors, (size_t)place * sizeof door);
    origins->doors[0] = door;
}

// A browser leaves out port 80.
static bool is_door(const Origins *origins, const char *place) {
    for (int i = 0; i < origins->count; i++) {
        const AddressText door = endpoint_text(origins->doors[i]);
        if (strcmp(door.text, place) == 0 ||
            (text_begins(door.text, place) && strcmp(door.text + strlen(place), ":80") == 0))
            return true;
    }
    return false;
}

static bool is_own_name(const Origins *origins, const char *name) {
    char machine[HOST_BYTES], local[HOST_BYTES];
    text_format(machine, sizeof machine, "%s", origins->machine);
    text_lower_ascii(machine);
    text_format(local, sizeof local, "%.*s.local", (int)strcspn(machine, "."), machine);
    return strcmp(name, "localhost") == 0 || strcmp(name, origins->chosen) == 0 ||
           strcmp(name, machine) == 0 || (*machine && strcmp(name, local) == 0);
}

static bool is_own_place(const Origins *origins, const char *place) {
    Invitation read;
    struct in6_addr address;
    return !strpbrk(place, "/?#") && invitation_read(place, &read, &(Error){""}) &&
           (inet_pton(AF_INET, read.host, &address) == 1 ||
            inet_pton(AF_INET6, read.host, &address) == 1 || is_own_name(origins, read.host));
}

bool origins_allow(const Origins *origins, const char *origin, const char *host) {
    if (!text_begins(origin, SCHEME))
        return false;
    const char *place = origin + strlen(SCHEME);
    return (strcmp(place, host) == 0 && is_own_place(origins, place)) || is_door(origins, place);
}
