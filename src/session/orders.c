#include "session/orders.h"

#include "session/advice.h"
#include "session/commands.h"

enum { LISTING_EVERY_MS = 250 };

void session_order(Session *session, const Order *order) {
    Visit *visit = session->visit;
    if (!session_in_game(session))
        return;
    switch (order->kind) {
    case ORDER_SAY:
        if (order->text[0] == '/')
            commands_run(session, order->text);
        else
            peer_say(visit_peer(visit), order->audience, 0, order->text);
        break;
    case ORDER_AGAIN:
        if (visit->solo.status.over)
            session_play_solo(session);
        else if (world_self(visit_world(visit))->presence == PRESENCE_INVALID)
            session_rejoin(session, false);
        break;
    case ORDER_JOIN:
        session_join(session, order->id, order->text);
        break;
    case ORDER_START:
        session_start(session, order->text);
        break;
    case ORDER_SOLO:
        if (order->solo.level)
            session_choose_solo(session, order->solo);
        else
            session_play_solo(session);
        break;
    case ORDER_RESUME:
        session_resume(session, order->id);
        break;
    case ORDER_ROBOTS:
        if (visit->kind->traits.shared)
            visit_add_robots(visit, (int)clamp_float((float)order->number, 0, PARTY_MAX_SEATS));
        break;
    case ORDER_NAME:
        session_rename(session, order->text);
        break;
    case ORDER_QUIT:
        session_end(session);
        break;
    case ORDER_ACT:
    case ORDER_PAUSE:
    case ORDER_SEEK:
    case ORDER_SKIP:
    case ORDER_SPEED:
        visit->kind->order(visit, order);
        break;
    }
}

void session_show(const Session *session, Snapshot *snapshot) {
    const Visit *visit = session->visit;
    const Visitor *visitor = &session->config.visitor;
    const World *world = visit_world(visit);
    snapshot->finished = session_ending(session);
    if (!session_in_game(session))
        return;
    const bool new_game = snapshot->serial != session->serial;
    if (new_game)
        snapshot->game = visit->game;
    snapshot->serial = session->serial;
    snapshot_take_world(snapshot, world, visitor->emblems);
    snapshot->traits = visit->kind->traits;
    snapshot->tick_share = (float)(visit->game_ms - world->time_ms) / TICK_MS;
    snapshot->pace = visit_pace(visit);
    snapshot->autopilot = visit->kind->traits.has_levels ? visit->saved.options.autopilot
                                                         : visitor->options.autopilot;
    snapshot->saved = session->saved;
    snapshot->chosen = session->config.chosen;
    snapshot->solo = visit->solo.status;
    snapshot->replay = visit->replay.status;
    if (new_game || session->now_ms - snapshot->listed_ms >= LISTING_EVERY_MS) {
        snapshot->listed_ms = session->now_ms;
        advice_write(session, snapshot->advice);
        snapshot->listing_count = session_listings(session, snapshot->listings);
    }
}
