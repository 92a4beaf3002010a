#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier): memmem
#include "support/check.h"
#include "support/gateway.h"

#define SECRET "k7mw2qx9hd4rt6bn"
#define OTHER_SECRET "another-secret-22"
enum { PLENTY = GATE_MAX_GUESTS };

static const Address lan_player = {{[10] = 0xff, 0xff, 198, 51, 100, 77}};

static GuestState state_of(const GatewayGuest *guest) {
    return guest_status(&guest->guest).state;
}

// One gate, with so many guests let in.
static Gateway *with_guests(GameKind kind, int count) {
    Gateway *way = gateway_create(kind, 1);
    const GatewayGate *gate = gateway_open(way, 0, SECRET, PLENTY);
    for (int i = 0; i < count; i++)
        gateway_invite(way, i, gate, SECRET, false);
    gateway_run(way, 100);
    assert_int_equal(gate_guest_count(gate->gate), count);
    return way;
}

static void speak(GatewayGuest *guest) {
    const Packet packet = gateway_packet(guest->way, "from a guest");
    guest_send(&guest->guest, &packet);
}

static void assert_same_packet(const Packet *a, const Packet *b) {
    assert_int_equal(a->size, b->size);
    assert_memory_equal(a->bytes, b->bytes, a->size);
}

TEST(packets_pass_each_way_byte_for_byte) {
    Gateway *way = with_guests(GAME_PUBLIC, 2);
    GatewayGuest *ada = &way->guests[0], *bob = &way->guests[1];
    const Address far = {{0x20, 0x01, 0x0d, 0xb8, [15] = 9}};
    Packet packet = gateway_packet(way, "");
    packet.size = PACKET_MAX_BYTES;
    memset(packet.bytes + PACKET_HEADER_BYTES, 'x', PACKET_MAX_BYTES - PACKET_HEADER_BYTES);
    gateway_multicast(way, &packet, far);
    gateway_run(way, 50);
    assert_same_packet(&ada->last.packet, &packet);
    assert_true(address_equal(ada->last.source, far));

    packet = gateway_packet(way, "hello");
    guest_send(&ada->guest, &packet);
    gateway_run(way, 50);
    assert_same_packet(&way->last_on_lan, &packet);
    assert_same_packet(&bob->last.packet, &packet);
    assert_true(address_equal(bob->last.source, way->gates[0].at.address));
    assert_int_equal(bob->heard, 2);
    assert_string_equal(guest_status(&bob->guest).game.key, "friday");
    gateway_destroy(way);
}

TEST(only_its_own_game_is_forwarded) {
    Gateway *way = with_guests(GAME_PUBLIC, 2);
    Packet others[] = {gateway_packet(way, "a"), gateway_packet(way, "b"), {5, "junk!"}, {0}};
    others[0].bytes[4] ^= 1; // another key
    others[1].bytes[3] = 1;  // sealed
    doors_write_notice(&(Door){.endpoint = {lan_player, 53}}, 1, &way->key, 5, 1, &others[3]);
    for (int i = 0; i < COUNT(others); i++) {
        if (i < 3)
            gateway_multicast(way, &others[i], lan_player);
        guest_send(&way->guests[0].guest, &others[i]);
    }
    gateway_run(way, 3000);
    assert_int_equal(way->guests[1].heard + way->lan_packets, 0);
    assert_int_equal(doors_find(&way->guests[1].guest.doors, (Endpoint){lan_player, 53}), -1);
    gateway_destroy(way);
}

TEST(outsiders_need_the_secret_and_neighbours_do_not) {
    static const struct {
        const char *secret;
        bool neighbour;
        GuestState state;
    } cases[] = {{SECRET, false, GUEST_IN},
                 {"", false, GUEST_NEEDS_SECRET},
                 {OTHER_SECRET, false, GUEST_WRONG_SECRET},
                 {"", true, GUEST_IN},
                 {OTHER_SECRET, true, GUEST_WRONG_SECRET}};
    for (int i = 0; i < COUNT(cases); i++) {
        Gateway *way = with_guests(GAME_PUBLIC, 0);
        GatewayGuest *guest =
            gateway_invite(way, 0, way->gates, cases[i].secret, cases[i].neighbour);
        gateway_run(way, 100);
        const Packet packet = gateway_packet(way, "");
        gateway_multicast(way, &packet, lan_player);
        speak(guest);
        gateway_run(way, 100);
        assert_int_equal(state_of(guest), cases[i].state);
        assert_int_equal(guest->heard, cases[i].state == GUEST_IN ? 2 : 0);
        gateway_destroy(way);
    }
}

TEST(a_full_gate_says_so_until_a_seat_is_free) {
    Gateway *way = gateway_create(GAME_OPEN, 1);
    const GatewayGate *gate = gateway_open(way, 0, SECRET, 1);
    GatewayGuest *first = gateway_invite(way, 0, gate, SECRET, false);
    gateway_run(way, 100);
    const GatewayGuest *second = gateway_invite(way, 1, gate, SECRET, false);
    gateway_run(way, 100);
    assert_int_equal(state_of(second), GUEST_GATE_FULL);
    first->present = false; // with no goodbye
    gateway_run(way, 4500);
    assert_int_equal(state_of(second), GUEST_GATE_FULL);
    gateway_run(way, 4000);
    assert_int_equal(state_of(second), GUEST_IN);
    guest_say_goodbye(&way->guests[1].guest);
    way->guests[1].present = false;
    gateway_run(way, 20);
    assert_int_equal(gate_guest_count(gate->gate), 0);
    gateway_destroy(way);
}

TEST(silence_is_told_after_four_seconds) {
    Gateway *way = with_guests(GAME_PUBLIC, 0);
    way->gates[0].dead = true;
    const GatewayGuest *guest = gateway_invite(way, 0, way->gates, SECRET, false);
    gateway_run(way, 3900);
    assert_int_equal(state_of(guest), GUEST_KNOCKING);
    gateway_run(way, 200);
    assert_int_equal(state_of(guest), GUEST_NO_ANSWER);
    gateway_destroy(way);
}

TEST(a_guest_that_did_not_run_does_not_blame_the_gate) {
    Gateway *way = with_guests(GAME_PUBLIC, 0);
    GatewayGuest *guest = gateway_invite(way, 0, way->gates, SECRET, false);
    for (int round = 0; round < 2; round++) { // before it is in, and afterwards
        guest->present = false;
        gateway_run(way, 20000);
        guest->present = true;
        for (int step = 0; step < 30; step++) {
            gateway_run(way, 10);
            assert_false(guest_is_refused(state_of(guest)));
        }
        assert_int_equal(gate_guest_count(way->gates[0].gate), 1);
    }
    gateway_destroy(way);
}

typedef struct {
    int count;
    Flight flights[256];
} Capture;

static void keep_flight(Gateway *way, const Flight *flight) {
    Capture *capture = way->tapped;
    if (capture->count < COUNT(capture->flights))
        capture->flights[capture->count++] = *flight;
}

// All that a guest and a gate say while it joins and both sides send a packet.
static Gateway *captured(GameKind kind, Capture *capture) {
    Gateway *way = with_guests(kind, 0);
    way->tap = keep_flight;
    way->tapped = capture;
    GatewayGuest *guest = gateway_invite(way, 0, way->gates, SECRET, false);
    gateway_run(way, 100);
    speak(guest);
    gateway_run(way, 100);
    assert_int_equal(guest->heard, 1);
    return way;
}

TEST(a_forged_address_is_sent_no_more_than_came_in_its_name) {
    static Capture said, answers;
    Gateway *way = captured(GAME_PUBLIC, &said);
    const Endpoint victim = {address_from_ipv4(0xc0000263), 53};
    way->tapped = &answers;
    way->guests[0].present = false;
    int answered = 0;
    for (const Flight *flight = said.flights; flight < said.flights + said.count; flight++) {
        for (size_t size = 0; size <= flight->message.size; size++) {
            answers.count = 0;
            gateway_post(way, victim, way->gates[0].at, (Bytes){flight->message.bytes, size});
            gateway_run(way, 20);
            size_t sent = 0;
            for (int i = 0; i < answers.count; i++)
                sent += endpoint_equal(answers.flights[i].to, victim)
                            ? answers.flights[i].message.size
                            : 0;
            assert_in_range(sent, 0, size);
            assert_in_range(gate_guest_count(way->gates[0].gate), 0, 1);
            answered += sent > 0;
        }
    }
    assert_true(answered > 0);
    assert_int_equal(way->lan_packets, 1);
    gateway_destroy(way);
}

TEST(nothing_can_be_read_on_the_way_to_a_gate) {
    static Capture said;
    Gateway *way = captured(GAME_PUBLIC, &said);
    const Pass pass = pass_of_secret(SECRET);
    const Bytes secrets[] = {bytes_of_text(SECRET), bytes_of_text("friday"),
                             bytes_of_text("from a guest"), (Bytes){pass.bytes, sizeof pass}};
    assert_true(said.count >= 6);
    for (const Flight *flight = said.flights; flight < said.flights + said.count; flight++)
        for (int i = 0; i < COUNT(secrets); i++)
            assert_null(memmem(flight->message.bytes, flight->message.size, secrets[i].data,
                               secrets[i].size));
    gateway_destroy(way);
}

TEST(a_private_game_takes_only_what_its_key_has_sealed) {
    Gateway *way = with_guests(GAME_PRIVATE, 2);
    const Packet packet = gateway_packet(way, "sealed");
    Packet forged = packet;
    forged.bytes[PACKET_HEADER_BYTES] ^= 1;
    guest_send(&way->guests[0].guest, &forged);
    guest_send(&way->guests[0].guest, &packet);
    gateway_run(way, 50);
    assert_int_equal(way->lan_packets, 1);
    assert_same_packet(&way->guests[1].last.packet, &packet);
    assert_string_equal(guest_status(&way->guests[1].guest).game.key, "");
    gateway_destroy(way);
}

TEST(two_gates_on_one_lan_make_no_loop) {
    Gateway *way = with_guests(GAME_PUBLIC, 1);
    GatewayGuest *bob =
        gateway_invite(way, 1, gateway_open(way, 1, OTHER_SECRET, PLENTY), OTHER_SECRET, false);
    gateway_run(way, 100);
    const Packet packet = gateway_packet(way, "");
    gateway_multicast(way, &packet, lan_player);
    gateway_multicast(way, &packet, lan_player);
    speak(&way->guests[0]);
    speak(bob);
    gateway_run(way, 3000);
    assert_int_equal(way->lan_packets, 2);
    assert_int_equal(way->guests[0].heard, 3);
    assert_int_equal(bob->heard, 3);
    gateway_destroy(way);
}

// How long until a packet of the guest's is on the LAN again.
static int time_to_get_through(GatewayGuest *guest) {
    Gateway *way = guest->way;
    const int before = way->lan_packets;
    int ms = 0;
    for (; way->lan_packets == before && ms < 10000; ms += 50) {
        speak(guest);
        gateway_run(way, 50);
    }
    return ms;
}

TEST(a_guest_is_on_another_gate_within_three_seconds) {
    for (uint64_t seed = 0; seed < 200; seed++) {
        Gateway *way = gateway_create(GAME_PRIVATE, seed);
        way->delay_ms = 75;
        way->loss_percent = 5;
        GatewayGate *first = gateway_open(way, 0, SECRET, PLENTY);
        GatewayGuest *guest = gateway_invite(way, 0, first, SECRET, false);
        gateway_run(way, 1000);
        const GatewayGate *second = gateway_open(way, 1, OTHER_SECRET, PLENTY);
        gateway_run(way, 5000 + (int)seed * 10);
        if (seed % 2)
            first->dead = true;
        else
            gateway_close(first);
        assert_in_range(time_to_get_through(guest), 0, 3000);
        assert_int_equal(gate_guest_count(second->gate), 1);
        gateway_destroy(way);
    }
}

TEST(a_guest_whose_address_changes_keeps_its_seat) {
    Gateway *way = gateway_create(GAME_PUBLIC, 1);
    const GatewayGate *gate = gateway_open(way, 0, SECRET, 1);
    GatewayGuest *guest = gateway_invite(way, 0, gate, "", true);
    gateway_run(way, 100);
    for (uint16_t port = 1; port <= 3; port++) { // out of the subnet, too
        guest->at = (Endpoint){address_from_ipv4(0xc0000200 + port), port};
        assert_in_range(time_to_get_through(guest), 0, 150);
        gateway_run(way, 50);
        assert_int_equal(state_of(guest), GUEST_IN);
    }
    gateway_destroy(way);
}

TEST(a_gate_that_is_opened_anew_for_another_game_is_not_entered) {
    Gateway *way = with_guests(GAME_PUBLIC, 1);
    const uint32_t key_id = way->game.key_id;
    gateway_close(way->gates);
    way->game.key_id = ++way->key.id;
    gateway_open(way, 0, SECRET, PLENTY);
    gateway_run(way, 6000);
    assert_int_equal(state_of(way->guests), GUEST_WRONG_SECRET);
    assert_int_equal(guest_status(&way->guests[0].guest).game.key_id, key_id);
    gateway_destroy(way);
}

// The flood is of 1,000 packets a second, and the honest guest sends the 200 that are allowed.
TEST(a_guest_that_floods_is_told_and_shut_out_alone) {
    Gateway *way = with_guests(GAME_PUBLIC, 2);
    GatewayGuest *flooder = &way->guests[0], *honest = &way->guests[1];
    for (int step = 0; step < 2000; step++) {
        if (step == 1000)
            way->lan_packets = 0;
        for (int i = 0; i < 12; i++)
            speak(i < 2 ? honest : flooder);
        gateway_run(way, 10);
    }
    assert_int_equal(way->lan_packets, 2000);
    assert_int_equal(state_of(flooder), GUEST_MUTED);
    assert_int_equal(state_of(honest), GUEST_IN);
    gateway_run(way, 5500);
    assert_int_equal(state_of(flooder), GUEST_IN);
    gateway_destroy(way);
}

TEST(coming_again_under_another_id_gains_neither_a_seat_nor_an_allowance) {
    Gateway *way = with_guests(GAME_PUBLIC, 1);
    for (int i = 0; i < 1000; i++)
        speak(way->guests);
    gateway_run(way, 50);
    for (int round = 0; round < 4; round++) {
        if (round % 2)
            guest_say_goodbye(&way->guests[0].guest);
        const GatewayGuest *again = gateway_invite(way, 0, way->gates, SECRET, false);
        gateway_run(way, 100);
        assert_int_equal(state_of(again), GUEST_MUTED);
        assert_int_equal(gate_guest_count(way->gates[0].gate), 1);
    }
    gateway_destroy(way);
}

TEST(unknown_items_are_stepped_over) {
    const uint8_t cargo[] = {99, 0, 2, 1, 2, /* cut short */ 5, 0, 1, 0, /* goodbye */ 6, 0, 1, 9};
    Reader r = reader_of((Bytes){cargo, sizeof cargo});
    Item item;
    assert_true(item_next(&r, &item));
    assert_int_equal(item.type, ITEM_GOODBYE);
    assert_false(item_next(&r, &item));
}

TEST(messages_have_the_documented_bytes) {
    MessageBytes out;
    message_write(&(Message){MESSAGE_HELLO, {{1}}, {{2}}, .proof = {{3}}}, &out);
    assert_int_equal(out.size, 52);
    assert_memory_equal(out.bytes, ((uint8_t[52]){'B', 'G', 1, 1, 1, [20] = 2, [36] = 3}), 52);
    message_write(&(Message){MESSAGE_REFUSAL, {{1}}, .refusal = REFUSED_FULL}, &out);
    assert_int_equal(out.size, 21);
    assert_memory_equal(out.bytes, ((uint8_t[21]){'B', 'G', 1, 3, 1, [20] = 2}), 21);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(packets_pass_each_way_byte_for_byte),
        cmocka_unit_test(only_its_own_game_is_forwarded),
        cmocka_unit_test(outsiders_need_the_secret_and_neighbours_do_not),
        cmocka_unit_test(a_full_gate_says_so_until_a_seat_is_free),
        cmocka_unit_test(silence_is_told_after_four_seconds),
        cmocka_unit_test(a_guest_that_did_not_run_does_not_blame_the_gate),
        cmocka_unit_test(a_forged_address_is_sent_no_more_than_came_in_its_name),
        cmocka_unit_test(nothing_can_be_read_on_the_way_to_a_gate),
        cmocka_unit_test(a_private_game_takes_only_what_its_key_has_sealed),
        cmocka_unit_test(two_gates_on_one_lan_make_no_loop),
        cmocka_unit_test(a_guest_is_on_another_gate_within_three_seconds),
        cmocka_unit_test(a_guest_whose_address_changes_keeps_its_seat),
        cmocka_unit_test(a_gate_that_is_opened_anew_for_another_game_is_not_entered),
        cmocka_unit_test(a_guest_that_floods_is_told_and_shut_out_alone),
        cmocka_unit_test(coming_again_under_another_id_gains_neither_a_seat_nor_an_allowance),
        cmocka_unit_test(unknown_items_are_stepped_over),
        cmocka_unit_test(messages_have_the_documented_bytes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
