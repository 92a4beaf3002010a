#include "app/game_thread.h"

#include "base/language.h"
#include "os/clock.h"
#include "os/pulse.h"
#include "session/orders.h"

#include <pthread.h>
#include <stdlib.h>

enum { MAX_ORDERS = 64, STEERING_HOLDS_MS = 1000 };

// The game's thread alone touches the loop. The lock guards the rest, and is held only for
// copying, so neither thread ever waits long for the other.
struct GameThread {
    GameLoop *loop;
    Pulse *pulse;
    pthread_mutex_t lock;

    bool stopping;
    TankCommand drive;
    int64_t steered_ms;
    int order_count;
    Order orders[MAX_ORDERS];
    bool logo_due;
    Emblem logo; // with no hash, it is none

    EventQueue events;
    Snapshot shown;
    int64_t shown_us;
};

static void publish(GameThread *game) {
    const Session *session = game->loop->session;
    session_show(session, &game->shown);
    if (session_in_game(session))
        game->shown_us = session->now_ms * 1000;
    for (Event event; game_loop_next_event(game->loop, &event);)
        event_copy(&game->events, &event);
}

// Returns false when it is time to stop.
static bool step(void *context) {
    GameThread *game = context;
    Order orders[MAX_ORDERS];
    pthread_mutex_lock(&game->lock);
    const bool stopping = game->stopping;
    const bool steered = clock_now_ms() - game->steered_ms < STEERING_HOLDS_MS;
    const TankCommand drive = steered ? game->drive : (TankCommand){0};
    // What is ordered during a goodbye is for the game that follows.
    const int order_count = session_in_game(game->loop->session) ? game->order_count : 0;
    memcpy(orders, game->orders, (size_t)order_count * sizeof *orders);
    game->order_count -= order_count;
    if (game->logo_due)
        session_wear(game->loop->session, game->logo.hash ? &game->logo : NULL);
    game->logo_due = false;
    pthread_mutex_unlock(&game->lock);

    for (int i = 0; i < order_count; i++)
        session_order(game->loop->session, &orders[i]);
    game_loop_step(game->loop, drive);

    pthread_mutex_lock(&game->lock);
    publish(game);
    pthread_mutex_unlock(&game->lock);
    return !stopping;
}

static void await_step(void *context) {
    const GameThread *game = context;
    game_loop_wait(game->loop);
}

static void release(GameThread *game) {
    game_loop_stop(game->loop);
    pthread_mutex_destroy(&game->lock);
    event_queue_free(&game->events);
    free(game);
}

GameThread *game_thread_start(GameLoop *loop, Error *error) {
    GameThread *game = allocate(1, sizeof *game);
    game->loop = loop;
    pthread_mutex_init(&game->lock, NULL);
    publish(game);
    game->pulse = pulse_start((PulseWork){step, await_step, game});
    if (game->pulse)
        return game;
    error_format(error, tr("cannot start the game's thread"));
    release(game);
    return NULL;
}

void game_thread_stop(GameThread *game) {
    pthread_mutex_lock(&game->lock);
    game->stopping = true;
    pthread_mutex_unlock(&game->lock);
    pulse_await_end(game->pulse);
    release(game);
}

void game_thread_steer(GameThread *game, TankCommand drive) {
    pthread_mutex_lock(&game->lock);
    game->drive = drive;
    game->steered_ms = clock_now_ms();
    pthread_mutex_unlock(&game->lock);
}

void game_thread_order(GameThread *game, const Order *order) {
    pthread_mutex_lock(&game->lock);
    Order *last = game->order_count ? &game->orders[game->order_count - 1] : NULL;
    // Dragging the time bar or holding a key asks for many places, of which only the last matters.
    const bool again = last && last->kind == order->kind;
    if (again && order->kind == ORDER_SEEK)
        last->number = order->number;
    else if (again && order->kind == ORDER_SKIP)
        last->number += order->number;
    else if (game->order_count < MAX_ORDERS)
        game->orders[game->order_count++] = *order;
    pthread_mutex_unlock(&game->lock);
}

void game_thread_wear(GameThread *game, const Emblem *logo) {
    pthread_mutex_lock(&game->lock);
    game->logo = logo ? *logo : (Emblem){0};
    game->logo_due = true;
    pthread_mutex_unlock(&game->lock);
}

void game_thread_look(GameThread *game, Snapshot *snapshot) {
    pthread_mutex_lock(&game->lock);
    snapshot_copy(snapshot, &game->shown);
    const float ticks =
        (float)(clock_now_us() - game->shown_us) / (TICK_MS * 1000) * snapshot->pace;
    snapshot->tick_share =
        clamp_float(snapshot->tick_share + (snapshot_halted(snapshot) ? 0 : ticks), 0, 1);
    pthread_mutex_unlock(&game->lock);
}

bool game_thread_next_event(GameThread *game, Event *event) {
    pthread_mutex_lock(&game->lock);
    const bool any = event_next(&game->events, event);
    pthread_mutex_unlock(&game->lock);
    return any;
}
