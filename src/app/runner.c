#include "app/runner.h"

#include "base/text.h"
#include "config/option_table.h"
#include "os/clock.h"
#include "session/report.h"
#include "store/game_file.h"
#include "store/logo_file.h"
#include "store/score_file.h"

#include <sodium.h>
#include <stdlib.h>

enum {
    MOST_DATAGRAMS = 8000, // in one step: a whole socket, but a flood cannot stop the clock
    FAREWELL_MS = 1500,
    KNOCK_MS = 3000,
    REVIEW_MS = 250,
    HALTED_IDLE_MS = 50,
};

static uint64_t fresh_entropy(void) {
    uint64_t entropy = 0;
    randombytes_buf(&entropy, sizeof entropy);
    return entropy;
}

static uint32_t choose_seed(const Options *options) {
    enum { EASILY_TYPED = 1000000 };
    return options->seed_given ? options->seed : randombytes_uniform(EASILY_TYPED);
}

static bool derive_key(GameKey *out, GameKind kind, const char *text, Error *error) {
    return game_key_derive(out, kind, text) ||
           FAIL(error, "a private key needs 64 MiB of memory, which is not to be had");
}

static void begin_session(Runner *runner, Mode mode, uint32_t seed) {
    const bool shown = runner->options.program == PROGRAM_BZ;
    const bool networked = mode == MODE_NETWORK && !runner->offline;
    session_destroy(runner->session);
    runner->played = runner->game;
    if (mode == MODE_SOLO)
        solo_adapt(&runner->played, runner->options.kids);
    // Ids that come from the seed repeat, so nothing may be sealed under them.
    const bool repeatable = !networked && mode != MODE_REPLAY && !runner->key.sealed;
    runner->session = session_create(
        (SessionConfig){.mode = mode,
                        .options = &runner->options,
                        .game = &runner->played,
                        .key = runner->key,
                        .seed = seed,
                        .entropy = repeatable ? seed : fresh_entropy(),
                        .logo = runner->logo.hash ? &runner->logo : NULL,
                        .robot_logos = &runner->robot_logos,
                        .emblems = shown || runner->options.record[0] ? &runner->emblems : NULL,
                        .directory = &runner->directory,
                        .recording = &runner->recording,
                        .recorder = runner->recorder},
        runner->now_ms);
    runner->serial++;
}

static bool load_replay(Runner *runner, Error *error) {
    const Options *options = &runner->options;
    Error warning = {""};
    Prologue prologue;
    if (!packet_file_read(options->replay, &runner->recording, &warning, error))
        return false;
    if (warning.text[0])
        event_trouble(&runner->events, &warning, "it plays as far as it goes");
    const GameKey *wanted = options->kind == GAME_OPEN ? NULL : &runner->key;
    const bool sound =
        prologue_read(&prologue, &runner->recording, wanted, error) &&
        game_from_prologue(&runner->game, &prologue, error) &&
        (wanted || derive_key(&runner->key, prologue.spec.kind, prologue.spec.key, error));
    runner->recorder = prologue.recorder;
    prologue_free(&prologue);
    return sound || FAIL(error, "%s: %s", options->replay, error->text);
}

static bool load_game(Runner *runner, Error *error) {
    Options *options = &runner->options;
    GameSpec *spec = &runner->game.spec;
    *spec = (GameSpec){.kind = options->kind, .fast = options->fast, .noflag = options->noflag};
    if (options->kind == GAME_PUBLIC)
        memcpy(spec->key, options->key, sizeof spec->key);
    const bool sound = game_load_rules(&runner->game, options->rules, error) &&
                       game_load_arena(&runner->game, options->arena, error) &&
                       derive_key(&runner->key, options->kind, options->key, error);
    sodium_memzero(options->key, sizeof options->key);
    runner->directory.key = runner->key;
    return sound && (!options->replay[0] || load_replay(runner, error));
}

// A logo is not worth giving up the game for.
static void load_logos(Runner *runner) {
    Error error;
    if (runner->options.logo[0] && !logo_file_load(runner->options.logo, &runner->logo, &error)) {
        runner->logo.hash = 0;
        event_trouble(&runner->events, &error, "playing without a logo");
    }
    if (runner->options.program == PROGRAM_BZ)
        logo_file_load_all(&runner->robot_logos, &runner->events);
}

static bool open_link(Runner *runner, Error *error) {
    return runner->link.open || runner->offline ||
           link_open(&runner->link, &runner->options, !runner->options.view_only, error);
}

static void release(Runner *runner) {
    const Session *session = runner->session;
    journal_close(&runner->journal, session ? peer_world(session_peer(session)) : NULL,
                  runner->now_ms, &runner->events);
    for (Event unread; session && runner_next_event(runner, &unread);)
        continue;
    session_destroy(runner->session);
    link_close(&runner->link);
    directory_free(&runner->directory);
    recording_free(&runner->recording);
    event_queue_free(&runner->events);
    free(runner);
}

Runner *runner_start(const Options *options, int64_t now_ms, Error *error) {
    Runner *runner = allocate(1, sizeof *runner);
    const Mode mode = options->replay[0] ? MODE_REPLAY : options->solo ? MODE_SOLO : MODE_NETWORK;
    runner->options = *options;
    runner->offline = options->auto_matches > 0;
    runner->now_ms = now_ms;
    if (!load_game(runner, error) || (mode == MODE_NETWORK && !open_link(runner, error))) {
        release(runner);
        return NULL;
    }
    journal_open(&runner->journal, &runner->options, now_ms, &runner->events);
    load_logos(runner);
    if (!runner->offline) // loading took time, and a pipe may have kept us waiting
        runner->now_ms = clock_now_ms();
    begin_session(runner, mode, choose_seed(options));
    journal_begin(&runner->journal, runner->session, fresh_entropy() | 1);
    return runner;
}

static void exchange(Runner *runner, TankCommand drive) {
    Session *session = runner->session;
    Datagram datagram;
    for (int i = 0; i < MOST_DATAGRAMS && link_receive(&runner->link, runner->now_ms, &datagram);
         i++) {
        const Bytes bytes = packet_bytes(&datagram.packet);
        directory_receive(&runner->directory, bytes, datagram.source, runner->now_ms);
        if (session_receive(session, bytes, datagram.source, datagram.time_ms))
            journal_packet(&runner->journal, &datagram);
    }
    session_advance(session, runner->now_ms, drive);
    datagram.time_ms = session->game_ms;
    datagram.source = LOOPBACK_ADDRESS;
    while (session_next_packet(session, &datagram.packet)) {
        if (session->config.mode == MODE_NETWORK)
            link_send(&runner->link, &datagram.packet, runner->now_ms);
        journal_packet(&runner->journal, &datagram);
    }
    for (Event event; session_next_event(session, &event);) {
        journal_event(&runner->journal, &event, peer_world(session_peer(session)), runner->now_ms,
                      &runner->events);
        if (!session->leaving)
            *event_add(&runner->events, event.kind, NULL) = event;
    }
    Error news;
    if (link_flush(&runner->link, &news))
        event_trouble(&runner->events,
                      news.text[0] ? &news : &(Error){"The packet file has ended."}, "");
    if (!runner->offline)
        journal_flush(&runner->journal, &runner->events);
}

static void save_score(Runner *runner) {
    SoloStatus *status = &runner->session->solo.status;
    const Player *me = world_self(peer_world(session_peer(runner->session)));
    TopScore score = {.score = me->score, .level = status->level};
    memcpy(score.name, me->name, sizeof score.name);
    const ScoreResult result = score_file_enter(score, status->kids);
    status->top = result.top;
    status->place = result.place;
    if (result.message.text[0])
        event_trouble(&runner->events, &result.message, "");
}

static void say_goodbye(Runner *runner) {
    const bool timed = runner->session->config.mode == MODE_NETWORK && !runner->offline;
    session_leave(runner->session);
    if (session_take_wish(runner->session).kind == WISH_SAVE_SCORE)
        save_score(runner);
    for (int i = 0; i < FAREWELL_MS / TICK_MS && !session_gone(runner->session); i++) {
        if (timed)
            clock_sleep_us(TICK_MS * 1000);
        runner->now_ms = timed ? clock_now_ms() : runner->now_ms + TICK_MS;
        exchange(runner, (TankCommand){0});
    }
}

// The player keeps a name that /name gave.
static void move_on(Runner *runner, Mode mode, uint32_t seed) {
    if (runner->options.program == PROGRAM_BZ)
        memcpy(runner->options.name, world_self(peer_world(session_peer(runner->session)))->name,
               NAME_BYTES);
    say_goodbye(runner);
    if (runner->journal.recorder && !runner->offline)
        event_notice(&runner->events,
                     "The recording holds the game that you left, and ends there.");
    journal_end_recording(&runner->journal, &runner->events);
    if (!runner->offline)
        runner->now_ms = clock_now_ms();
    runner->options.game_chosen = true;
    begin_session(runner, mode, seed);
}

void runner_restart(Runner *runner, uint32_t seed) {
    move_on(runner, runner->session->config.mode, seed);
}

static bool join(Runner *runner, const GameSpec *spec, const GameKey *key, Error *error) {
    Game *game = allocate(1, sizeof *game);
    *game = runner->game;
    const bool possible = game_adopt(game, spec, error) && open_link(runner, error);
    if (possible) {
        runner->game = *game;
        runner->key = *key;
        runner->options.robots = 0;
        move_on(runner, MODE_NETWORK, choose_seed(&runner->options));
        Buffer title = {0};
        report_game_title(&title, &game->spec);
        event_notice(&runner->session->events, "You are in the %s.", buffer_text(&title));
        buffer_free(&title);
    }
    free(game);
    return possible;
}

// A private game describes itself only under its key, so joining a locked one takes two steps.
static bool wish_to_join(Runner *runner, Wish *wish, Error *error) {
    GameKey key = runner->directory.key;
    const bool key_known = wish->spec.kind == GAME_PRIVATE && !wish->locked_id;
    if (!key_known && !derive_key(&key, wish->spec.kind, wish->key, error))
        return false;
    if (wish->locked_id && key.id != wish->locked_id >> 32)
        return FAIL(error, "that is not its key");
    if (wish->locked_id) {
        runner->directory.key = key;
        runner->knock = (Knock){wish->locked_id, runner->now_ms + KNOCK_MS};
        return true;
    }
    if (wish->spec.kind == GAME_PUBLIC)
        memcpy(wish->spec.key, wish->key, sizeof wish->key);
    return join(runner, &wish->spec, &key, error);
}

// Joins the game that was knocked at, or that a viewer's packet file holds, once it is described.
static void follow_directory(Runner *runner) {
    const Options *options = &runner->options;
    const bool roaming = options->view_only && options->input[0] && !runner->knock.id &&
                         runner->serial == 1 &&
                         peer_world(session_peer(runner->session))->player_count == 1;
    for (int i = 0; i < runner->directory.game_count; i++) {
        const HeardGame *game = &runner->directory.games[i];
        const Player *players[WORLD_MAX_PLAYERS];
        const uint64_t id = directory_game_id(game->key_id, game->variant);
        const bool knocked = id == runner->knock.id && runner->now_ms < runner->knock.until_ms;
        const bool suits = options->kind == GAME_OPEN || game->key_id == runner->key.id;
        if (game->described && (knocked || (roaming && suits)) &&
            directory_players(game, players) > 0) {
            runner->knock = (Knock){id, 0};
            session_join(runner->session, id, "");
            return;
        }
    }
}

static void grant(Runner *runner, Wish wish) {
    Error error;
    if (wish.kind == WISH_JOIN && !wish_to_join(runner, &wish, &error))
        event_notice(&runner->events, "Cannot join: %s.", error.text);
    else if (wish.kind == WISH_SOLO)
        move_on(runner, MODE_SOLO, choose_seed(&runner->options));
    else if (wish.kind == WISH_SAVE_SCORE)
        save_score(runner);
    runner->finished = runner->finished || wish.kind == WISH_QUIT;
}

void runner_step(Runner *runner, int64_t now_ms, TankCommand drive) {
    const bool review_due = now_ms / REVIEW_MS != runner->now_ms / REVIEW_MS;
    runner->now_ms = now_ms;
    exchange(runner, drive);
    if (review_due) {
        directory_expire(&runner->directory, now_ms);
        runner->session->link = link_status(&runner->link);
    }
    follow_directory(runner);
    grant(runner, session_take_wish(runner->session));
}

bool runner_next_event(Runner *runner, Event *out) {
    if (!event_next(&runner->events, out))
        return false;
    if (out->trouble)
        fprintf(stderr, "%s: %s\n", program_specs[runner->options.program].name, out->text);
    return true;
}

int64_t runner_idle_ms(const Runner *runner, int64_t now_ms) {
    const Session *session = runner->session;
    if (session_halted(session))
        return HALTED_IDLE_MS;
    if (session->config.mode == MODE_REPLAY)
        return TICK_MS / 2;
    const int64_t next_ms = peer_world(session_peer(session))->time_ms + TICK_MS;
    return next_ms - session->game_ms - (now_ms - session->real_ms);
}

void runner_stop(Runner *runner) {
    say_goodbye(runner);
    release(runner);
}
