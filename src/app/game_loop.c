#include "app/game_loop.h"

#include "base/language.h"
#include "net/choose.h"
#include "os/clock.h"
#include "os/console.h"
#include "session/saving.h"
#include "store/fetched_parts.h"
#include "store/game_file.h"
#include "store/logo_file.h"
#include "store/part_list.h"
#include "store/score_file.h"

#include <sodium.h>
#include <stdlib.h>
#include <unistd.h>

enum {
    MOST_DATAGRAMS = 8000, // in one step: a whole socket, but a flood cannot stop the clock
    HEALTH_EVERY_MS = 250,
};

// What a session starts from. Large.
typedef struct {
    Game game;
    GameKey key;
    SavedSolo resumed;
    SessionConfig session;
} Start;

static uint64_t fresh_entropy(void) {
    uint64_t entropy = 0;
    randombytes_buf(&entropy, sizeof entropy);
    return entropy;
}

static void read_clock(GameLoop *loop) {
    if (!loop->simulated_time)
        loop->now_ms = clock_now_ms();
}

static const VisitKind *network_visit(const Options *options) {
    if (options->program == PROGRAM_BZROBOT)
        return &visit_robots;
    return options->play.view_only ? &visit_watch : &visit_lan;
}

static const VisitKind *first_visit(const Options *options) {
    if (options->edit.asked)
        return &visit_trial;
    if (options->game.join)
        return &visit_lobby;
    if (options->program == PROGRAM_BZROBOT)
        return options->bzrobot.matches ? &visit_tournament : &visit_robots;
    if (!options->game.chosen)
        return &visit_front;
    if (options->game.replay)
        return &visit_replay;
    if (options->play.solo || options->play.resume)
        return &visit_solo;
    return network_visit(options);
}

static bool load_game(Start *start, GameOptions *options, Error *error) {
    GameSpec *spec = &start->game.spec;
    *spec = (GameSpec){.kind = options->kind, .fast = options->fast, .noflag = options->noflag};
    if (options->kind == GAME_PUBLIC)
        memcpy(spec->key, options->key, sizeof spec->key);
    const bool sound = game_load_rules(&start->game, options->rules, error) &&
                       game_load_arena(&start->game, options->arena, error) &&
                       session_derive_key(&start->key, options->kind, options->key, error);
    sodium_memzero(options->key, sizeof options->key);
    return sound;
}

static bool load_trial(Start *start, const Game *trial, Error *error) {
    start->game = *trial;
    return session_derive_key(&start->key, GAME_OPEN, "", error);
}

static bool load_replay(GameLoop *loop, Start *start, const GameOptions *options, Error *error) {
    start->session.visitor.playback =
        scribe_read(&loop->scribe, options->replay, &start->game,
                    options->kind == GAME_OPEN ? NULL : &start->key, error);
    return start->session.visitor.playback != NULL;
}

static const Playback *load_recorded(void *context, uint64_t id, const char *key, Error *error) {
    GameLoop *loop = context;
    return scribe_read_listed(&loop->scribe, id, &loop->session->game, key, error);
}

// The -n that the game was played with counts again, unless another is given.
static bool load_save(Start *start, Preferences *preferences, Error *error) {
    const Shelf *shelf = &start->session.services.shelf;
    if (!shelf->take(shelf->context, 0, &start->resumed, error))
        return false;
    start->session.resumed = &start->resumed;
    if (*start->resumed.name && preferences->origins[PREFERENCE_NAME] != ORIGIN_FLAG)
        preferences_offer(preferences, PREFERENCE_NAME, ORIGIN_FLAG, start->resumed.name,
                          &(Error){0});
    return true;
}

static void name_visitor(Visitor *visitor, const Preferences *preferences) {
    memcpy(visitor->name, preferences->name.text, NAME_BYTES);
    visitor->named = preferences->origins[PREFERENCE_NAME] == ORIGIN_FLAG;
}

// A logo is not worth giving up the game for.
static void load_logos(GameLoop *loop, Visitor *visitor, const Config *config) {
    const char *path = config->preferences.logo;
    const bool shown = config->options.program == PROGRAM_BZ;
    Error error;
    if (*path && logo_file_load(path, &loop->logo, &error))
        visitor->logo = &loop->logo;
    else if (*path)
        event_trouble(&loop->events, &error, tr("playing without a logo"));
    if (shown)
        logo_file_load_all(&loop->robot_logos, &loop->events);
    visitor->robot_logos = &loop->robot_logos;
    visitor->emblems = shown || config->options.record ? &loop->emblems : NULL;
}

static bool go_online(void *context, Error *error) {
    GameLoop *loop = context;
    if (loop->offline)
        return FAIL(error, tr("the editor uses no network"));
    if (!loop->transport)
        loop->transport =
            transport_choose(&loop->net, loop->ttl, loop->sends, &loop->events, error);
    return loop->transport != NULL;
}

static bool listens(const VisitKind *kind) {
    return kind->traits.shared || kind->traits.between_games;
}

static bool go_through(void *context, const Invitation *gate, Error *error) {
    GameLoop *loop = context;
    transport_close(loop->transport);
    loop->transport = NULL;
    loop->net.gate = *gate;
    return !listens(loop->session->next.kind) || go_online(loop, error);
}

static Past recall(void *context, uint64_t game_id, const char *name) {
    GameLoop *loop = context;
    return seat_file_take(&loop->seat, game_id, name, loop->asked_team);
}

static void keep_seat(GameLoop *loop) {
    Past past;
    if (!session_traits(loop->session)->shared)
        seat_file_release(&loop->seat);
    else if (session_in_game(loop->session) && session_past(loop->session, &past))
        seat_file_keep(&loop->seat, loop->session->config.visitor.name, &past);
}

static SessionConfig session_config(GameLoop *loop, const Config *config) {
    const Options *options = &config->options;
    SessionConfig session = {.services = {{game_adopt, game_load_part, fetched_parts_keep},
                                          score_file_enter,
                                          go_online,
                                          go_through,
                                          .context = loop},
                             .visitor.options = options->play,
                             .first = first_visit(options),
                             .joins_as = network_visit(options),
                             .roams = options->play.view_only && options->net.input,
                             .gate = options->net.gate,
                             .brings_game = options->game.described,
                             .invites = options->invite.asked,
                             .confined = !transport_has_lan,
                             .records = config->preferences.record,
                             .fast = options->game.fast,
                             .noflag = options->game.noflag,
                             .entropy = fresh_entropy()};
    if (options->program == PROGRAM_BZ && !options->play.view_only)
        session.services.recall = recall;
    if (options->program == PROGRAM_BZ && !options->net.input)
        session.services.recall_standings = standings_file_recall;
    if (options->program == PROGRAM_BZ) {
        session.services.shelf = save_folder_shelf(&loop->saves);
        session.services.parts.list = part_list_read;
        session.services.load_recorded = load_recorded;
    }
    return session;
}

static bool begin(GameLoop *loop, Start *start, Config *config, const Game *trial, Error *error) {
    Options *options = &config->options;
    start->session = session_config(loop, config);
    if (!(trial ? load_trial(start, trial, error) : load_game(start, &options->game, error)) ||
        (options->game.replay && !load_replay(loop, start, &options->game, error)) ||
        (options->play.resume && !load_save(start, &config->preferences, error)) ||
        (listens(start->session.first) && !go_online(loop, error)) ||
        (options->invite.asked && start->session.first->traits.shared &&
         !doorman_open(&loop->doorman, &start->game.spec, &start->key, error)))
        return false;
    // Nothing can fail from here on, so a start that fails has touched no file.
    scribe_open(&loop->scribe, options, loop->simulated_time, loop->now_ms);
    if (start->game.arena_note[0]) {
        Error note;
        error_format(&note, "%s", start->game.arena_note);
        event_trouble(&loop->events, &note, "");
    }
    name_visitor(&start->session.visitor, &config->preferences);
    load_logos(loop, &start->session.visitor, config);
    read_clock(loop); // loading took time, and a pipe may have kept us waiting
    loop->session = session_create(&start->session, &start->game, start->key, loop->now_ms);
    scribe_follow(&loop->scribe, loop->session, loop->now_ms);
    return true;
}

static void release(GameLoop *loop) {
    doorman_close(&loop->doorman);
    session_destroy(loop->session);
    seat_file_release(&loop->seat);
    save_folder_release(&loop->saves);
    transport_close(loop->transport);
    event_queue_free(&loop->events);
    free(loop);
}

GameLoop *game_loop_start(Config *config, LoopConfig how, Error *error) {
    GameLoop *loop = allocate(1, sizeof *loop);
    loop->program = program_specs[config->options.program].name;
    loop->scribe.notices = &loop->events;
    loop->simulated_time = how.simulated_time;
    loop->transport = how.transport;
    loop->offline = how.trial != NULL;
    loop->asked_team = config->options.play.team;
    loop->net = config->options.net;
    loop->ttl = config->preferences.ttl;
    loop->doorman.config =
        (GatehouseConfig){config->options.invite, .net = loop->net, .ttl = loop->ttl};
    loop->sends = !config->options.play.view_only;
    read_clock(loop);
    Start *start = allocate(1, sizeof *start);
    const bool begun = begin(loop, start, config, how.trial, error);
    free(start);
    if (begun)
        return loop;
    scribe_close(&loop->scribe, NULL, loop->now_ms);
    release(loop);
    return NULL;
}

void game_loop_wait(GameLoop *loop) {
    if (loop->simulated_time) {
        loop->now_ms += TICK_MS;
        return;
    }
    const int64_t now_us = clock_now_us();
    clock_sleep_us(session_idle_ms(loop->session, now_us / 1000) * 1000 - now_us % 1000);
}

static void receive_packets(GameLoop *loop) {
    Datagram datagram;
    for (int i = 0;
         i < MOST_DATAGRAMS && transport_receive(loop->transport, loop->now_ms, &datagram); i++)
        if (session_receive(loop->session, &datagram))
            scribe_add_packet(&loop->scribe, &datagram);
}

static void send_packets(GameLoop *loop) {
    for (Datagram datagram; session_next_packet(loop->session, &datagram);) {
        if (session_traits(loop->session)->shared)
            transport_send(loop->transport, &datagram.packet, loop->now_ms);
        scribe_add_packet(&loop->scribe, &datagram);
    }
    for (Packet packet; session_next_parcel(loop->session, &packet);)
        transport_send(loop->transport, &packet, loop->now_ms);
    Error news;
    if (!transport_flush(loop->transport, &news))
        return;
    if (!news.text[0])
        error_format(&news, tr("The packet file has ended."));
    event_trouble(&loop->events, &news, "");
}

// A goodbye is logged, but not shown.
static void pass_on_events(GameLoop *loop) {
    Session *session = loop->session;
    for (Event event; session_next_event(session, &event);) {
        scribe_add_event(&loop->scribe, &event, session, loop->now_ms);
        if (session_in_game(session) || event.kind == EVENT_NOTICE || event.kind == EVENT_VOTE ||
            event.kind == EVENT_VOTE_CALL || event.kind == EVENT_CHAT)
            event_copy(&loop->events, &event);
    }
}

void game_loop_step(GameLoop *loop, TankCommand drive) {
    Session *session = loop->session;
    read_clock(loop);
    if (*session->gate.host || loop->now_ms / HEALTH_EVERY_MS != session->now_ms / HEALTH_EVERY_MS)
        session->health = transport_health(loop->transport);
    receive_packets(loop);
    scribe_precede(&loop->scribe, session, loop->now_ms);
    session_advance(session, loop->now_ms, drive);
    doorman_follow(&loop->doorman, session);
    scribe_follow(&loop->scribe, session, loop->now_ms);
    send_packets(loop);
    keep_seat(loop);
    if (session->config.services.recall_standings && session_traits(session)->shared)
        standings_file_keep(&loop->standings, session->visit->key.id, &session->evening.standings,
                            loop->now_ms);
    pass_on_events(loop);
    scribe_flush(&loop->scribe);
    console_flush();
}

bool game_loop_next_event(GameLoop *loop, Event *out) {
    if (!event_next(&loop->events, out))
        return false;
    if (out->kind == EVENT_INVITE)
        fprintf(stderr, tr("%s: guests join by %s\n"), loop->program, out->text);
    if (out->trouble)
        fprintf(stderr, "%s: %s\n", loop->program, out->text);
    return true;
}

void game_loop_stop(GameLoop *loop) {
    session_end(loop->session);
    while (loop->session->state != SESSION_ENDED) {
        game_loop_wait(loop);
        game_loop_step(loop, (TankCommand){0});
    }
    pass_on_events(loop);
    scribe_close(&loop->scribe, loop->session, loop->now_ms);
    transport_close(loop->transport);
    loop->transport = NULL;
    for (Event unread; game_loop_next_event(loop, &unread);)
        continue;
    if (saving_has_kept(loop->session) && isatty(STDERR_FILENO)) // for a person, not a script
        fprintf(stderr, "%s\n", tr("The game is saved. bz -resume goes on with it."));
    release(loop);
}
