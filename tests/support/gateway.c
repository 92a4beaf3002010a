#include "support/gateway.h"

#include <stdlib.h>

enum { NEIGHBOURS = 198 << 16 | 51 << 8 | 100, STRANGERS = 203 << 16 | 113 };

static Address host(uint32_t subnet, int number) {
    return address_from_ipv4(subnet << 8 | (uint32_t)number);
}

static void fill(Gateway *way, uint8_t *bytes, size_t size) {
    for (size_t i = 0; i < size; i++)
        bytes[i] = (uint8_t)random_next(&way->random);
}

Gateway *gateway_create(GameKind kind, uint64_t seed) {
    Gateway *way = allocate(1, sizeof *way);
    way->random = (Random){seed};
    way->now_ms = 100000;
    game_key_derive(&way->key, GAME_PUBLIC, "friday"); // Argon2id would only be slower
    way->key.sealed = kind == GAME_PRIVATE;
    way->game = gate_game(kind, "friday", &way->key);
    return way;
}

void gateway_destroy(Gateway *way) {
    for (int i = 0; i < GATEWAY_GATES; i++)
        gateway_close(&way->gates[i]);
    free(way);
}

void gateway_post(Gateway *way, Endpoint from, Endpoint to, Bytes message) {
    Flight flight = {from, to, way->now_ms + way->delay_ms, {.size = message.size}};
    memcpy(flight.message.bytes, message.data, message.size);
    if (way->tap)
        way->tap(way, &flight);
    if (way->flight_count < GATEWAY_FLIGHTS && random_below(&way->random, 100) >= way->loss_percent)
        way->flights[way->flight_count++] = flight;
}

void gateway_multicast(Gateway *way, const Packet *packet, Address source) {
    if (way->lan_count < GATEWAY_FLIGHTS)
        way->lan[way->lan_count++] = (Datagram){way->now_ms, source, *packet};
}

static void to_lan(void *context, const Packet *packet) {
    const GatewayGate *gate = context;
    if (gate->dead)
        return;
    gateway_multicast(gate->way, packet, gate->at.address);
    if (!doors_is_notice(packet_bytes(packet))) {
        gate->way->lan_packets++;
        gate->way->last_on_lan = *packet;
    }
}

static void to_outside(void *context, int seat, const Route *route, Bytes message) {
    const GatewayGate *gate = context;
    (void)seat;
    if (!gate->dead)
        gateway_post(gate->way, gate->at, route->far, message);
}

static bool is_neighbour(void *context, Address address) {
    (void)context;
    return address_to_ipv4(address) >> 8 == NEIGHBOURS;
}

GatewayGate *gateway_open(Gateway *way, int number, const char *secret, int most_guests) {
    GatewayGate *gate = &way->gates[number];
    GateConfig config = {way->game,        way->key,   pass_of_secret(secret), true, most_guests,
                         .to_lan = to_lan, to_outside, is_neighbour,           gate};
    fill(way, config.entropy, sizeof config.entropy);
    *gate =
        (GatewayGate){way, gate_create(&config), .at = {host(NEIGHBOURS, 1 + number), GATE_PORT}};
    gate_set_doors(gate->gate, &gate->at, 1);
    return gate;
}

void gateway_close(GatewayGate *gate) {
    if (gate->gate)
        gate_destroy(gate->gate);
    gate->gate = NULL;
}

static void from_guest(void *context, Endpoint to, Bytes message) {
    const GatewayGuest *guest = context;
    gateway_post(guest->way, guest->at, to, message);
}

GatewayGuest *gateway_invite(Gateway *way, int number, const GatewayGate *gate, const char *secret,
                             bool neighbour) {
    GatewayGuest *guest = &way->guests[number];
    GuestConfig config = {.send = from_guest, .context = guest};
    fill(way, config.id.bytes, sizeof config.id.bytes);
    *guest = (GatewayGuest){way, .present = true,
                            .at = {host(neighbour ? NEIGHBOURS : STRANGERS, 10 + number), 40000}};
    guest_init(&guest->guest, config, way->now_ms);
    doors_note(&guest->guest.doors, &(Door){gate->at, pass_of_secret(secret)}, way->now_ms);
    return guest;
}

Packet gateway_packet(Gateway *way, const char *records) {
    Packet packet;
    Writer w = packet_begin(&packet, &(Header){way->key.sealed, way->key.id, .variant = 7,
                                               .sender = 42, .sequence = ++way->sequence});
    writer_bytes(&w, records, strlen(records));
    packet_end(&packet, &w, &way->key);
    return packet;
}

static void land(Gateway *way, const Flight *flight) {
    const Bytes message = message_bytes(&flight->message);
    for (GatewayGate *gate = way->gates; gate < way->gates + GATEWAY_GATES; gate++)
        if (gate->gate && !gate->dead && endpoint_equal(gate->at, flight->to))
            gate_hear_outside(gate->gate, &(Route){.far = flight->from}, message, way->now_ms);
    for (GatewayGuest *guest = way->guests; guest < way->guests + GATEWAY_GUESTS; guest++) {
        if (!guest->present || !endpoint_equal(guest->at, flight->to))
            continue;
        guest_receive(&guest->guest, flight->from, message, way->now_ms);
        while (guest_next_packet(&guest->guest, &guest->last))
            guest->heard++;
    }
}

// What is sent in answer waits for the next step.
static void step(Gateway *way) {
    int due = 0;
    way->now_ms += GATEWAY_STEP_MS;
    while (due < way->flight_count && way->flights[due].due_ms < way->now_ms)
        land(way, &way->flights[due++]);
    way->flight_count -= due;
    memmove(way->flights, way->flights + due, (size_t)way->flight_count * sizeof(Flight));
    for (int i = 0; i < way->lan_count; i++)
        for (GatewayGate *gate = way->gates; gate < way->gates + GATEWAY_GATES; gate++)
            if (gate->gate && !gate->dead)
                gate_hear_lan(gate->gate, &way->lan[i]);
    way->lan_count = 0;
    for (GatewayGate *gate = way->gates; gate < way->gates + GATEWAY_GATES; gate++)
        if (gate->gate)
            gate_advance(gate->gate, way->now_ms);
    for (GatewayGuest *guest = way->guests; guest < way->guests + GATEWAY_GUESTS; guest++)
        if (guest->present)
            guest_advance(&guest->guest, way->now_ms);
}

void gateway_run(Gateway *way, int duration_ms) {
    for (int ms = 0; ms < duration_ms; ms += GATEWAY_STEP_MS)
        step(way);
}
