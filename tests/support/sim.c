#include "support/sim.h"

#include "base/text.h"
#include "peer/inner/roster.h"
#include "proto/datagram.h"
#include "session/wording.h"
#include "support/stock.h"

#include <stdlib.h>

const Weather bad_weather = {
    .loss = 0.3f, .duplicates = 0.05f, .delay_ms = 250, .jitter_ms = 100, .skewed_clocks = true};

enum { WHEEL_TICKS = 64, POOL_PACKETS = 8192, CLUMP_MS = 205, SOCKET_PACKETS = 256 };
enum { FIRST_ADDRESS = 0x0a000001 };
enum { SEEN_NODES = 32 }; // the rest of a crowd have no screen, which is quicker

// Packets under way: a pool that is reused in turn, and the places in it of those that are due at
// each coming tick, for each node.
struct Post {
    int posted;
    Datagram pool[POOL_PACKETS];
    Buffer wheel[WHEEL_TICKS][LEDGER_NODES];
};

Sim *sim_create(uint64_t seed, Weather weather, const char *arena, const char *rules) {
    Sim *sim = allocate(1, sizeof *sim);
    sim->game.spec = (GameSpec){.kind = GAME_PUBLIC,
                                .key = "friday",
                                .arena.title = GAME_DEFAULT_ARENA,
                                .rules.title = GAME_DEFAULT_RULES};
    stock_arena(&sim->game.arena, arena);
    sim->game.rules = stock_rules(rules);
    game_key_derive(&sim->key, GAME_PUBLIC, sim->game.spec.key);
    sim->weather = weather;
    sim->random = (Random){seed};
    sim->post = allocate(1, sizeof *sim->post);
    return sim;
}

void sim_destroy(Sim *sim) {
    for (Node *node = sim->nodes; node < sim->nodes + sim->count; node++) {
        peer_destroy(node->peer);
        if (node->robot)
            robot_destroy(node->robot);
        buffer_free(&node->socket);
        buffer_free(&node->notices);
    }
    for (int i = 0; i < WHEEL_TICKS * sim->count; i++)
        buffer_free(&sim->post->wheel[i % WHEEL_TICKS][i / WHEEL_TICKS]);
    if (sim->map)
        robot_map_destroy(sim->map);
    free(sim->post);
    free(sim);
}

static int64_t clock_of(const Sim *sim, const Node *node) {
    return node->clock_offset_ms + sim->now_ms + sim->now_ms * node->drift_ppm / 1000000;
}

static Node *next_node(Sim *sim) {
    if (sim->count == LEDGER_NODES)
        abort();
    return &sim->nodes[sim->count];
}

static int join(Sim *sim, PeerConfig config, int level, int lead) {
    Node *node = next_node(sim);
    node->host = node->lead = lead;
    if (lead != sim->count) {
        node->host = sim->nodes[lead].host;
        node->clock_offset_ms = sim->nodes[lead].clock_offset_ms;
        node->drift_ppm = sim->nodes[lead].drift_ppm;
        sim->nodes[lead].riders++;
        sim->ledger.accounts[sim->count].rides = true;
    } else if (sim->weather.skewed_clocks) {
        node->clock_offset_ms = random_below(&sim->random, 1000000000);
        node->drift_ppm = random_below(&sim->random, 2001) - 1000;
    }
    config.game = &sim->game;
    config.key = sim->key;
    config.unseen = sim->count >= SEEN_NODES;
    config.id = random_next(&sim->random) | 1;
    config.seed = random_next(&sim->random);
    if (!config.name[0])
        text_format(config.name, sizeof config.name, "tank%d", sim->count);
    node->peer = peer_create(&config, lead == sim->count ? clock_of(sim, node)
                                                         : sim_world(sim, lead)->time_ms);
    if (level && !sim->map)
        sim->map = robot_map_create(&sim->game.arena);
    if (level)
        node->robot = robot_create((RobotConfig){.level = level, .seed = config.seed}, sim->map);
    else
        node->given.actions = ACTION_SPAWN;
    ledger_join(&sim->ledger, config.id);
    return sim->count++;
}

int sim_join_as(Sim *sim, PeerConfig config, int level) {
    return join(sim, config, level, sim->count);
}

int sim_join_riding(Sim *sim, int lead, Team team, int level) {
    return join(sim, (PeerConfig){.team = team, .robot = level > 0}, level, lead);
}

int sim_join(Sim *sim, Team team, int level) {
    return sim_join_as(sim, (PeerConfig){.team = team}, level);
}

int sim_join_aboard(Sim *sim, int host, Team team, int level) {
    const int node = sim_join(sim, team, level);
    sim->nodes[node].host = sim->nodes[host].host;
    return node;
}

void sim_blunder(Sim *sim, int node, unsigned blunders) {
    sim->nodes[node].blunderer =
        (Blunderer){.blunders = blunders, .random = {random_next(&sim->random)}};
    sim->ledger.accounts[node].suspect = sim->ledger.accounts[node].blunders = true;
}

static void end(Sim *sim, int node, NodeState state) {
    for (int i = node; i < sim->count; i++) {
        if (i != node && (sim->nodes[i].lead != node || sim->nodes[i].state != NODE_RUNNING))
            continue;
        if (state == NODE_LEAVING)
            peer_leave(sim->nodes[i].peer);
        sim->nodes[i].state = state;
        sim->ledger.accounts[i].gone = true;
    }
}

void sim_quit(Sim *sim, int node) {
    end(sim, node, NODE_LEAVING);
}

void sim_crash(Sim *sim, int node) {
    end(sim, node, NODE_GONE);
}

void sim_say(Sim *sim, int node) {
    char line[CHAT_BYTES];
    const int padding = random_chance(&sim->random, 0.2f) ? 150 : 20;
    text_format(line, sizeof line, "%d %0*d", sim->ledger.accounts[node].lines_said + 1, padding,
                0);
    peer_say(sim->nodes[node].peer, AUDIENCE_ALL, 0, line);
}

void sim_cut(Sim *sim, int node, bool inward, bool outward) {
    for (int other = 0; other < LEDGER_NODES; other++) {
        sim->blocked[other][sim->nodes[node].host] |= inward;
        sim->blocked[sim->nodes[node].host][other] |= outward;
    }
}

void sim_block(Sim *sim, int from, int to) {
    sim->blocked[sim->nodes[from].host][sim->nodes[to].host] = true;
}

void sim_partition(Sim *sim, int first_of_second) {
    for (int a = 0; a < first_of_second; a++)
        for (int b = first_of_second; b < LEDGER_NODES; b++)
            sim->blocked[a][b] = sim->blocked[b][a] = true;
}

void sim_heal(Sim *sim) {
    memset(sim->blocked, 0, sizeof sim->blocked);
    for (Node *node = sim->nodes; node < sim->nodes + sim->count; node++) {
        node->loss = 0;
        node->stalled_until_ms = 0;
    }
}

// Turns each request for events into a record that nobody knows.
static void spoil_requests(Packet *packet) {
    for (size_t at = PACKET_HEADER_BYTES; at + 1 < packet->size; at += 2U + packet->bytes[at + 1])
        if (packet->bytes[at] == RECORD_WANT_EVENTS)
            packet->bytes[at] = 100;
}

static void clear_abilities(Packet *packet) {
    enum { AT_ABILITIES = 10 };
    for (size_t at = PACKET_HEADER_BYTES; at + 1 < packet->size; at += 2U + packet->bytes[at + 1])
        if (packet->bytes[at] == RECORD_PROFILE)
            packet->bytes[at + AT_ABILITIES] = 0;
}

static void post_copy(Sim *sim, uint16_t place, int to) {
    const Weather *weather = &sim->weather;
    int64_t due_ms = sim->now_ms + weather->delay_ms - weather->jitter_ms +
                     random_below(&sim->random, 2 * weather->jitter_ms + 1);
    if (weather->clumps)
        due_ms += CLUMP_MS - (due_ms + to * 50) % CLUMP_MS;
    const int64_t tick = (due_ms > sim->now_ms ? due_ms : sim->now_ms) + TICK_MS - 1;
    buffer_add(&sim->post->wheel[tick / TICK_MS % WHEEL_TICKS][to], &place, sizeof place);
}

static void post(Sim *sim, int from, const Packet *packet) {
    const uint16_t place = (uint16_t)(sim->post->posted++ % POOL_PACKETS);
    const int host = sim->nodes[from].host;
    sim->post->pool[place] =
        (Datagram){.source = address_from_ipv4(FIRST_ADDRESS + (uint32_t)host), .packet = *packet};
    if (sim->weather.no_repair)
        spoil_requests(&sim->post->pool[place].packet);
    if (sim->nodes[from].released)
        clear_abilities(&sim->post->pool[place].packet);
    sim->nodes[from].sent_packets++;
    sim->nodes[from].sent_bytes += (int64_t)packet->size + PACKET_IP_UDP_BYTES;
    for (int to = 0; to < sim->count; to++) {
        const Node *node = &sim->nodes[to];
        if (node->rides)
            continue;
        if (node->host == host) { // multicast comes back to its sender too
            buffer_add(&sim->post->wheel[sim->now_ms / TICK_MS % WHEEL_TICKS][to], &place,
                       sizeof place);
            continue;
        }
        if (node->state == NODE_GONE || sim->blocked[host][node->host] ||
            sim->now_ms < node->burst_until_ms ||
            random_chance(&sim->random, 1 - (1 - sim->weather.loss) * (1 - node->loss)))
            continue;
        post_copy(sim, place, to);
        if (random_chance(&sim->random, sim->weather.duplicates))
            post_copy(sim, place, to);
    }
}

static void hand_over(Sim *sim, Node *node, const Datagram *datagram) {
    if (address_to_ipv4(datagram->source) != FIRST_ADDRESS + (uint32_t)node->host)
        node->received_bytes += (int64_t)datagram->packet.size + PACKET_IP_UDP_BYTES;
    peer_receive(node->peer, packet_bytes(&datagram->packet), datagram->source,
                 clock_of(sim, node));
}

static void deliver_to(Sim *sim, Node *node, const Datagram *packet) {
    if (node->state != NODE_GONE && sim->now_ms >= node->stalled_until_ms)
        hand_over(sim, node, packet);
    else if (node->state != NODE_GONE && node->socket.size < SOCKET_PACKETS * sizeof *packet)
        buffer_add(&node->socket, packet, sizeof *packet);
}

static void deliver(Sim *sim) {
    for (int to = 0; to < sim->count; to++) {
        Buffer *due = &sim->post->wheel[sim->now_ms / TICK_MS % WHEEL_TICKS][to];
        const uint16_t *places = (const uint16_t *)due->data;
        for (size_t i = 0; i < due->size / sizeof *places; i++)
            deliver_to(sim, &sim->nodes[to], &sim->post->pool[places[i]]);
        due->size = 0;
    }
}

static void advance(Sim *sim, int index, int64_t to_ms, Command command) {
    Node *node = &sim->nodes[index];
    const World *world = peer_world(node->peer);
    if (!node->rides)
        ledger_note_threats(&sim->ledger, index, world);
    for (int i = index + 1; i < sim->count && node->riders > 0; i++)
        if (sim->nodes[i].lead == index && sim->nodes[i].rides)
            ledger_note_threats(&sim->ledger, i, sim_world(sim, i));
    ledger_before_tick(&sim->ledger, index, world);
    blunderer_tick(&node->blunderer, node->peer);
    peer_advance(node->peer, to_ms, command);
    for (Event event; peer_next_event(node->peer, &event);) {
        node->events[event.kind]++;
        char notice[EVENT_TEXT_BYTES];
        if (index < SEEN_NODES && wording_notice(&event, notice))
            buffer_printf(&node->notices, "%s\n", notice);
        if (event.kind == EVENT_INVALIDATE && event.player.id == world_self(world)->id)
            buffer_printf(&node->notices, "%s\n", wording_cause(event.cause));
        ledger_event(&sim->ledger, index, world, &event);
    }
}

static void step_node(Sim *sim, int index) {
    Node *node = &sim->nodes[index];
    const World *world = peer_world(node->peer);
    for (size_t at = 0; at < node->socket.size; at += sizeof(Datagram)) {
        Datagram packet;
        memcpy(&packet, node->socket.data + at, sizeof packet);
        hand_over(sim, node, &packet);
    }
    node->socket.size = 0;
    if (sim->weather.bursts && random_chance(&sim->random, TICK_S / 8))
        node->burst_until_ms = sim->now_ms + random_below(&sim->random, 1000);

    Command command = node->robot && !node->holds ? robot_think(node->robot, world) : node->given;
    command_add(&command, node->given);
    node->given.actions = 0;
    // As in a Party, a short stall is played through tick by tick.
    const int64_t now_ms = clock_of(sim, node);
    while (now_ms - world->time_ms <= PEER_STALL_MS && (now_ms - world->time_ms) / TICK_MS > 2)
        advance(sim, index, world->time_ms + TICK_MS, (Command){.drive = command.drive});
    advance(sim, index, now_ms, command);
    for (Packet packet; peer_next_packet(node->peer, &packet);) {
        ledger_sent(&sim->ledger, index, packet.size + PACKET_IP_UDP_BYTES, world->time_ms);
        blunderer_rewrite(&node->blunderer, node->peer, &packet);
        post(sim, index, &packet);
    }
    if (node->state == NODE_LEAVING && peer_gone(node->peer))
        node->state = NODE_GONE;
}

void sim_run(Sim *sim, int duration_ms) {
    for (const int64_t end_ms = sim->now_ms + duration_ms; sim->now_ms < end_ms;) {
        sim->ledger.played_ms = sim->now_ms += TICK_MS;
        for (int i = 0; i < sim->count; i++)
            if (sim->nodes[i].state != NODE_GONE && sim->now_ms >= sim->nodes[i].stalled_until_ms)
                step_node(sim, i);
        deliver(sim);
        for (Node *node = sim->nodes; node < sim->nodes + sim->count; node++)
            if (&sim->nodes[node->lead] != node && !node->rides)
                node->rides = peer_ride(node->peer, sim->nodes[node->lead].peer);
    }
}

const World *sim_world(const Sim *sim, int node) {
    return peer_world(sim->nodes[node].peer);
}

const Player *sim_self(const Sim *sim, int node) {
    return world_self(sim_world(sim, node));
}

bool sim_playing(const Sim *sim, int node) {
    return sim->nodes[node].state == NODE_RUNNING && player_in_game(sim_self(sim, node));
}

const Player *sim_sees(const Sim *sim, int viewer, int node) {
    return roster_player(peer_listener(sim->nodes[viewer].peer), sim_self(sim, node)->id);
}

static bool same_flags(const World *a, const World *b) {
    bool same = a->flags_out == b->flags_out && a->round.number == b->round.number;
    for (int team = 0; team < FLAG_TEAMS; team++) {
        const Flag *first = &a->flags[team], *second = &b->flags[team];
        same = same && a->team_scores[team] == b->team_scores[team] &&
               first->place == second->place && first->carrier == second->carrier &&
               (first->place == FLAG_CARRIED || vec_distance(first->at, second->at) == 0);
    }
    return same;
}

// The same crates and the same rabbit, and no pick-up in two hands.
static bool same_prizes(const Peer *a, const Peer *b) {
    bool same = a->world.rabbit == b->world.rabbit;
    for (int i = 0; i < a->rules.crates; i++)
        same = same && a->crates[i].count == b->crates[i].count;
    return same &&
           (a == b || !a->local.hold.count || !world_self(&a->world)->tank.pickup ||
            !world_self(&b->world)->tank.pickup || a->local.hold.crate != b->local.hold.crate ||
            a->local.hold.count != b->local.hold.count);
}

bool sim_node_agrees(const Sim *sim, int node) {
    const World *world = sim_world(sim, node);
    int unaccounted = 0;
    for (int other = 0; other < sim->count; other++) {
        if (!sim_playing(sim, other))
            continue;
        const Player *real = sim_self(sim, other), *seen = sim_sees(sim, node, other);
        if (!seen || !player_in_game(seen) || seen->score != real->score ||
            seen->team != real->team || !same_flags(world, sim_world(sim, other)) ||
            (real->alive && seen->tank.pickup != real->tank.pickup) ||
            !same_prizes(sim->nodes[node].peer, sim->nodes[other].peer))
            return false;
        unaccounted--;
    }
    for (Team team = TEAM_RED; team <= TEAM_GREEN; team++)
        unaccounted += world_team_size(world, team);
    return unaccounted == 0;
}

// Play has stopped, so no missile in flight, crate, clock or next round may start it again.
static void hold_time(Peer *peer) {
    enum { VERDICT_SHOWN_MS = 7000 };
    BoardRecord *head = &peer->board.head;
    peer->world.missile_count = 0;
    peer->world.exposed_s = 0;
    peer->world.pickup_left_s += peer->world.pickup_left_s > 0 ? TICK_S : 0;
    peer->rules.points_per_s = 0;
    for (int i = 0; i < peer->rules.crates; i++)
        peer->crates[i].due_s = 1;
    if (head->over && head->clock_ms > VERDICT_SHOWN_MS)
        head->clock_ms = VERDICT_SHOWN_MS;
    else if (!head->over && head->clock_ms >= TICK_MS)
        head->clock_ms -= TICK_MS;
}

int sim_settle(Sim *sim, int patience_ms) {
    enum { LOOK_EVERY_MS = 100 };
    sim_heal(sim);
    sim->ledger.settling = true;
    for (Node *node = sim->nodes; node < sim->nodes + sim->count; node++) {
        node->holds = true;
        node->given = (Command){0};
    }
    int agreed_ms = 0;
    for (int at_ms = 0; at_ms < patience_ms; at_ms += LOOK_EVERY_MS) {
        for (int tick = 0; tick < LOOK_EVERY_MS / TICK_MS; tick++) {
            for (Node *node = sim->nodes; node < sim->nodes + sim->count; node++)
                hold_time(node->peer);
            sim_run(sim, TICK_MS);
        }
        for (int i = 0; i < sim->count && agreed_ms <= at_ms + LOOK_EVERY_MS; i++)
            if (sim_playing(sim, i) && !sim_node_agrees(sim, i))
                agreed_ms = at_ms + 2 * LOOK_EVERY_MS;
    }
    return agreed_ms > patience_ms ? -1 : agreed_ms;
}
