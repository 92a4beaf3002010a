// support/sim.h: real peers on a seeded, make-believe network that mistreats their packets.
#ifndef BZ_SUPPORT_SIM_H
#define BZ_SUPPORT_SIM_H
#include "base/random.h"
#include "peer/peer.h"
#include "robot/robot.h"
#include "support/blunder.h"
#include "support/ledger.h"

typedef struct {
    float loss, duplicates;  // shares of all packets
    int delay_ms, jitter_ms; // jitter goes both ways, and so reorders
    bool bursts;             // each listener now and then loses everything for up to a second
    bool clumps;             // delivery every 205 ms, as to a dozing Wi-Fi station
    bool skewed_clocks;      // offsets of days, and drift of up to 0.1%
    bool no_repair;          // requests for lost events never arrive
} Weather;

// The bad network of docs/protocol.md.
extern const Weather bad_weather;

typedef enum { NODE_RUNNING, NODE_LEAVING, NODE_GONE } NodeState;

typedef struct {
    Peer *peer;
    Robot *robot;
    int host; // the first node of its machine. Those of one machine hear each other without fail.
    int lead; // the node that it rides on, or its own number
    int riders;
    bool rides;    // by now
    bool released; // its PROFILE has no abilities, as the first release's has none
    Blunderer blunderer;
    NodeState state;
    bool holds;    // its robot rests
    Command given; // the actions are carried out once
    float loss;    // of what comes to it, on top of the weather's
    int64_t stalled_until_ms, burst_until_ms, clock_offset_ms;
    int drift_ppm;
    Buffer socket; // what has come during a stall
    int64_t sent_bytes, received_bytes, sent_packets;
    int events[EVENT_RESET + 1]; // how many of each kind
    Buffer notices;
} Node;

typedef struct Post Post;

typedef struct {
    Game game;
    GameKey key;
    Weather weather;
    Random random;
    int64_t now_ms;
    RobotMap *map;
    Post *post;
    Ledger ledger;
    bool blocked[LEDGER_NODES][LEDGER_NODES]; // [from][to], by host
    int count;
    Node nodes[LEDGER_NODES];
} Sim;

// Change `game` or `key` before the first node joins.
Sim *sim_create(uint64_t seed, Weather weather, const char *arena, const char *rules);
void sim_destroy(Sim *sim);

// Level 0 has no robot, and spawns at once. Returns the node's number.
int sim_join(Sim *sim, Team team, int level);
int sim_join_as(Sim *sim, PeerConfig config, int level);
// One more on the machine of `host`.
int sim_join_aboard(Sim *sim, int host, Team team, int level);
// One more in the process of `lead`, on which it rides, and with which it quits or crashes.
int sim_join_riding(Sim *sim, int lead, Team team, int level);
// From now on the node makes these mistakes, a bit for each Blunder, and the ledger owes it
// nothing.
void sim_blunder(Sim *sim, int node, unsigned blunders);
void sim_quit(Sim *sim, int node);
void sim_crash(Sim *sim, int node);
void sim_say(Sim *sim, int node);

// Cuts every link to the node's machine, from it, or both.
void sim_cut(Sim *sim, int node, bool inward, bool outward);
// Cuts the link from one node's machine to another's.
void sim_block(Sim *sim, int from, int to);
// Parts the machines before `first_of_second` from the rest.
void sim_partition(Sim *sim, int first_of_second);
// Ends every cut, stall and personal loss.
void sim_heal(Sim *sim);

void sim_run(Sim *sim, int duration_ms);

const World *sim_world(const Sim *sim, int node);
const Player *sim_self(const Sim *sim, int node);
// Running, and not invalidated.
bool sim_playing(const Sim *sim, int node);
// How `viewer` has `node` on its roster; NULL if never heard.
const Player *sim_sees(const Sim *sim, int viewer, int node);

// Whether this node shows the roster, scores and flags that the others do themselves.
bool sim_node_agrees(const Sim *sim, int node);
// Heals the network and stops play. Returns how long it took until all agreed for good, or -1 if
// they still did not at the end of `patience_ms`.
int sim_settle(Sim *sim, int patience_ms);
#endif
