#include "session/visit.h"

#include "base/language.h"
#include "session/crew.h"
#include "session/directory.h"

#include <stdlib.h>

void visit_begin(Visit *visit) {
    visit->game_ms = visit->began_ms;
    visit->random = (Random){visit->seed};
    event_add(visit->events, EVENT_RESET, NULL);
    visit->kind->begin(visit);
    visit->seated = true;
    visit->game_id = directory_id_of(&visit->key, &visit->game.spec);
}

void visit_destroy(Visit *visit) {
    if (!visit)
        return;
    party_destroy(visit->party);
    replay_stop(&visit->replay);
    free(visit);
}

Peer *visit_peer(const Visit *visit) {
    return visit->party ? party_seat(visit->party, SEAT_PLAYER)->peer : visit->replay.head.peer;
}

const World *visit_world(const Visit *visit) {
    return peer_world(visit_peer(visit));
}

bool visit_halted(const Visit *visit) {
    return visit->solo.status.paused || visit->solo.status.over || visit->replay.status.paused;
}

float visit_pace(const Visit *visit) {
    return visit->kind->traits.has_timeline ? visit->replay.status.speed : 1;
}

Seat *visit_add_seat(Visit *visit, SeatConfig seat) {
    const int index = party_size(visit->party);
    if (visit->lineup && !visit->seated && index < visit->lineup->count)
        seat.peer.past = visit->lineup->seats[index];
    return party_add(visit->party, seat);
}

void visit_add_robots(Visit *visit, int count) {
    const Visitor *visitor = visit->visitor;
    for (int i = 0; i < count; i++, visit->robots++) {
        const RobotConfig robot = {.level = levels_deal(&visitor->options.levels, visit->robots)};
        SeatConfig seat = crew_member(visit->robots, robot, visitor->robot_logos, &visit->random);
        seat.balances = true;
        seat.wait_ms = LISTEN_FIRST_MS + i * ROBOT_GAP_MS;
        if (!visit_add_seat(visit, seat)) {
            event_notice(visit->events, tr("One bz holds %d robots at most."), PARTY_MAX_SEATS - 1);
            return;
        }
    }
}

void visit_dismiss_robots(Visit *visit, int count) {
    for (; count > 0 && visit->robots > 0; count--, visit->robots--)
        party_dismiss_last(visit->party);
}

SeatConfig visit_player_seat(const Visit *visit) {
    const Visitor *visitor = visit->visitor;
    const PlayOptions *options = &visitor->options;
    SeatConfig seat = {.peer = {.team = options->team,
                                .handicap = options->handicap,
                                .pick = options->pick,
                                .viewer = visit->kind->traits.watching,
                                .logo = visitor->logo,
                                .fills_in = visit->kind->traits.shared,
                                .offers_logo = true,
                                .emblems = visitor->emblems,
                                .past = visit->past}};
    memcpy(seat.peer.name, visitor->name, sizeof seat.peer.name);
    if (options->autopilot && !seat.peer.viewer)
        seat.robot.level = AUTOPILOT_LEVEL;
    return seat;
}

void visit_create_party(Visit *visit) {
    visit->party = party_create((PartyConfig){&visit->game, visit->key, visit->seed, visit->entropy,
                                              visit->terms, .ceremony = visit->kind->traits.shared},
                                visit->began_ms);
}

void visit_advance_party(Visit *visit, int64_t elapsed_ms, TankCommand drive) {
    visit->game_ms += elapsed_ms;
    visit->waiting.drive = drive;
    party_advance(visit->party, visit->game_ms, visit->waiting);
    visit->waiting = (Command){0};
}
