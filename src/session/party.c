#include "session/party.h"

#include "base/random.h"
#include "session/crowd.h"

#include <stdlib.h>

struct Party {
    PartyConfig config;
    Random seeds, ids;
    int64_t time_ms;
    int64_t next_switch_ms; // of a robot to another team
    RobotMap *map;
    Peer *lead; // in a crowd, the robot that the others ride on; or NULL
    int leaver_count;
    Peer *leavers[PARTY_MAX_SEATS]; // out of their seats, and still saying goodbye
    Packet *sent;
    int sent_count, sent_capacity, sent_taken;
    int seat_count;
    PlayerId seat_ids[PARTY_MAX_SEATS];
    bool seat_rides[PARTY_MAX_SEATS]; // as of the last tick
    Seat seats[PARTY_MAX_SEATS];
};

Party *party_create(PartyConfig config, int64_t now_ms) {
    Party *party = allocate(1, sizeof *party);
    party->config = config;
    party->seeds = (Random){config.seed};
    party->ids = (Random){~config.entropy};
    party->time_ms = now_ms;
    return party;
}

void party_destroy(Party *party) {
    if (!party)
        return;
    for (int i = 0; i < party->seat_count; i++) {
        peer_destroy(party->seats[i].peer);
        party_set_robot(party, i, (RobotConfig){0});
    }
    if (party->map)
        robot_map_destroy(party->map);
    for (int i = 0; i < party->leaver_count; i++)
        peer_destroy(party->leavers[i]);
    free(party->sent);
    free(party);
}

void party_set_robot(Party *party, int index, RobotConfig robot) {
    Seat *seat = &party->seats[index];
    if (seat->robot)
        robot_destroy(seat->robot);
    if (robot.level && !party->map)
        party->map = robot_map_create(&party->config.game->arena);
    robot.seed = random_next(&party->seeds);
    seat->robot = robot.level ? robot_create(robot, party->map) : NULL;
}

static void fill_seat(Party *party, int index, SeatConfig config) {
    Seat *seat = &party->seats[index];
    config.peer.game = party->config.game;
    config.peer.key = party->config.key;
    config.peer.terms = party->config.terms;
    config.peer.ceremony = party->config.ceremony;
    config.peer.id = party->seat_ids[index] = random_next(&party->ids) | 1;
    party->seat_rides[index] = false;
    config.peer.seed = random_next(&party->seeds);
    config.peer.robot = config.robot.level > 0;
    config.peer.unseen = index != SEAT_PLAYER;
    *seat = (Seat){.config = config,
                   .peer = peer_create(&config.peer, party->time_ms),
                   .robot = seat->robot,
                   .ready_ms = party->time_ms + config.wait_ms};
    party_set_robot(party, index, config.robot);
}

Seat *party_add(Party *party, SeatConfig config) {
    if (party->seat_count == PARTY_MAX_SEATS)
        return NULL;
    fill_seat(party, party->seat_count, config);
    return &party->seats[party->seat_count++];
}

static void see_off(Party *party, Peer *peer) {
    peer_leave(peer);
    if (party->leaver_count < PARTY_MAX_SEATS)
        party->leavers[party->leaver_count++] = peer;
    else
        peer_destroy(peer);
}

// A rider knows too little to play on alone, so each comes again, with what it had.
static void give_up_lead(Party *party) {
    party->lead = NULL;
    for (int i = SEAT_ROBOTS; i < party->seat_count; i++) {
        SeatConfig config = party->seats[i].config;
        if (!peer_rides(party->seats[i].peer))
            continue;
        peer_past(party->seats[i].peer, &config.peer.past);
        config.peer.past.certain = true;
        config.peer.team = config.peer.past.team;
        see_off(party, party->seats[i].peer);
        fill_seat(party, i, config);
    }
}

void party_reseat(Party *party, int index, SeatConfig config) {
    if (party->seats[index].peer == party->lead)
        give_up_lead(party);
    see_off(party, party->seats[index].peer);
    fill_seat(party, index, config);
}

void party_dismiss_last(Party *party) {
    const int index = --party->seat_count;
    if (party->seats[index].peer == party->lead)
        give_up_lead(party);
    see_off(party, party->seats[index].peer);
    party_set_robot(party, index, (RobotConfig){0});
}

int party_size(const Party *party) {
    return party->seat_count;
}

Seat *party_seat(Party *party, int index) {
    return &party->seats[index];
}

const World *party_world(const Party *party) {
    return peer_world(party->seats[SEAT_PLAYER].peer);
}

bool party_includes(const Party *party, PlayerId id) {
    for (int i = 0; i < party->seat_count; i++)
        if (party->seat_ids[i] == id)
            return true;
    for (int i = 0; i < party->leaver_count; i++)
        if (world_self(peer_world(party->leavers[i]))->id == id)
            return true;
    return false;
}

// In a crowd, one robot takes in the game for all. The first seat is not that one, since a person
// may come and go in it.
static void share_intake(Party *party) {
    if (party->lead && world_self(peer_world(party->lead))->presence == PRESENCE_LEFT)
        give_up_lead(party);
    const bool crowd = party->seat_count > CROWD_PLAYERS ||
                       (party->seat_count > SEAT_ROBOTS + 1 && is_crowd(party_world(party)));
    for (int i = SEAT_ROBOTS; i < party->seat_count; i++) {
        Peer *peer = party->seats[i].peer;
        if (crowd && !party->lead && player_in_game(world_self(peer_world(peer))))
            party->lead = peer;
        else if (crowd && party->lead && party->lead != peer)
            peer_ride(peer, party->lead);
        party->seat_rides[i] = peer_rides(peer);
    }
}

void party_receive(Party *party, Bytes datagram, Address source, int64_t now_ms) {
    const int known = party->seat_count > 0 ? party_world(party)->player_count : 0;
    for (int i = 0; i < party->seat_count; i++)
        if (!party->seat_rides[i])
            peer_receive(party->seats[i].peer, datagram, source, now_ms);
    // A whole crowd may be waiting in the socket.
    if (!party->lead && known >= CROWD_PLAYERS && party_world(party)->player_count > known)
        share_intake(party);
}

void party_receive_echo(Party *party, PlayerId sender, Bytes datagram, Address source,
                        int64_t now_ms) {
    for (int i = 0; i < party->seat_count; i++)
        if (party->seat_ids[i] == sender)
            peer_receive(party->seats[i].peer, datagram, source, now_ms);
}

// One changes team at a time, or all who spawn together would make for the same one.
static void balance(Party *party, const World *world, Command *command) {
    const Team mine = world_self(world)->team;
    const int red = world_team_size(world, TEAM_RED) - (mine == TEAM_RED);
    const int blue = world_team_size(world, TEAM_BLUE) - (mine == TEAM_BLUE);
    if (red + blue == 0 || (red == blue && team_has_flag(mine)))
        return;
    command->team = red <= blue ? TEAM_RED : TEAM_BLUE;
    if (party->time_ms < party->next_switch_ms) {
        command->actions &= ~(unsigned)ACTION_SPAWN;
        return;
    }
    command->actions |= ACTION_CHOOSE_TEAM;
    if (command->team != mine)
        party->next_switch_ms = party->time_ms + ROBOT_GAP_MS;
}

static Command command_for(Party *party, Seat *seat, TankCommand drive) {
    const World *world = peer_world(seat->peer);
    const Command given = seat->given;
    seat->given = (Command){0};
    if (seat->holds || party->time_ms < seat->ready_ms || (seat->robot && world->paused))
        return (Command){0};
    Command command = seat->robot ? robot_think(seat->robot, world) : (Command){.drive = drive};
    // It follows a vote with the team that it had, before it can know who else has come.
    const bool brought_team = seat->config.peer.past.certain && world_self(world)->life == 0;
    if (seat->config.balances && !brought_team && !world->picking &&
        command.actions & ACTION_SPAWN && world->spawn_wait_s <= TICK_S)
        balance(party, world, &command);
    command_add(&command, given);
    return command;
}

static void send_packet(Party *party, const Packet *packet) {
    party_receive(party, packet_bytes(packet), (Address){{0}}, party->time_ms);
    if (party->sent_count == party->sent_capacity) {
        party->sent_capacity = max_int(16, 2 * party->sent_capacity);
        party->sent = reallocate(party->sent, (size_t)party->sent_capacity, sizeof *packet);
    }
    party->sent[party->sent_count++] = *packet;
}

static void send_from(Party *party, Peer *peer) {
    for (Packet packet; peer_next_packet(peer, &packet);)
        send_packet(party, &packet);
}

void party_post(Party *party, Bytes records) {
    Packet packet;
    peer_wrap(party->seats[SEAT_PLAYER].peer, records, &packet);
    send_packet(party, &packet);
}

void party_set_terms(Party *party, Terms terms) {
    party->config.terms = terms;
    for (int i = 0; i < party->seat_count; i++)
        peer_set_terms(party->seats[i].peer, terms);
}

static void advance_seat(Party *party, int index, TankCommand drive) {
    Seat *seat = &party->seats[index];
    peer_advance(seat->peer, party->time_ms, command_for(party, seat, drive));
    for (Event unread; index != SEAT_PLAYER && peer_next_event(seat->peer, &unread);)
        continue;
}

static void tick(Party *party, TankCommand drive) {
    party->time_ms += TICK_MS;
    share_intake(party);
    for (int i = 0; i < party->seat_count; i++)
        if (!party->seat_rides[i])
            advance_seat(party, i, drive);
    for (int i = 0; i < party->seat_count; i++)
        if (party->seat_rides[i])
            advance_seat(party, i, drive);
    for (int i = 0; i < party->seat_count; i++)
        send_from(party, party->seats[i].peer);
    for (int i = party->leaver_count - 1; i >= 0; i--) {
        Peer *leaver = party->leavers[i];
        peer_advance(leaver, party->time_ms, (Command){0});
        send_from(party, leaver);
        if (peer_gone(leaver)) {
            peer_destroy(leaver);
            party->leavers[i] = party->leavers[--party->leaver_count];
        }
    }
}

void party_advance(Party *party, int64_t now_ms, Command command) {
    command_add(&party->seats[SEAT_PLAYER].given, command);
    const int64_t behind_ms = now_ms - party->time_ms;
    if (behind_ms > PEER_STALL_MS + TICK_MS) // each peer skips the gap in its turn
        party->time_ms += (behind_ms / TICK_MS - 1) * TICK_MS;
    while (party->time_ms + TICK_MS <= now_ms)
        tick(party, command.drive);
}

bool party_next_packet(Party *party, Packet *out) {
    if (party->sent_taken == party->sent_count) {
        party->sent_count = party->sent_taken = 0;
        return false;
    }
    *out = party->sent[party->sent_taken++];
    return true;
}

void party_leave(Party *party) {
    for (int i = 0; i < party->seat_count; i++)
        peer_leave(party->seats[i].peer);
}

bool party_gone(const Party *party) {
    for (int i = 0; i < party->seat_count; i++)
        if (!peer_gone(party->seats[i].peer))
            return false;
    return party->leaver_count == 0;
}
