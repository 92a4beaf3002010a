#include "net/gatehouse.h"

#include "base/language.h"
#include "net/choose.h"
#include "net/gate_sockets.h"
#include "net/port_map.h"
#include "net/subnets.h"
#include "net/web_reply.h"
#include "net/web_server.h"
#include "os/clock.h"
#include "os/files.h"

#include <errno.h>
#include <pthread.h>
#include <sodium.h>
#include <stdatomic.h>
#include <stdlib.h>

enum {
    // What comes within one step goes to each guest as one message, and sending is most of the
    // work.
    STEP_US = 1000,
    CROWD = 32,
    CROWDED_STEP_US = 2000,
    IDLE_STEP_US = 10000, // with no guest
    REVIEW_MS = 100,
    RESCAN_MS = 1000,
    MOST_DATAGRAMS = 256, // from the LAN, in one step
};

// The gate's thread alone touches all but the last four.
struct Gatehouse {
    GatehouseConfig config;
    Invitation invitation;
    Gate *gate;
    Transport *lan;
    GateSockets sockets;
    Switchboard *board;
    WebServer *web;
    bool has_client; // for browsers, when it opened
    Subnets subnets;
    PortMap *port_map;
    bool has_named; // -invite-host has an address
    Route named;
    int64_t now_ms;
    pthread_t thread;

    atomic_bool shut, done;
    pthread_mutex_t lock; // guards the report
    GateReport report;
};

static void to_lan(void *context, const Packet *packet) {
    Gatehouse *house = context;
    transport_send(house->lan, packet, house->now_ms);
}

static void to_outside(void *context, int seat, const Route *route, Bytes message) {
    Gatehouse *house = context;
    if (route->connection)
        switchboard_send(house->board, seat, route, message);
    else
        gate_sockets_send(&house->sockets, seat, route, message);
}

static bool is_neighbour(void *context, Address address) {
    const Gatehouse *house = context;
    return subnets_include(&house->subnets, address);
}

// The most public first. Returns how many, which is at least one.
static int list_doors(const Gatehouse *house, const PortMapStatus *mapping,
                      Endpoint out[DOORS_OF_A_GATE]) {
    const Subnets *subnets = &house->subnets;
    const uint16_t port = house->sockets.port;
    int count = 0;
    if (mapping->state == PORT_MAP_MADE)
        out[count++] = mapping->outside;
    if (house->has_named)
        out[count++] = house->named.far;
    for (int i = 0; i < subnets->count && subnets->each[i].appeal && count < DOORS_OF_A_GATE; i++)
        out[count++] = (Endpoint){subnets->each[i].address, port};
    if (count == 0)
        out[count++] = (Endpoint){address_from_ipv4(address_to_ipv4((Address){{0}})), port};
    return count;
}

static void review(Gatehouse *house) {
    const PortMapStatus mapping = house->port_map ? port_map_status(house->port_map)
                                                  : (PortMapStatus){.state = PORT_MAP_FAILED};
    Endpoint doors[DOORS_OF_A_GATE];
    const int count = list_doors(house, &mapping, doors);
    gate_set_doors(house->gate, doors, count);
    switchboard_note_doors(house->board, gate_doors(house->gate));

    GateReport report = {.guests = gate_guest_count(house->gate)};
    Invitation invitation = house->invitation;
    invitation.port = doors[0].port;
    if (!*invitation.host)
        memcpy(invitation.host, address_text(doors[0].address).text, sizeof(AddressText));
    if (mapping.state != PORT_MAP_ASKING)
        report.link = invitation_link(&invitation);
    if (*report.link.text && !house->has_client)
        error_format(&report.warnings[GATE_WARNING_CLIENT],
                     tr("guests need bz, for there is no browser client; make web builds one"));
    if (*mapping.fault.text)
        error_format(&report.warnings[GATE_WARNING_ROUTER],
                     tr("%s; for guests from the Internet, forward UDP and TCP port %d to %s"),
                     mapping.fault.text, house->sockets.port,
                     address_text(house->subnets.each[0].address).text);
    pthread_mutex_lock(&house->lock);
    house->report = report;
    pthread_mutex_unlock(&house->lock);
}

static void step(Gatehouse *house, int64_t now_ms) {
    if (now_ms / RESCAN_MS != house->now_ms / RESCAN_MS)
        subnets_read(&house->subnets, house->config.net.interface);
    if (now_ms / REVIEW_MS != house->now_ms / REVIEW_MS)
        review(house);
    house->now_ms = now_ms;
    gate_sockets_deliver(&house->sockets, house->gate, now_ms);
    switchboard_deliver(house->board, house->gate, now_ms);
    Datagram datagram;
    for (int i = 0; i < MOST_DATAGRAMS && transport_receive(house->lan, now_ms, &datagram); i++) {
        if (subnets_own(&house->subnets, datagram.source))
            datagram.source = (Address){{0}};
        gate_hear_lan(house->gate, &datagram);
    }
    gate_advance(house->gate, now_ms);
    transport_flush(house->lan, &(Error){0});
    if (switchboard_take_news(house->board))
        web_server_wake(house->web);
}

// Of a gatehouse that is open, or was opened in part.
static void take_down(Gatehouse *house) {
    if (house->gate)
        gate_destroy(house->gate);
    web_server_close(house->web);
    switchboard_destroy(house->board);
    gate_sockets_close(&house->sockets);
    transport_close(house->lan);
    port_map_end(house->port_map);
}

static void *run(void *argument) {
    Gatehouse *house = argument;
    const char *host = house->invitation.host;
    house->has_named = *host && udp_resolve(host, house->sockets.port, &house->named, 1);
    while (!house->shut) {
        step(house, clock_now_ms());
        const int guests = gate_guest_count(house->gate);
        const int64_t step_us = guests > CROWD ? CROWDED_STEP_US : guests ? STEP_US : IDLE_STEP_US;
        clock_sleep_us(step_us - clock_now_us() % step_us);
    }
    take_down(house);
    house->done = true;
    return NULL;
}

static Gate *create_gate(Gatehouse *house) {
    const GatehouseConfig *config = &house->config;
    GateConfig gate = {config->game,
                       config->key,
                       .trusts_neighbours = !*house->invitation.secret,
                       .most_guests = config->options.guests,
                       .to_lan = to_lan,
                       .to_outside = to_outside,
                       .is_neighbour = is_neighbour,
                       .context = house};
    randombytes_buf(gate.entropy, sizeof gate.entropy);
    if (!*house->invitation.secret) {
        uint8_t entropy[SECRET_ENTROPY_BYTES];
        randombytes_buf(entropy, sizeof entropy);
        invitation_make_secret(&house->invitation, entropy);
    }
    gate.pass = pass_of_secret(house->invitation.secret);
    return gate_create(&gate);
}

static bool start(Gatehouse *house, Error *error) {
    const GatehouseConfig *config = &house->config;
    const uint16_t port = (uint16_t)config->options.port;
    NetOptions lan = {.group = config->net.group};
    memcpy(lan.interface, config->net.interface, sizeof lan.interface);
    const Path folder = path_built("web");
    house->has_client = web_folder_has_client(folder.text);
    house->board = switchboard_create(house->invitation.host);
    if (!gate_sockets_open(&house->sockets, port) ||
        !(house->web = web_server_open(port, folder.text, house->board)))
        return FAIL(error, tr("cannot open a gate on port %d: %s; -invite-port chooses another"),
                    port, tr_errno(errno));
    if (!(house->lan = transport_choose(&lan, config->ttl, true, NULL, error)) ||
        (config->options.portmap && !(house->port_map = port_map_start(port, error))))
        return false;
    house->gate = create_gate(house);
    return pthread_create(&house->thread, NULL, run, house) == 0 ||
           FAIL(error, tr("cannot start a thread"));
}

Gatehouse *gatehouse_open(const GatehouseConfig *config, Error *error) {
    Gatehouse *house = allocate(1, sizeof *house);
    house->config = *config;
    house->invitation = config->options.chosen;
    pthread_mutex_init(&house->lock, NULL);
    if (start(house, error))
        return house;
    take_down(house);
    free(house);
    return NULL;
}

GateReport gatehouse_report(Gatehouse *house) {
    pthread_mutex_lock(&house->lock);
    const GateReport report = house->report;
    pthread_mutex_unlock(&house->lock);
    return report;
}

bool gate_report_warns_anew(const GateReport *report, const GateReport *before, int warning) {
    const char *text = report->warnings[warning].text;
    return *text && strcmp(text, before->warnings[warning].text) != 0;
}

void gatehouse_shut(Gatehouse *house) {
    house->shut = true;
}

bool gatehouse_is_done(const Gatehouse *house) {
    return !house || house->done;
}

void gatehouse_close(Gatehouse *house) {
    if (!house)
        return;
    gatehouse_shut(house);
    pthread_join(house->thread, NULL);
    pthread_mutex_destroy(&house->lock);
    free(house);
}
