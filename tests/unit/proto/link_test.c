// Programs on a make-believe LAN, each with a Link and a Sieve, that send as idle players do.
#include "base/random.h"
#include "base/util.h"
#include "proto/hail.h"
#include "proto/link.h"
#include "proto/sieve.h"
#include "support/check.h"

#include <stdlib.h>

enum { V4 = 1 << WAY_IPV4, V6 = 1 << WAY_IPV6, CAST = 1 << WAY_BROADCAST, ALL = V4 | V6 | CAST };
enum { MOST_NODES = 12, MOST_QUEUED = 512, STEP_MS = 20, SEND_MS = 240, IDLE_RECORD_BYTES = 45 };
enum { SEEDS = 20, DROP_MS = 5000 };

typedef struct {
    WaySet has;        // on its interface
    WaySet deaf, mute; // what the LAN drops on the way in, and out
    bool released, silent;
    int machine; // shared with any other of that number, unless 0
    int side;    // IPv4's multicast stays on one
    int hops;    // 1 unless given
} Kind;

static const Kind dual = {.has = ALL}, old = {.has = V4, .released = true},
                  four = {.has = V4 | CAST}, six = {.has = V6},
                  guest = {.has = ALL, .deaf = V4 | V6, .mute = V4 | V6},
                  deaf = {.has = ALL, .deaf = V4 | V6}, mute = {.has = ALL, .mute = V4 | V6};

typedef struct {
    Datagram datagram;
    Delivery delivery;
} Arrival;

typedef struct {
    int64_t heard_ms, longest_silence_ms;
    SequenceWindow window;
    Address address;
} View;

typedef struct Lan Lan;

typedef struct {
    Lan *lan;
    Kind kind;
    Link *link;
    Sieve sieve;
    uint16_t relay_port;
    bool dead;
    int64_t due_ms;
    uint32_t sequence;
    int copies[WAYS], most_copy_hops;
    int queued;
    Arrival queue[MOST_QUEUED];
    View views[MOST_NODES];
} Node;

struct Lan {
    Random random;
    float loss;
    int64_t now_ms;
    int bytes[WAYS], count;
    Node *nodes[MOST_NODES];
};

static Address address_of(const Node *node, Way way) {
    return way == WAY_IPV6 ? (Address){{0xfe, 0x80, [15] = (uint8_t)node->kind.machine}}
                           : address_from_ipv4(0x0a000000U + (uint32_t)node->kind.machine);
}

static void put(void *context, Way way, const Packet *packet, int hops, bool relayed) {
    Node *from = context;
    Lan *lan = from->lan;
    assert_false(from->kind.silent);
    assert_true(from->kind.has & way_bit(way));
    lan->bytes[way] += (int)packet->size + PACKET_IP_UDP_BYTES + (way == WAY_IPV6 ? 20 : 0);
    from->copies[way] += relayed;
    from->most_copy_hops = max_int(from->most_copy_hops, relayed ? hops : 0);
    for (int i = 0; i < lan->count; i++) {
        Node *to = lan->nodes[i];
        const bool local = to->kind.machine == from->kind.machine;
        const bool dropped = (from->kind.mute | to->kind.deaf) & way_bit(way) ||
                             (way == WAY_IPV4 && from->kind.side != to->kind.side) ||
                             random_chance(&lan->random, lan->loss);
        if (to->dead || !(to->kind.has & way_bit(way)) || (dropped && !local))
            continue;
        assert_true(to->queued < MOST_QUEUED);
        to->queue[to->queued++] =
            (Arrival){{lan->now_ms, address_of(from, way), *packet},
                      {way, hops, local, relayed ? from->relay_port : (uint16_t)0}};
    }
}

static Node *join(Lan *lan, Kind kind) {
    Node *node = lan->nodes[lan->count++] = allocate(1, sizeof *node);
    kind.machine = kind.machine ? kind.machine : 100 - lan->count;
    kind.hops = max_int(kind.hops, 1);
    node->lan = lan;
    node->kind = kind;
    node->relay_port = (uint16_t)(RELAY_FIRST_PORT + random_below(&lan->random, RELAY_PORTS));
    node->link =
        link_create((LinkConfig){kind.has, node->relay_port, kind.hops, node, put}, lan->now_ms);
    node->due_ms = lan->now_ms + random_below(&lan->random, SEND_MS);
    return node;
}

static Lan lan_of(uint64_t seed) {
    return (Lan){.random = {seed}, .now_ms = 100000};
}

static void lan_free(Lan *lan) {
    for (int i = 0; i < lan->count; i++) {
        link_destroy(lan->nodes[i]->link);
        free(lan->nodes[i]);
    }
}

static Packet packet_of(PlayerId sender, uint32_t sequence) {
    Packet packet = {0};
    packet.size = packet_begin(&packet, &(Header){.sender = sender, .sequence = sequence}).size +
                  IDLE_RECORD_BYTES;
    return packet;
}

static void speak(Lan *lan, int index) {
    Node *node = lan->nodes[index];
    const Packet packet = packet_of((PlayerId)index + 1, ++node->sequence);
    sieve_note_sent(&node->sieve, &packet, lan->now_ms);
    const WaySet ways = node->kind.released ? V4 : link_ways_for(node->link, &packet, lan->now_ms);
    for (Way way = 0; way < WAYS; way++)
        if (ways & way_bit(way))
            put(node, way, &packet, node->kind.hops, false);
    link_hail(node->link, lan->now_ms);
    node->due_ms = lan->now_ms + SEND_MS;
}

// Checks that nobody gets its own packet from elsewhere, and that only a released build gets any
// twice.
static void take(Lan *lan, int index, Arrival *arrival) {
    Node *node = lan->nodes[index];
    Datagram *datagram = &arrival->datagram;
    Header header;
    link_receive(node->link, &datagram->packet, arrival->delivery, lan->now_ms);
    if (!packet_header(packet_bytes(&datagram->packet), &header) ||
        !(node->kind.released ||
          sieve_passes(&node->sieve, datagram, arrival->delivery, lan->now_ms)))
        return;
    assert_true(header.sender != (PlayerId)index + 1 || arrival->delivery.local);
    View *view = &node->views[header.sender - 1];
    assert_true(sequence_window_note(&view->window, header.sequence) || node->kind.released);
    if (view->heard_ms && lan->now_ms - view->heard_ms > view->longest_silence_ms)
        view->longest_silence_ms = lan->now_ms - view->heard_ms;
    view->heard_ms = lan->now_ms;
    view->address = datagram->source;
}

static void run(Lan *lan, int duration_ms) {
    for (const int64_t end_ms = lan->now_ms + duration_ms; lan->now_ms < end_ms;) {
        lan->now_ms += STEP_MS;
        for (int i = 0; i < lan->count; i++) {
            Node *node = lan->nodes[i];
            for (Way way = 0; way < WAYS && !node->dead; way++)
                for (int j = 0; j < node->queued; j++)
                    if (node->queue[j].delivery.way == way)
                        take(lan, i, &node->queue[j]);
            node->queued = 0;
            if (!node->dead && !node->kind.silent && lan->now_ms >= node->due_ms)
                speak(lan, i);
        }
    }
}

// Whether everyone hears every player now, and has never missed one, for so long.
static bool all_hear_all(const Lan *lan, int silence_ms) {
    for (int i = 0; i < lan->count; i++)
        for (int j = 0; j < lan->count && !lan->nodes[i]->dead; j++) {
            const View *view = &lan->nodes[i]->views[j];
            if (!lan->nodes[j]->dead && !lan->nodes[j]->kind.silent &&
                (lan->now_ms - view->heard_ms > silence_ms ||
                 view->longest_silence_ms > silence_ms))
                return false;
        }
    return true;
}

static void start_counting(Lan *lan) {
    memset(lan->bytes, 0, sizeof lan->bytes);
    for (int i = 0; i < lan->count; i++) {
        memset(lan->nodes[i]->copies, 0, sizeof lan->nodes[i]->copies);
        for (int j = 0; j < lan->count; j++)
            lan->nodes[i]->views[j].longest_silence_ms = 0;
    }
}

static int copies_by(const Lan *lan, Way way) {
    int copies = 0;
    for (int i = 0; i < lan->count; i++)
        copies += lan->nodes[i]->copies[way];
    return copies;
}

static bool is_cheap(const Lan *lan) {
    return (lan->bytes[WAY_IPV6] + lan->bytes[WAY_BROADCAST]) * 20 <= lan->bytes[WAY_IPV4];
}

TEST(an_ordinary_lan_pays_at_most_5_percent_from_the_moment_that_a_second_player_comes) {
    for (int players = 2; players <= 8; players += 3) {
        Lan lan = lan_of((uint64_t)players);
        join(&lan, dual);
        run(&lan, 3000);
        while (lan.count < players)
            join(&lan, lan.count == 3 ? old : dual);
        run(&lan, 300);
        start_counting(&lan);
        run(&lan, 32000);
        assert_true(is_cheap(&lan) && all_hear_all(&lan, 300));
        lan_free(&lan);
    }
}

TEST(a_lan_that_loses_much_is_cheap_again_once_the_odd_machine_has_gone) {
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        Lan lan = lan_of(seed);
        lan.loss = 0.2f;
        for (int i = 0; i < 5; i++)
            join(&lan, i == 0 ? guest : dual);
        run(&lan, 5000);
        assert_false(is_cheap(&lan));
        lan.nodes[0]->dead = true;
        run(&lan, 15000);
        start_counting(&lan);
        run(&lan, 16000);
        assert_true(is_cheap(&lan));
        lan_free(&lan);
    }
}

TEST(where_all_have_one_way_they_meet_at_once_and_a_listener_hears_them_with_no_relay) {
    const Kind kinds[] = {six, guest, {.has = ALL, .deaf = V4 | CAST}};
    for (int i = 0; i < COUNT(kinds) * 3; i++) {
        Lan lan = lan_of((uint64_t)i);
        Kind kind = kinds[i / 3];
        kind.machine = i % 3 == 1;
        for (int players = i % 3 ? 6 : 1; players > 0; players--)
            join(&lan, kind);
        kind.machine = 0;
        kind.silent = true;
        join(&lan, kind);
        run(&lan, 1000);
        assert_true(all_hear_all(&lan, 300));
        run(&lan, 20000);
        assert_true(all_hear_all(&lan, 300));
        for (Way way = 0; way < WAYS; way++)
            assert_int_equal(copies_by(&lan, way), 0);
        lan_free(&lan);
    }
}

TEST(any_mixture_with_one_machine_that_has_every_way_is_one_game_within_10_s) {
    const Kind kinds[] = {dual, old, four, six, guest, deaf, mute};
    for (uint64_t seed = 0; seed < 5 * SEEDS; seed++) {
        Lan lan = lan_of(seed);
        const int count = 3 + random_below(&lan.random, 6),
                  bridge = random_below(&lan.random, count);
        for (int i = 0; i < count; i++) {
            run(&lan, random_below(&lan.random, 3000));
            join(&lan, i == bridge ? dual : kinds[random_below(&lan.random, COUNT(kinds))]);
        }
        run(&lan, 10000);
        start_counting(&lan);
        run(&lan, 10000);
        if (!all_hear_all(&lan, 300))
            fail_msg("seed %d", (int)seed);
        lan_free(&lan);
    }
}

static Lan *mix(Lan *lan) {
    const Kind kinds[] = {old, six, guest, dual, dual, dual, dual, dual};
    for (int i = 0; i < COUNT(kinds); i++)
        join(lan, kinds[i]);
    run(lan, 10000);
    start_counting(lan);
    return lan;
}

TEST(a_packet_is_copied_once_to_each_way_that_lacks_it) {
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        Lan lan = lan_of(seed);
        run(mix(&lan), 100 * SEND_MS);
        for (Way way = 0; way < WAYS; way++)
            assert_in_range(copies_by(&lan, way), 199, 201);
        lan_free(&lan);
    }
}

TEST(with_30_percent_lost_nobody_is_dropped_and_the_relays_stay_few) {
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        Lan lan = lan_of(seed);
        lan.loss = 0.3f;
        run(mix(&lan), 100 * SEND_MS);
        assert_true(all_hear_all(&lan, DROP_MS));
        for (Way way = 0; way < WAYS; way++)
            assert_in_range(copies_by(&lan, way), 100, 400);
        lan_free(&lan);
    }
}

TEST(when_a_relay_dies_another_takes_over_before_anyone_is_a_ghost) {
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        Lan lan = lan_of(seed);
        mix(&lan);
        for (int deaths = 0; deaths < 4; deaths++) {
            run(&lan, 1000);
            int relay = 0;
            while (!lan.nodes[relay]->copies[deaths % WAYS])
                assert_true(++relay < lan.count);
            lan.nodes[relay]->dead = true;
            run(&lan, 4000);
            assert_true(all_hear_all(&lan, 2000));
            start_counting(&lan);
        }
        lan_free(&lan);
    }
}

TEST(two_halves_that_each_seem_ordinary_find_each_other_within_10_s) {
    Lan lan = lan_of(1);
    for (int i = 0; i < 4; i++)
        join(&lan, dual);
    run(&lan, 1000);
    lan.nodes[0]->kind.side = lan.nodes[1]->kind.side = 1;
    run(&lan, 10000);
    start_counting(&lan);
    run(&lan, 20000);
    assert_true(all_hear_all(&lan, 300));
    lan_free(&lan);
}

TEST(a_game_goes_on_by_broadcast_when_the_switch_forgets_its_groups) {
    Lan lan = lan_of(1);
    for (int i = 0; i < 4; i++)
        join(&lan, dual);
    run(&lan, 3000);
    for (int i = 0; i < 4; i++)
        lan.nodes[i]->kind.deaf = V4 | V6;
    run(&lan, 10000);
    assert_true(all_hear_all(&lan, 2000));
    lan_free(&lan);
}

TEST(a_player_who_is_heard_first_hand_keeps_its_own_address_whoever_relays_it) {
    Lan lan = lan_of(1);
    join(&lan, six);
    join(&lan, (Kind){.has = V4, .released = true, .machine = 1});
    join(&lan, (Kind){.has = ALL, .machine = 1});
    run(&lan, 5000);
    join(&lan, (Kind){.has = ALL, .machine = 1});
    join(&lan, dual);
    for (int step = 0; step < 100; step++) {
        run(&lan, STEP_MS);
        for (int i = 2; i < lan.count; i++) {
            const View *views = lan.nodes[i]->views;
            assert_true(!views[0].heard_ms ||
                        address_equal(views[0].address, address_of(lan.nodes[0], WAY_IPV6)));
            assert_true(!views[2].heard_ms ||
                        address_equal(views[2].address, address_of(lan.nodes[2], WAY_IPV4)));
        }
    }
    assert_true(all_hear_all(&lan, 300));
    lan_free(&lan);
}

TEST(a_copy_goes_no_further_than_its_sender_or_the_relay_allows) {
    for (int hops = 1; hops <= 3; hops++) {
        Lan lan = lan_of(1);
        join(&lan, (Kind){.has = V4, .released = true, .hops = hops});
        join(&lan, (Kind){.has = V6, .hops = hops});
        const Node *relay = join(&lan, (Kind){.has = ALL, .hops = 2});
        run(&lan, 5000);
        assert_int_equal(relay->most_copy_hops, min_int(hops, 2));
        lan_free(&lan);
    }
}

TEST(a_relay_whose_t_is_too_low_gives_way_to_one_that_reaches_further) {
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        Lan lan = lan_of(seed);
        join(&lan, (Kind){.has = V4, .released = true, .hops = 3});
        join(&lan, (Kind){.has = V6, .hops = 3});
        const Node *near = join(&lan, dual);
        run(&lan, 5000);
        const Node *far = join(&lan, (Kind){.has = ALL, .hops = 3});
        run(&lan, 5000);
        start_counting(&lan);
        run(&lan, 10 * SEND_MS);
        assert_int_equal(near->copies[WAY_IPV4] + near->copies[WAY_IPV6], 0);
        assert_int_equal(far->copies[WAY_IPV4] + far->copies[WAY_IPV6], 20);
        lan_free(&lan);
    }
}

TEST(neither_a_forged_packet_nor_a_crowd_of_strangers_makes_a_real_one_a_repeat) {
    Sieve *sieve = allocate(1, sizeof *sieve);
    Datagram real = {.packet = packet_of(1, 7)}, forged = real;
    forged.packet.bytes[PACKET_HEADER_BYTES] = 1;
    assert_true(sieve_passes(sieve, &forged, (Delivery){0}, 0));
    assert_true(sieve_passes(sieve, &real, (Delivery){0}, 0));
    for (int i = 1; i < 3 * MAX_SENDERS; i++) {
        Datagram stranger = {.packet = packet_of((PlayerId)i + 1, 7)};
        assert_true(sieve_passes(sieve, &stranger, (Delivery){0}, i));
        assert_true(i % 100 != 0 || !sieve_passes(sieve, &real, (Delivery){0}, i));
    }
    free(sieve);
}

TEST(a_hail_has_the_bytes_of_the_protocol_and_is_no_packet) {
    const uint8_t wire[] = {0x42, 0x48, 1, 1, 2, 3, 4, 5, 6, 7, 8};
    Packet packet;
    Hail hail;
    hail_write((Hail){0x0102030405060708, true}, &packet);
    assert_int_equal(packet.size, sizeof wire);
    assert_memory_equal(packet.bytes, wire, sizeof wire);
    assert_false(packet_header(packet_bytes(&packet), &(Header){0}));
    for (size_t size = 0; size <= sizeof wire; size++)
        assert_int_equal(hail_read((Bytes){wire, size}, &hail), size == sizeof wire);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            an_ordinary_lan_pays_at_most_5_percent_from_the_moment_that_a_second_player_comes),
        cmocka_unit_test(a_lan_that_loses_much_is_cheap_again_once_the_odd_machine_has_gone),
        cmocka_unit_test(
            where_all_have_one_way_they_meet_at_once_and_a_listener_hears_them_with_no_relay),
        cmocka_unit_test(any_mixture_with_one_machine_that_has_every_way_is_one_game_within_10_s),
        cmocka_unit_test(a_packet_is_copied_once_to_each_way_that_lacks_it),
        cmocka_unit_test(with_30_percent_lost_nobody_is_dropped_and_the_relays_stay_few),
        cmocka_unit_test(when_a_relay_dies_another_takes_over_before_anyone_is_a_ghost),
        cmocka_unit_test(two_halves_that_each_seem_ordinary_find_each_other_within_10_s),
        cmocka_unit_test(a_game_goes_on_by_broadcast_when_the_switch_forgets_its_groups),
        cmocka_unit_test(a_player_who_is_heard_first_hand_keeps_its_own_address_whoever_relays_it),
        cmocka_unit_test(a_copy_goes_no_further_than_its_sender_or_the_relay_allows),
        cmocka_unit_test(
            neither_a_forged_packet_nor_a_crowd_of_strangers_makes_a_real_one_a_repeat),
        cmocka_unit_test(a_relay_whose_t_is_too_low_gives_way_to_one_that_reaches_further),
        cmocka_unit_test(a_hail_has_the_bytes_of_the_protocol_and_is_no_packet),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
