#include "proto/senders.h"

enum { FORGOTTEN_MS = 10000 };

int senders_find(const Senders *senders, PlayerId id) {
    for (int i = 0; i < senders->count; i++)
        if (senders->places[i].id == id)
            return i;
    return -1;
}

static int make_room(Senders *senders, int64_t now_ms) {
    int stalest = 0;
    for (int i = 1; i < senders->count; i++)
        if (senders->places[i].heard_ms < senders->places[stalest].heard_ms)
            stalest = i;
    const bool spare =
        senders->count > 0 && now_ms - senders->places[stalest].heard_ms >= FORGOTTEN_MS;
    return spare || senders->count == MAX_SENDERS ? stalest : senders->count++;
}

int senders_note(Senders *senders, PlayerId id, int64_t now_ms, bool *is_new) {
    int place = senders_find(senders, id);
    *is_new = place < 0;
    if (*is_new)
        place = make_room(senders, now_ms);
    senders->places[place].id = id;
    senders->places[place].heard_ms = now_ms;
    return place;
}

// Never 0, which is an empty print.
static uint32_t print_of(const Packet *packet) {
    const uint32_t hash = bytes_hash(packet_bytes(packet));
    return hash ? hash : 1;
}

bool prints_hold(const Prints *prints, const Header *header, const Packet *packet) {
    return prints->hashes[header->sequence % PRINTS] == print_of(packet);
}

bool prints_add(Prints *prints, const Header *header, const Packet *packet) {
    uint32_t *print = &prints->hashes[header->sequence % PRINTS];
    const uint32_t before = *print;
    *print = print_of(packet);
    return *print != before;
}
