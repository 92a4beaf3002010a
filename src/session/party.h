// session/party.h: the peers of one process, and the robots that drive them. They hear each other
// over a network in memory, which is all there is in solo and in `bzrobot -auto`. From outside a
// party is driven like one peer. Only the peer in its first seat keeps its events.
#ifndef BZ_SESSION_PARTY_H
#define BZ_SESSION_PARTY_H
#include "peer/peer.h"
#include "robot/robot.h"

enum { SEAT_PLAYER, SEAT_ROBOTS, PARTY_MAX_SEATS = 256 }; // the first seat, and those after it
enum { ROBOT_GAP_MS = 40 }; // between robots, so that each sees which team the last one took

typedef struct {
    // The game, key, terms, id and seed are the party's to fill in, and whether it is a robot.
    PeerConfig peer;
    RobotConfig robot; // level 0: a person drives. The seed is filled in.
    bool balances;     // between lives it joins the smaller team, if there are teams
    int wait_ms;       // before a robot first spawns
} SeatConfig;

typedef struct {
    SeatConfig config;
    Peer *peer;
    Robot *robot;
    int64_t ready_ms;
    bool holds;    // stands still, and neither fires nor spawns
    Command given; // carried out at the next tick, on top of the robot's command
} Seat;

typedef struct {
    const Game *game; // must outlive the party
    GameKey key;
    uint64_t seed;    // the same seed and input give the same game
    uint64_t entropy; // for ids: on a network it must never have been used before
    Terms terms;
    bool ceremony; // as for a peer
} PartyConfig;

typedef struct Party Party;

Party *party_create(PartyConfig config, int64_t now_ms);
void party_destroy(Party *party);

// NULL if the party is full.
Seat *party_add(Party *party, SeatConfig config);
// The seat's peer says goodbye, and a new one with a fresh id takes its place.
void party_reseat(Party *party, int index, SeatConfig config);
// The last seat's peer says goodbye, and the seat goes.
void party_dismiss_last(Party *party);
// Gives a seat's tank another driver.
void party_set_robot(Party *party, int index, RobotConfig robot);
int party_size(const Party *party);
Seat *party_seat(Party *party, int index);
const World *party_world(const Party *party);

void party_receive(Party *party, Bytes datagram, Address source, int64_t now_ms);
// Takes a packet that this sender of ours has sent, come back. It shows the machine's own address.
void party_receive_echo(Party *party, PlayerId sender, Bytes datagram, Address source,
                        int64_t now_ms);
// The command is the first seat's, if a person drives that.
void party_advance(Party *party, int64_t now_ms, Command command);
// Take every packet after each advance, even if there is nowhere to send it.
bool party_next_packet(Party *party, Packet *out);
// Adds a packet of these records, from the first seat.
void party_post(Party *party, Bytes records);
// For every seat, now and to come.
void party_set_terms(Party *party, Terms terms);
// Whether a packet from this sender is one of our own, come back.
bool party_includes(const Party *party, PlayerId id);

// As peer_leave and peer_gone, for every seat.
void party_leave(Party *party);
bool party_gone(const Party *party);
#endif
