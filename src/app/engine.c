#include "app/engine.h"

#include "app/runner.h"
#include "os/clock.h"
#include "session/advice.h"

#include <pthread.h>
#include <stdlib.h>

enum { MAX_ORDERS = 64, STEERING_HOLDS_MS = 1000, LISTING_EVERY_MS = 250 };

// The game's thread alone touches the runner. The lock guards the rest, and is held only for
// copying, so neither thread ever waits long for the other.
struct Engine {
    Runner *runner;
    pthread_t thread;
    pthread_mutex_t lock;

    bool stopping;
    TankCommand drive;
    int64_t steered_ms;
    int order_count;
    Order orders[MAX_ORDERS];

    EventQueue events;
    Snapshot shown;
    int64_t shown_us, listed_ms;
    float ticks_per_us; // how fast the snapshot's tick_share grows
};

// Copies what changes, and points the world at the snapshot's own rules and arena.
static void show_world(Snapshot *to, const World *world, const Emblems *emblems) {
    to->rules = *world->rules;
    world_copy(&to->world, world);
    to->world.rules = &to->rules;
    to->world.arena = &to->game.arena;
    emblems_copy(&to->emblems, emblems);
}

static void publish(Engine *engine) {
    Runner *runner = engine->runner;
    const Session *session = runner->session;
    const World *world = peer_world(session_peer(session));
    Snapshot *shown = &engine->shown;
    const bool new_game = shown->serial != runner->serial;
    if (new_game)
        shown->game = runner->played;
    shown->serial = runner->serial;
    shown->mode = session->config.mode;
    show_world(shown, world, &runner->emblems);
    shown->autopilot = runner->options.autopilot;
    shown->chosen = runner->options.game_chosen;
    shown->solo = session->solo.status;
    shown->replay = session->replay.status;
    shown->finished = runner->finished;
    if (new_game || runner->now_ms - engine->listed_ms >= LISTING_EVERY_MS) {
        engine->listed_ms = runner->now_ms;
        advice_write(session, shown->advice);
        shown->listing_count =
            directory_listings(&runner->directory,
                               shown->mode == MODE_NETWORK ? session->game_id : 0, shown->listings);
    }

    const float speed = shown->mode == MODE_REPLAY ? shown->replay.speed : 1;
    shown->tick_share = (float)(session->game_ms - world->time_ms) / TICK_MS;
    engine->shown_us = session->real_ms * 1000;
    engine->ticks_per_us = session_halted(session) ? 0 : speed / (TICK_MS * 1000);
    for (Event event; runner_next_event(runner, &event);)
        *event_add(&engine->events, event.kind, NULL) = event;
}

// Returns false when it is time to stop.
static bool step(Engine *engine) {
    Order orders[MAX_ORDERS];
    pthread_mutex_lock(&engine->lock);
    const bool stopping = engine->stopping;
    const bool steered = clock_now_ms() - engine->steered_ms < STEERING_HOLDS_MS;
    const TankCommand drive = steered ? engine->drive : (TankCommand){0};
    const int order_count = engine->order_count;
    memcpy(orders, engine->orders, (size_t)order_count * sizeof *orders);
    engine->order_count = 0;
    pthread_mutex_unlock(&engine->lock);

    for (int i = 0; i < order_count; i++)
        session_order(engine->runner->session, &orders[i]);
    runner_step(engine->runner, clock_now_ms(), drive);

    pthread_mutex_lock(&engine->lock);
    publish(engine);
    pthread_mutex_unlock(&engine->lock);
    return !stopping;
}

static void *run(void *argument) {
    Engine *engine = argument;
    while (step(engine)) {
        const int64_t now_us = clock_now_us();
        clock_sleep_us(runner_idle_ms(engine->runner, now_us / 1000) * 1000 - now_us % 1000);
    }
    return NULL;
}

static void release(Engine *engine) {
    runner_stop(engine->runner);
    pthread_mutex_destroy(&engine->lock);
    event_queue_free(&engine->events);
    free(engine);
}

Engine *engine_start(const Options *options, Error *error) {
    Runner *runner = runner_start(options, clock_now_ms(), error);
    if (!runner)
        return NULL;
    Engine *engine = allocate(1, sizeof *engine);
    engine->runner = runner;
    pthread_mutex_init(&engine->lock, NULL);
    publish(engine);
    if (pthread_create(&engine->thread, NULL, run, engine) == 0)
        return engine;
    error_format(error, "cannot start the game's thread");
    release(engine);
    return NULL;
}

void engine_stop(Engine *engine) {
    pthread_mutex_lock(&engine->lock);
    engine->stopping = true;
    pthread_mutex_unlock(&engine->lock);
    pthread_join(engine->thread, NULL);
    release(engine);
}

void engine_steer(Engine *engine, TankCommand drive) {
    pthread_mutex_lock(&engine->lock);
    engine->drive = drive;
    engine->steered_ms = clock_now_ms();
    pthread_mutex_unlock(&engine->lock);
}

void engine_order(Engine *engine, const Order *order) {
    pthread_mutex_lock(&engine->lock);
    Order *last = engine->order_count ? &engine->orders[engine->order_count - 1] : NULL;
    // Dragging the time bar or holding a key asks for many places, of which only the last matters.
    const bool again = last && last->kind == order->kind;
    if (again && order->kind == ORDER_SEEK)
        last->number = order->number;
    else if (again && order->kind == ORDER_SKIP)
        last->number += order->number;
    else if (engine->order_count < MAX_ORDERS)
        engine->orders[engine->order_count++] = *order;
    pthread_mutex_unlock(&engine->lock);
}

void engine_look(Engine *engine, Snapshot *snapshot) {
    const Snapshot *shown = &engine->shown;
    pthread_mutex_lock(&engine->lock);
    if (snapshot->serial != shown->serial)
        snapshot->game = shown->game;
    show_world(snapshot, &shown->world, &shown->emblems);
    memcpy(&snapshot->mode, &shown->mode, sizeof *shown - offsetof(Snapshot, mode));
    const float since = (float)(clock_now_us() - engine->shown_us) * engine->ticks_per_us;
    snapshot->tick_share = clamp_float(shown->tick_share + since, 0, 1);
    pthread_mutex_unlock(&engine->lock);
}

bool engine_next_event(Engine *engine, Event *event) {
    pthread_mutex_lock(&engine->lock);
    const bool any = event_next(&engine->events, event);
    pthread_mutex_unlock(&engine->lock);
    return any;
}
