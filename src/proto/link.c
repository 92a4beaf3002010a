#include "proto/link.h"

#include "base/allowance.h"
#include "base/util.h"
#include "proto/hail.h"
#include "proto/senders.h"

#include <stdlib.h>

enum {
    SETTLE_MS = 500, // a newcomer has by then heard the others, and they it
    PAUSE_MS = 1500, // a longer silence ends a run of packets
    LACK_MS = 2000,  // of a run with nothing by some way; loss is seldom so long
    WISH_MS = 5000,  // a way stays in use for so long after the last sign that it is needed
    ASK_MS = 1000,
    TRY_MS = 8000, // finds any split in 10 s, and is 3% of an idle player's bytes
    // How long a sender goes uncopied before a relay steps in: one at work, the first, the last.
    BUSY_RELAY_MS = 600,
    FIRST_RELAY_MS = 900,
    LAST_RELAY_MS = 1600,
};

// An unbroken series of packets.
typedef struct {
    int64_t began_ms, last_ms;
} Run;

// What is known of one sender, from the packets that came first-hand.
typedef struct {
    Run run;
    int64_t heard_ms[WAYS];
    int64_t covered_ms[WAYS]; // when another relay last copied it there
    WaySet relayed;           // where this program copies it to
    int hops;                 // for such a copy: no more than its -T has left, or than ours
    Prints prints;
} Neighbour;

// When each of these last happened by one way.
typedef struct {
    int64_t company_ms; // another machine was heard
    int64_t missed_ms;  // one was heard that no better way brings
    int64_t asked_ms;   // one asked for it
    int64_t hailed_ms, copied_ms;
} Signs;

struct Link {
    LinkConfig config;
    int64_t opened_ms;
    Run speaking;
    PlayerId spoke_as;
    Signs signs[WAYS];
    int64_t kinds_ms[1 << WAYS]; // when a sender was last heard that uses just that set of ways
    Senders places;
    Neighbour neighbours[MAX_SENDERS];
};

Link *link_create(LinkConfig config, int64_t now_ms) {
    Link *link = allocate(1, sizeof *link);
    link->config = config;
    link->opened_ms = now_ms;
    link->speaking.last_ms = NEVER_MS;
    for (Way way = 0; way < WAYS; way++)
        link->signs[way] = (Signs){NEVER_MS, NEVER_MS, NEVER_MS, NEVER_MS, NEVER_MS};
    for (int i = 0; i < COUNT(link->kinds_ms); i++)
        link->kinds_ms[i] = NEVER_MS;
    return link;
}

void link_destroy(Link *link) {
    free(link);
}

void link_set_ways(Link *link, WaySet ways) {
    link->config.ways = ways;
}

static void run_extend(Run *run, int64_t now_ms) {
    if (now_ms - run->last_ms >= PAUSE_MS)
        run->began_ms = now_ms;
    run->last_ms = now_ms;
}

// Only a program that keeps sending hails, heeds hails, and relays. A listener never sends at all.
static bool takes_part(const Link *link, int64_t now_ms) {
    const Run *run = &link->speaking;
    return now_ms - run->last_ms < PAUSE_MS && run->last_ms - run->began_ms >= SETTLE_MS;
}

static Neighbour *neighbour_of(Link *link, PlayerId id, int64_t now_ms) {
    bool is_new = false;
    Neighbour *neighbour = &link->neighbours[senders_note(&link->places, id, now_ms, &is_new)];
    if (!is_new)
        return neighbour;
    *neighbour = (Neighbour){.run.last_ms = NEVER_MS};
    for (Way way = 0; way < WAYS; way++)
        neighbour->heard_ms[way] = neighbour->covered_ms[way] = NEVER_MS;
    return neighbour;
}

static WaySet ways_of(const Neighbour *neighbour, int64_t now_ms) {
    WaySet ways = 0;
    for (Way way = 0; way < WAYS; way++)
        ways |= now_ms - neighbour->heard_ms[way] < LACK_MS ? way_bit(way) : 0;
    return ways;
}

static bool has_better(WaySet ways, Way way) {
    return ways & (way_bit(way) - 1);
}

static bool has_company(const Link *link, Way way, int64_t now_ms) {
    return now_ms - link->signs[way].company_ms < PAUSE_MS;
}

static bool wants(const Link *link, Way way, int64_t now_ms) {
    bool alone = true;
    for (Way any = 0; any < WAYS; any++)
        alone = alone && !has_company(link, any, now_ms);
    return alone || now_ms - link->signs[way].missed_ms < WISH_MS;
}

static bool is_asked(const Link *link, Way way, int64_t now_ms) {
    return now_ms - link->signs[way].asked_ms < WISH_MS;
}

WaySet link_ways_for(Link *link, const Packet *packet, int64_t now_ms) {
    Header header;
    if (packet_header(packet_bytes(packet), &header)) {
        run_extend(&link->speaking, now_ms);
        link->spoke_as = header.sender;
        prints_add(&neighbour_of(link, header.sender, now_ms)->prints, &header, packet);
    }
    const bool settled = now_ms - link->opened_ms >= SETTLE_MS;
    const bool ordinary = has_company(link, WAY_IPV4, now_ms);
    WaySet ways = 0;
    for (Way way = 0; way < WAYS; way++)
        if (!has_better(link->config.ways, way) ||
            (settled && (!ordinary || wants(link, way, now_ms) || is_asked(link, way, now_ms))))
            ways |= way_bit(way);
    return ways & link->config.ways;
}

void link_hail(Link *link, int64_t now_ms) {
    const LinkConfig *config = &link->config;
    for (Way way = WAY_IPV6; way < WAYS && takes_part(link, now_ms); way++) {
        const Hail hail = {link->spoke_as, wants(link, way, now_ms)};
        if (!(config->ways & way_bit(way)) ||
            now_ms - link->signs[way].hailed_ms < (hail.asks ? ASK_MS : TRY_MS))
            continue;
        Packet packet;
        hail_write(hail, &packet);
        config->put(config->context, way, &packet, config->hops, false);
        link->signs[way].hailed_ms = now_ms;
    }
}

static void take_hail(Link *link, Hail hail, Way way, int64_t now_ms) {
    const int place = senders_find(&link->places, hail.sender);
    if (place < 0 || !has_better(ways_of(&link->neighbours[place], now_ms), way))
        link->signs[way].missed_ms = now_ms;
    if (hail.asks && takes_part(link, now_ms))
        link->signs[way].asked_ms = now_ms;
}

// Of two relays, that whose copies go further goes on, or else that with the lower port.
static void take_copy(Link *link, PlayerId sender, Delivery delivery, int64_t now_ms) {
    Neighbour *neighbour = neighbour_of(link, sender, now_ms);
    const WaySet way = way_bit(delivery.way);
    const bool outranked =
        neighbour->relayed & way && delivery.relay_port >= link->config.relay_port;
    if (delivery.hops < neighbour->hops || (delivery.hops == neighbour->hops && outranked))
        return;
    neighbour->relayed &= ~way;
    neighbour->covered_ms[delivery.way] = now_ms;
}

// A released build cannot ask. It shows as a sender that uses IPv4, and none of this one's ways.
static bool is_needed(const Link *link, const Neighbour *neighbour, Way way, int64_t now_ms) {
    if (way != WAY_IPV4)
        return is_asked(link, way, now_ms);
    for (WaySet kind = 0; kind < 1 << WAYS; kind++)
        if (kind & way_bit(way) && !(kind & ways_of(neighbour, now_ms)) &&
            now_ms - link->kinds_ms[kind] < LACK_MS)
            return true;
    return false;
}

// A relay that is at work takes on the next sender too, so that there are few relays.
static bool is_left_to_us(const Link *link, const Neighbour *neighbour, Way way, int64_t now_ms) {
    const int rank = link->config.relay_port - RELAY_FIRST_PORT;
    const int wait_ms =
        now_ms - link->signs[way].copied_ms < BUSY_RELAY_MS
            ? BUSY_RELAY_MS
            : FIRST_RELAY_MS + rank * (LAST_RELAY_MS - FIRST_RELAY_MS) / RELAY_PORTS;
    return neighbour->relayed & way_bit(way) || (now_ms - neighbour->run.began_ms >= wait_ms &&
                                                 now_ms - neighbour->heard_ms[way] >= wait_ms &&
                                                 now_ms - neighbour->covered_ms[way] >= wait_ms);
}

static void relay(Link *link, Neighbour *neighbour, const Packet *packet, int64_t now_ms) {
    const LinkConfig *config = &link->config;
    WaySet relayed = 0;
    for (Way way = 0; way < WAYS && neighbour->hops > 0 && takes_part(link, now_ms); way++) {
        if (!(config->ways & way_bit(way)) || !is_needed(link, neighbour, way, now_ms) ||
            !is_left_to_us(link, neighbour, way, now_ms))
            continue;
        config->put(config->context, way, packet, neighbour->hops, true);
        link->signs[way].copied_ms = now_ms;
        relayed |= way_bit(way);
    }
    neighbour->relayed = relayed;
}

static void take_first_hand(Link *link, const Header *header, const Packet *packet,
                            Delivery delivery, int64_t now_ms) {
    Neighbour *neighbour = neighbour_of(link, header->sender, now_ms);
    Signs *signs = &link->signs[delivery.way];
    run_extend(&neighbour->run, now_ms);
    neighbour->heard_ms[delivery.way] = now_ms;
    neighbour->relayed &= ~way_bit(delivery.way);
    const WaySet ways = ways_of(neighbour, now_ms);
    const bool known = now_ms - neighbour->run.began_ms >= LACK_MS;
    if (!delivery.local)
        signs->company_ms = now_ms;
    if (!delivery.local && known && !has_better(ways, delivery.way))
        signs->missed_ms = now_ms;
    if (!prints_add(&neighbour->prints, header, packet))
        return;
    if (known)
        link->kinds_ms[ways] = now_ms;
    neighbour->hops = min_int(delivery.hops, link->config.hops);
    relay(link, neighbour, packet, now_ms);
}

void link_receive(Link *link, const Packet *packet, Delivery delivery, int64_t now_ms) {
    Header header;
    Hail hail;
    if (!packet_header(packet_bytes(packet), &header)) {
        if (!delivery.local && hail_read(packet_bytes(packet), &hail))
            take_hail(link, hail, delivery.way, now_ms);
    } else if (delivery.relay_port) { // a copy is never copied, so there is no loop
        take_copy(link, header.sender, delivery, now_ms);
    } else {
        take_first_hand(link, &header, packet, delivery, now_ms);
    }
}
