// session/orders.c: what a session does with each order from the person at the window.
#include "base/text.h"
#include "session/commands.h"
#include "session/session.h"

enum { SLOWEST_PERCENT = 10, FASTEST_PERCENT = 3200 }; // of a replay

void session_join(Session *session, uint64_t id, const char *key) {
    Listing listings[LISTINGS_MAX];
    const int count = directory_listings(session->config.directory, 0, listings);
    for (const Listing *listing = listings; listing < listings + count; listing++) {
        if (listing->id != id)
            continue;
        if (id == session->game_id && session->config.mode == MODE_NETWORK)
            return;
        session->wish = (Wish){WISH_JOIN, listing->spec, .locked_id = listing->locked ? id : 0};
        text_format(session->wish.key, sizeof session->wish.key, "%s",
                    listing->locked ? key : listing->spec.key);
        return;
    }
    event_notice(&session->events, "That game is no longer heard.");
}

static void start_game(Session *session, const char *key) {
    Wish wish = {WISH_JOIN, {.kind = key[0] ? GAME_PUBLIC : GAME_OPEN}, "", 0};
    wish.spec.fast = session->config.options->fast;
    wish.spec.noflag = session->config.options->noflag;
    if (text_clean(wish.key, sizeof wish.key, key, strlen(key)))
        session->wish = wish;
    else
        event_notice(&session->events, "A key has %d bytes at most.", GAME_KEY_BYTES - 1);
}

static void seek(Session *session, int64_t to_ms) {
    replay_seek(&session->replay, to_ms);
    event_add(&session->events, EVENT_RESET, NULL);
}

static void order_replay(Session *session, const Order *order) {
    ReplayStatus *status = &session->replay.status;
    if (order->kind == ORDER_SEEK)
        seek(session, order->number);
    if (order->kind == ORDER_SKIP)
        seek(session, status->at_ms + order->number);
    if (order->kind == ORDER_PAUSE && !order->number && status->at_ms == status->length_ms)
        seek(session, 0);
    if (order->kind == ORDER_PAUSE)
        status->paused = order->number;
    if (order->kind == ORDER_SPEED)
        status->speed = clamp_float((float)order->number, SLOWEST_PERCENT, FASTEST_PERCENT) / 100;
}

static void act(Session *session, Command command) {
    if (session->config.mode == MODE_SOLO) // the game gives the tank, and has no teams to join
        command.actions &= ~(unsigned)(ACTION_CHOOSE_TANK | ACTION_CHOOSE_TEAM);
    if (!session_halted(session))
        command_add(&session->waiting, command);
}

void session_order(Session *session, const Order *order) {
    const Mode mode = session->config.mode;
    if (mode == MODE_REPLAY)
        order_replay(session, order);
    switch (order->kind) {
    case ORDER_ACT:
        act(session, order->command);
        break;
    case ORDER_SAY:
        if (order->text[0] == '/')
            commands_run(session, order->text);
        else
            peer_say(session_peer(session), order->audience, 0, order->text);
        break;
    case ORDER_PAUSE:
        session->solo.status.paused =
            mode == MODE_SOLO && order->number && !session->solo.status.over;
        break;
    case ORDER_AGAIN:
        if (session->solo.status.over)
            session->wish.kind = WISH_SOLO;
        else if (world_self(peer_world(session_peer(session)))->presence == PRESENCE_INVALID)
            session_rejoin(session, false);
        break;
    case ORDER_JOIN:
        session_join(session, order->id, order->text);
        break;
    case ORDER_START:
        start_game(session, order->text);
        break;
    case ORDER_SOLO:
        session->wish.kind = WISH_SOLO;
        break;
    case ORDER_ROBOTS:
        if (mode == MODE_NETWORK)
            session_add_robots(session, (int)clamp_float((float)order->number, 0, PARTY_MAX_SEATS));
        break;
    case ORDER_QUIT:
        session->wish.kind = WISH_QUIT;
        break;
    case ORDER_SEEK:
    case ORDER_SKIP:
    case ORDER_SPEED:
        break;
    }
}
