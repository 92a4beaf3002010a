// session/visit_lan.c: a game among equals, in real time: played, watched, or filled with robots.
#include "session/crew.h"
#include "session/visit.h"

static void seat_player(Visit *visit) {
    visit_create_party(visit);
    party_add(visit->party, visit_player_seat(visit));
    visit_add_robots(visit, visit->lineup ? visit->lineup->count - SEAT_ROBOTS
                                          : visit->visitor->options.robots);
}

// They all take the player's options, each with its own number and level.
static void seat_robots(Visit *visit) {
    const PlayOptions *options = &visit->visitor->options;
    const bool alone = !visit->kind->traits.shared;
    visit_create_party(visit);
    for (int i = 0; i < options->robots; i++) {
        SeatConfig seat = visit_player_seat(visit);
        seat.robot.level = levels_deal(&options->levels, i);
        seat.balances = options->pick;
        seat.wait_ms = (alone ? 0 : LISTEN_FIRST_MS) + i * TICK_MS / 4;
        seat.peer.offers_logo = i == SEAT_PLAYER;
        seat.peer.emblems = i == SEAT_PLAYER ? seat.peer.emblems : NULL;
        // With nobody else to play against, -red and -blue name the first of two sides.
        if (alone && team_has_flag(options->team) && i % 2)
            seat.peer.team = team_opponent(options->team);
        if (options->robots > 1)
            crew_number_name(seat.peer.name, visit->visitor->name, i + 1);
        visit_add_seat(visit, seat);
    }
}

static void seat_nobody(Visit *visit) {
    visit_create_party(visit);
    party_add(visit->party, visit_player_seat(visit));
}

static void take_order(Visit *visit, const Order *order) {
    if (order->kind == ORDER_ACT)
        command_add(&visit->waiting, order->command);
}

const VisitKind visit_lan = {{.shared = true, .situation = IN_BATTLE, .has_spawn_panel = true},
                             seat_player,
                             visit_advance_party,
                             take_order};
const VisitKind visit_trial = {{.situation = IN_BATTLE, .has_spawn_panel = true},
                               seat_player,
                               visit_advance_party,
                               take_order};
const VisitKind visit_watch = {{.shared = true, .watching = true, .situation = IN_VIEWER},
                               seat_player,
                               visit_advance_party,
                               take_order};
const VisitKind visit_lobby = {{.watching = true, .between_games = true, .situation = IN_VIEWER},
                               seat_nobody,
                               visit_advance_party,
                               take_order};
const VisitKind visit_robots = {{.shared = true}, seat_robots, visit_advance_party, take_order};
const VisitKind visit_tournament = {
    {.shared = false}, seat_robots, visit_advance_party, take_order};
