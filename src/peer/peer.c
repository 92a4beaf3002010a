#include "peer/peer.h"

#include "peer/inner/combat.h"
#include "peer/inner/contest.h"
#include "peer/inner/crates.h"
#include "peer/inner/deafness.h"
#include "peer/inner/departure.h"
#include "peer/inner/drops.h"
#include "peer/inner/flags.h"
#include "peer/inner/flight.h"
#include "peer/inner/gaps.h"
#include "peer/inner/hearing.h"
#include "peer/inner/lead.h"
#include "peer/inner/life.h"
#include "peer/inner/local.h"
#include "peer/inner/logos.h"
#include "peer/inner/pace.h"
#include "peer/inner/prelude.h"
#include "peer/inner/rabbit.h"
#include "peer/inner/remote.h"
#include "peer/inner/resume.h"
#include "peer/inner/rider.h"
#include "peer/inner/roster.h"
#include "peer/inner/round_vote.h"
#include "peer/inner/rounds.h"
#include "peer/inner/send.h"
#include "peer/inner/shadow.h"
#include "peer/inner/terms.h"
#include "peer/inner/trust.h"
#include "rules/spawn.h"

#include <stdlib.h>

// Liveness is a matter of seconds, and need not be looked at every tick.
enum { REVIEW_EVERY_MS = 100 };

Peer *peer_create(const PeerConfig *config, int64_t now_ms) {
    const Game *game = config->game;
    Peer *peer = allocate(1, sizeof *peer);
    peer->config = *config;
    peer->variant = game_variant(&config->key, &game->spec);
    peer->rules = game->spec.fast ? rules_fast(game->rules) : game->rules;
    peer->random = (Random){config->seed};
    peer->joined_ms = now_ms;
    peer->local.touched_ms = peer->local.chat_ms = NEVER_MS;
    peer->links.named_ms = peer->woke_ms = NEVER_MS;
    peer->agreement = (Agreement){.counts_from_ms = NEVER_MS,
                                  .voted_ms = NEVER_MS,
                                  .outvoted_ms = NEVER_MS,
                                  .differs_ms = NEVER_MS};
    board_init(&peer->board);

    World *world = &peer->world;
    world->rules = &peer->rules;
    world->arena = &game->arena;
    world->time_ms = now_ms;
    world->reload_whole_s = peer->rules.reload_s;
    world->picking = config->pick && !config->viewer;
    world->round.number = 1;
    world->player_count = 1;
    *peer_self(peer) = (Player){
        .id = config->id,
        .presence = config->viewer ? PRESENCE_WATCHING : PRESENCE_HERE,
        .team = config->pick || config->viewer ? TEAM_GREEN : config->team,
        .robot = config->robot,
        .tank = {.kind = config->tank, .handicap = config->viewer ? 0 : config->handicap},
        .logo = config->logo ? config->logo->hash : 0,
    };
    // Until it spawns, the player looks on from somewhere with a view.
    peer_self(peer)->tank.pose = peer_self(peer)->before = spawn_choose(world, &peer->random);
    peer->local.teamless = config->fills_in && config->team == TEAM_GREEN && !config->pick &&
                           peer_has_rounds(peer) && mode_of(&peer->rules)->has_teams;
    prelude_init(peer);
    resume_init(peer);
    roster_init(peer);
    send_init(peer);
    crates_init(peer);
    if (mode_of(&peer->rules)->needs_teams)
        life_fill_in(peer);
    terms_set(peer, config->terms);
    flags_tick(peer);
    if (config->logo && config->emblems)
        emblems_add(config->emblems, config->logo);
    if (config->viewer)
        life_begin(peer);
    else
        event_add(&peer->events, EVENT_JOIN, peer_self(peer));
    return peer;
}

void peer_destroy(Peer *peer) {
    if (!peer)
        return;
    event_queue_free(&peer->events);
    buffer_free(&peer->letters);
    buffer_free(&peer->missiles);
    free(peer);
}

static void judge_liveness(Peer *peer) {
    drops_judge(peer);
    hearing_review(peer);
    pace_review(peer);
    // In a flooded game each roster is full of different strangers, which proves nothing.
    const bool flooded = peer->links.hears > WORLD_MAX_PLAYERS * 3 / 4;
    if (!peer_playing(peer) || peer->config.game->spec.noflag || flooded)
        return;
    deafness_judge(peer);
    gaps_judge(peer);
}

static void tick(Peer *peer, TankCommand drive) {
    peer->world.time_ms += TICK_MS;
    const bool reviews = peer_since_ms(peer, peer->joined_ms) % REVIEW_EVERY_MS == 0;
    if (peer->lead) {
        rider_follow(peer);
    } else if (reviews) {
        judge_liveness(peer);
        trust_review(peer);
    }
    if (reviews)
        life_fill_in(peer);
    rounds_tick(peer);
    if (!peer->lead)
        remote_tick(peer);
    local_tick(peer, drive);
    crates_tick(peer);
    lead_list_missiles(peer);
    flight_tick(peer);
    combat_tick(peer);
    rabbit_tick(peer);
    contest_tick(peer);
    flags_tick(peer);
    logos_tick(peer);
    shadow_tick(peer);
    pace_tick(peer);
    if (peer->lead)
        rider_report(peer);
}

static void skip_stall(Peer *peer, int64_t gap_ms) {
    peer->woke_ms = peer->world.time_ms += gap_ms;
    peer->world.missile_count = 0; // they were never shown, so they cannot hit
    drops_forgive(peer, gap_ms);
    round_vote_skip(peer, gap_ms);
    if (gap_ms >= DROP_AFTER_MS)
        flags_abandon(peer, SLOT_SELF);
}

void peer_advance(Peer *peer, int64_t now_ms, Command command) {
    command_add(&peer->local.waiting, command);
    const int64_t behind_ms = now_ms - peer->world.time_ms;
    if (behind_ms > PEER_STALL_MS)
        skip_stall(peer, (behind_ms / TICK_MS - 1) * TICK_MS);
    while (peer->world.time_ms + TICK_MS <= now_ms)
        tick(peer, command.drive);
}

bool peer_ride(Peer *peer, Peer *lead) {
    return !peer->lead && rider_mount(peer, lead);
}

bool peer_rides(const Peer *peer) {
    return peer->lead;
}

bool peer_next_event(Peer *peer, Event *out) {
    return event_next(&peer->events, out);
}

const World *peer_world(const Peer *peer) {
    return &peer->world;
}

bool peer_unheard(const Peer *peer) {
    return peer_playing(peer) && peer->links.machines > 0 && !hearing_in_touch(peer) &&
           !hearing_is_recent(peer, peer->agreement.arrival_ms) &&
           !hearing_is_recent(peer, peer->woke_ms);
}

void peer_rename(Peer *peer, const char *name) {
    roster_rename(peer, SLOT_SELF, name);
    peer->sender.urgent = true;
}

void peer_wear(Peer *peer, const Emblem *logo) {
    peer->config.logo = logo;
    peer->world.players[SLOT_SELF].logo = logo ? logo->hash : 0;
    peer->logos.wanted = 0;
    peer->sender.urgent = true;
    if (logo && peer->config.emblems)
        emblems_add(peer->config.emblems, logo);
}

void peer_set_terms(Peer *peer, Terms terms) {
    terms_set(peer, terms);
}

void peer_leave(Peer *peer) {
    departure_retire(peer, STATUS_LEAVING);
}

bool peer_gone(const Peer *peer) {
    return peer->status != STATUS_PLAYING &&
           (peer->config.viewer || peer->sender.farewells == FAREWELLS);
}

void peer_keep_leavers(Peer *peer) {
    peer->keeps_leavers = true;
}
