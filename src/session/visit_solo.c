// session/visit_solo.c: the solitaire game of session/solo.h, as a kind of visit.
#include "base/language.h"
#include "session/solo_state.h"
#include "session/visit.h"

// A real game is one that a person drives, at the usual pace, with what comes with bz.
static const char *why_unranked(const Visit *visit) {
    if (visit->saved.options.autopilot)
        return TR_LATER("A game on autopilot takes no place in the top ten.");
    if (visit->game.spec.fast)
        return TR_LATER("A game with -fast takes no place in the top ten.");
    if (visit->game.home_made_rules)
        return TR_LATER("A game with home-made rules takes no place in the top ten.");
    return visit->game.home_made_arena
               ? TR_LATER("A game in a home-made arena takes no place in the top ten.")
               : NULL;
}

static void begin(Visit *visit) {
    const SavedSolo *from = &visit->saved;
    SeatConfig player = visit_player_seat(visit);
    player.peer.pick = false;
    player.peer.handicap = from->options.handicap;
    player.robot.level = from->options.autopilot ? AUTOPILOT_LEVEL : 0;
    visit->game = from->game;
    solo_adapt(&visit->game, from->options.choice);
    if (from->seat_count) // or the tanks would appear where they did at the start
        visit->seed = (uint32_t)from->random.state;
    visit_create_party(visit);
    solo_start(&visit->solo, visit->party, player, from, visit->visitor->robot_logos,
               visit->events);
    if (from->seat_count)
        visit->game_ms = solo_state_restore(&visit->solo, from);
    SoloStatus *status = &visit->solo.status;
    status->unranked = why_unranked(visit);
    if (status->unranked && !status->practice)
        event_notice(visit->events, "%s", tr(status->unranked));
}

static void tick(Visit *visit, TankCommand drive) {
    solo_tick(&visit->solo, visit->events);
    if (visit->solo.status.over)
        return;
    visit_advance_party(visit, 0, drive);
    for (Event event; peer_next_event(visit_peer(visit), &event);) {
        event_copy(visit->events, &event);
        solo_note(&visit->solo, &event, visit->events);
    }
}

// Tick by tick, so that a seed gives one game however the real time is cut up.
static void advance(Visit *visit, int64_t elapsed_ms, TankCommand drive) {
    int left_ms = elapsed_ms < VISIT_LONGEST_STEP_MS ? (int)elapsed_ms : VISIT_LONGEST_STEP_MS;
    if (visit->solo.status.paused)
        solo_wait(&visit->solo, left_ms, visit->events);
    while (left_ms > 0 && !visit_halted(visit)) {
        const int to_tick_ms = TICK_MS - (int)((visit->game_ms - visit->began_ms) % TICK_MS);
        visit->game_ms += min_int(left_ms, to_tick_ms);
        left_ms -= to_tick_ms;
        if (left_ms >= 0)
            tick(visit, drive);
    }
}

void visit_solo_settle(Visit *visit) {
    enum { MOST_TICKS = 10 };
    for (int i = 0; i < MOST_TICKS && !solo_state_is_settled(&visit->solo); i++) {
        visit->game_ms += TICK_MS;
        tick(visit, (TankCommand){0});
    }
}

static void take_order(Visit *visit, const Order *order) {
    Command command = order->command;
    // The game gives the tank, and has no teams to join.
    command.actions &= ~(unsigned)(ACTION_CHOOSE_TANK | ACTION_CHOOSE_TEAM);
    if (order->kind == ORDER_ACT && !visit_halted(visit))
        command_add(&visit->waiting, command);
    if (order->kind == ORDER_PAUSE)
        visit->solo.status.paused = order->number && !visit->solo.status.over;
}

const VisitKind visit_solo = {
    {.waits = true, .has_levels = true, .situation = IN_SOLO}, begin, advance, take_order};
