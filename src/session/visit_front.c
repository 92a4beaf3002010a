// session/visit_front.c: the fight behind the front screen. Robots put it on for this window alone,
// while the session listens for the games that the player could join.
#include "session/crew.h"
#include "session/visit.h"

enum { ACTORS = 14, ACTOR_LEVEL = 6 };

static void begin(Visit *visit) {
    // Nobody waits ten seconds for a shot in a shop window.
    Rules *rules = &visit->game.rules;
    rules->reload_s = fminf(rules->reload_s, 2.5f);
    rules->respawn_s = 2;
    rules->time_limit_s = rules->score_limit = 0;
    visit->game.spec.fast = false;
    visit->game.spec.noflag = true;
    visit_create_party(visit);
    party_add(visit->party, visit_player_seat(visit));
    for (int i = 0; i < ACTORS; i++) {
        SeatConfig seat = crew_member(i, (RobotConfig){.level = ACTOR_LEVEL},
                                      visit->visitor->robot_logos, &visit->random);
        seat.peer.team = i % 2 ? TEAM_BLUE : TEAM_RED;
        seat.wait_ms = i * TICK_MS;
        party_add(visit->party, seat);
    }
}

// What is seen and heard on the field. Who comes and goes there is no news.
static bool is_spectacle(EventKind kind) {
    return kind == EVENT_SPAWN || kind == EVENT_FIRE || kind == EVENT_KILL ||
           kind == EVENT_IMPACT || kind == EVENT_MINE_BLAST;
}

static void advance(Visit *visit, int64_t elapsed_ms, TankCommand drive) {
    visit_advance_party(
        visit, elapsed_ms < VISIT_LONGEST_STEP_MS ? elapsed_ms : VISIT_LONGEST_STEP_MS, drive);
    for (Event event; peer_next_event(visit_peer(visit), &event);)
        if (is_spectacle(event.kind))
            event_copy(visit->events, &event);
}

static void take_order(Visit *visit, const Order *order) {
    (void)visit, (void)order;
}

const VisitKind visit_front = {
    {.watching = true, .between_games = true, .front = true, .situation = IN_MENU},
    begin,
    advance,
    take_order};
