#include "session/session.h"

#include "base/language.h"
#include "base/text.h"
#include "session/report.h"
#include "session/saving.h"

#include <stdlib.h>

enum { FAREWELL_MS = 1500, UNLOCK_MS = 3000, EXPIRE_EVERY_MS = 250, HALTED_IDLE_MS = 50 };

static uint32_t choose_seed(Session *session) {
    enum { EASILY_TYPED = 1000000 };
    const PlayOptions *options = &session->config.visitor.options;
    return options->seed_given ? options->seed
                               : (uint32_t)random_below(&session->entropy, EASILY_TYPED);
}

static void plan_solo(Session *session) {
    const PlayOptions *options = &session->config.visitor.options;
    const Pace pace = session->game.spec.fast ? PACE_FAST
                      : options->brisk        ? PACE_BRISK
                                              : PACE_CLASSIC;
    const int level = max_int(1, max_int(options->practice, options->start));
    session->solo = (SavedSolo){.game = session->game,
                                .options = {{level, options->kids, pace},
                                            .practice = options->practice > 0,
                                            .autopilot = options->autopilot,
                                            .handicap = options->handicap}};
}

// What is left in the session is a new game like this one.
static void hand_over_solo(Session *session, Visit *visit) {
    SavedSolo *saved = &visit->saved;
    *saved = session->solo;
    session->solo = (SavedSolo){.game = saved->game, .options = saved->options};
    saved->game.spec.kind = session->game.spec.kind;
    memcpy(saved->game.spec.key, session->game.spec.key, GAME_KEY_BYTES);
    if (!saved->id) {
        saved->id = random_next(&session->entropy) | 1;
        saved->seed = visit->seed;
    }
}

static void arrive(Session *session) {
    const Services *services = &session->config.services;
    const Destination to = session->next;
    // Ids that come from the seed repeat, so they may neither be heard nor seal anything.
    const bool repeatable = !to.kind->traits.shared && !session->key.sealed;
    const bool from_solo = session->visit && session_traits(session)->has_levels;
    visit_destroy(session->visit);
    Visit *visit = session->visit = allocate(1, sizeof *visit);
    visit->kind = to.kind;
    visit->visitor = &session->config.visitor;
    visit->events = &session->events;
    visit->game = session->game;
    visit->key = session->key;
    visit->seed = to.seed;
    visit->entropy = repeatable ? to.seed : random_next(&session->entropy);
    visit->began_ms = visit->past_ms = session->now_ms;
    if (to.kind->traits.shared && services->recall)
        visit->past =
            services->recall(services->context, directory_id_of(&visit->key, &visit->game.spec),
                             visit->visitor->name);
    if (to.kind->traits.has_levels)
        hand_over_solo(session, visit);
    visit_begin(visit);
    session->state = SESSION_PLAYING;
    session->score_entered = false;
    session->muted_count = 0;
    session->serial++;
    saving_arrive(session, from_solo);
    if (session->serial == 1 || !to.kind->traits.shared)
        return;
    Buffer title = {0};
    report_game_title(&title, &visit->game.spec);
    event_notice(&session->events, tr("You have joined: %s."), buffer_text(&title));
    buffer_free(&title);
}

Session *session_create(const SessionConfig *config, const Game *game, GameKey key,
                        int64_t now_ms) {
    Session *session = allocate(1, sizeof *session);
    session->config = *config;
    session->now_ms = now_ms;
    session->entropy = (Random){config->entropy};
    session->game = *game;
    session->key = session->directory.key = key;
    session->next = (Destination){config->first, choose_seed(session)};
    plan_solo(session);
    if (config->resumed)
        session->solo = *config->resumed;
    session->config.resumed = NULL;
    arrive(session);
    if (config->roams) {
        session->state = SESSION_SEEKING;
        session->until_ms = INT64_MAX;
    }
    return session;
}

void session_destroy(Session *session) {
    if (!session)
        return;
    visit_destroy(session->visit);
    directory_free(&session->directory);
    event_queue_free(&session->events);
    free(session);
}

static void enter_score(Session *session) {
    SoloStatus *status = &session->visit->solo.status;
    if (!status->over || session->score_entered)
        return;
    const Player *me = world_self(session_world(session));
    TopScore score = {.score = status->unranked ? 0 : me->score,
                      .level = status->level,
                      .pace = status->pace,
                      .game = session->visit->saved.id};
    memcpy(score.name, me->name, sizeof score.name);
    const ScoreResult result = session->config.services.enter_score(score, status->kids);
    session->score_entered = true;
    status->top = result.top;
    status->place = result.place;
    if (result.message.text[0])
        event_trouble(&session->events, &result.message, "");
    if (result.again)
        event_notice(&session->events, "%s", tr("This game has had its place in the top ten."));
    saving_keep(session);
}

bool session_has_left(const Session *session) {
    const Visit *visit = session->visit;
    return session->state == SESSION_LEAVING &&
           (!visit->party || party_gone(visit->party) || visit->game_ms >= session->until_ms);
}

static void end_if_left(Session *session) {
    if (session_has_left(session) && !session->next.kind)
        session->state = SESSION_ENDED;
}

static void leave_for(Session *session, Destination next) {
    Visit *visit = session->visit;
    if (session_ending(session))
        return;
    session->next = next;
    if (session_in_game(session)) {
        if (visit->kind->traits.has_levels)
            visit_solo_settle(visit);
        session->state = SESSION_LEAVING;
        session->until_ms = visit->game_ms + FAREWELL_MS;
        // The last wreck may still burn, but the game was played out.
        visit->solo.status.over |= visit->kind->traits.has_levels && visit->solo.status.tanks == 0;
        enter_score(session);
        if (!visit->solo.status.over)
            saving_keep(session);
        if (visit->party)
            party_leave(visit->party);
    }
    end_if_left(session);
}

void session_rename(Session *session, const char *name) {
    peer_rename(visit_peer(session->visit), name);
    memcpy(session->config.visitor.name, world_self(session_world(session))->name, NAME_BYTES);
}

void session_wear(Session *session, const Emblem *logo) {
    if (logo)
        session->logo = *logo;
    session->config.visitor.logo = logo ? &session->logo : NULL;
    if (session->visit)
        peer_wear(visit_peer(session->visit), session->config.visitor.logo);
}

void session_end(Session *session) {
    leave_for(session, (Destination){0});
}

void session_play_solo(Session *session) {
    if (!session_traits(session)->has_levels)
        plan_solo(session);
    leave_for(session, (Destination){&visit_solo, choose_seed(session)});
}

void session_choose_solo(Session *session, SoloChoice choice) {
    plan_solo(session);
    choice.level = clamp_int(choice.level, 1, ROBOT_MAX_LEVEL);
    session->solo.options.choice = choice;
    session->solo.options.practice = false;
    leave_for(session, (Destination){&visit_solo, choose_seed(session)});
}

void session_resume(Session *session, uint64_t id) {
    const Shelf *shelf = &session->config.services.shelf;
    if (!id)
        saving_list(session, true);
    if (session->saved.count == 0) {
        event_notice(&session->events, "%s", tr("There is no saved game."));
        return;
    }
    SavedSolo *save = allocate(1, sizeof *save);
    Error error;
    if (shelf->take(shelf->context, id ? id : session->saved.games[0].id, save, &error)) {
        session->solo = *save;
        leave_for(session, (Destination){&visit_solo, save->seed});
    } else {
        event_notice(&session->events, tr("Cannot go on: %s."), error.text);
        saving_list(session, false);
    }
    free(save);
}

void session_restart(Session *session, uint32_t seed) {
    leave_for(session, (Destination){session->visit->kind, seed});
}

void session_go_to_front(Session *session) {
    const Services *services = &session->config.services;
    Error error;
    if (!services->go_online(services->context, &error))
        event_trouble(&session->events, &error, "");
    leave_for(session, (Destination){&visit_front, choose_seed(session)});
}

bool session_derive_key(GameKey *out, GameKind kind, const char *text, Error *error) {
    return game_key_derive(out, kind, text) ||
           FAIL(error, tr("a private key needs 64 MiB of memory, which is not to be had"));
}

static bool move_to(Session *session, const GameSpec *spec, Error *error) {
    const Services *services = &session->config.services;
    PlayOptions *options = &session->config.visitor.options;
    GameKey key = session->directory.key; // a private game is described only under its key
    Game *game = allocate(1, sizeof *game);
    *game = session->game;
    const bool possible =
        (spec->kind == GAME_PRIVATE || session_derive_key(&key, spec->kind, spec->key, error)) &&
        services->adopt_game(game, spec, error) && services->go_online(services->context, error);
    if (possible) {
        session->game = *game;
        session->key = key;
        options->robots = 0;
        leave_for(session, (Destination){options->view_only ? &visit_watch : &visit_lan,
                                         choose_seed(session)});
    }
    free(game);
    return possible;
}

static bool unlock(Session *session, uint64_t id, const char *text, Error *error) {
    GameKey key;
    if (!session_derive_key(&key, GAME_PRIVATE, text, error))
        return false;
    if (key.id != id >> 32)
        return FAIL(error, tr("that is not its key"));
    session->directory.key = key;
    session->state = SESSION_SEEKING;
    session->sought = id;
    session->until_ms = session->now_ms + UNLOCK_MS;
    return true;
}

int session_listings(const Session *session, Listing out[LISTINGS_MAX]) {
    return directory_listings(&session->directory,
                              session_traits(session)->shared ? session->visit->game_id : 0, out);
}

void session_join(Session *session, uint64_t id, const char *key) {
    Listing listings[LISTINGS_MAX];
    const Listing *listing = listings, *end = listings + session_listings(session, listings);
    while (listing < end && listing->id != id)
        listing++;
    Error error;
    if (listing == end)
        event_notice(&session->events, tr("That game is no longer heard."));
    else if (!listing->joined && !(listing->locked ? unlock(session, id, key, &error)
                                                   : move_to(session, &listing->spec, &error)))
        event_notice(&session->events, tr("Cannot join: %s."), error.text);
}

void session_start(Session *session, const char *key) {
    GameSpec spec = {.kind = key[0] ? GAME_PUBLIC : GAME_OPEN,
                     .fast = session->config.fast,
                     .noflag = session->config.noflag};
    Error error;
    if (!text_clean(spec.key, sizeof spec.key, key, strlen(key)))
        event_notice(&session->events, tr("A key has %d bytes at most."), GAME_KEY_BYTES - 1);
    else if (!move_to(session, &spec, &error))
        event_notice(&session->events, tr("Cannot join: %s."), error.text);
}

static bool is_sought(const Session *session, const HeardGame *game) {
    if (session->sought)
        return directory_game_id(game->key_id, game->variant) == session->sought;
    return session->game.spec.kind == GAME_OPEN || game->key_id == session->key.id;
}

static void seek(Session *session) {
    const bool has_company = !session->sought && session_world(session)->player_count > SLOT_OTHERS;
    if (has_company || session->now_ms >= session->until_ms)
        session->state = SESSION_PLAYING;
    for (int i = 0; i < session->directory.game_count && session->state == SESSION_SEEKING; i++) {
        const HeardGame *game = &session->directory.games[i];
        const Player *players[WORLD_MAX_PLAYERS];
        if (game->described && is_sought(session, game) && directory_players(game, players) > 0) {
            session->state = SESSION_PLAYING;
            session_join(session, directory_game_id(game->key_id, game->variant), "");
        }
    }
}

bool session_past(const Session *session, Past *out) {
    const Visit *visit = session->visit;
    const bool invalid = world_self(visit_world(visit))->presence == PRESENCE_INVALID;
    if (!visit->kind->traits.shared)
        return false;
    if (!peer_past(visit_peer(visit), out)) {
        *out = visit->past;
        out->away_ms += session->now_ms - visit->past_ms;
        return out->certain;
    }
    out->certain = true;
    out->origin = invalid ? 0 : out->origin; // it starts afresh
    return true;
}

void session_rejoin(Session *session, bool to_watch) {
    Visit *visit = session->visit;
    Past past;
    const bool known = session_past(session, &past);
    visit->past = past;
    visit->past_ms = session->now_ms;
    visit->kind = to_watch ? &visit_watch : &visit_lan;
    SeatConfig seat = visit_player_seat(visit);
    if (known) {
        seat.peer.team = past.team;
        seat.peer.tank = past.tank;
        seat.peer.pick = past.picking;
    }
    party_reseat(visit->party, SEAT_PLAYER, seat);
    event_add(&session->events, EVENT_RESET, NULL);
}

// A robot that was invalidated presses the key that a person would.
static void rejoin_robots(Party *party) {
    for (int i = 0; i < party_size(party); i++) {
        const Seat *seat = party_seat(party, i);
        if (seat->robot && !seat->holds && peer_gone(seat->peer) &&
            world_self(peer_world(seat->peer))->presence == PRESENCE_INVALID) {
            SeatConfig config = seat->config;
            config.peer.past = (Past){0};
            config.wait_ms = LISTEN_FIRST_MS;
            party_reseat(party, i, config);
        }
    }
}

static void play(Session *session, int64_t elapsed_ms, TankCommand drive) {
    Visit *visit = session->visit;
    visit->kind->advance(visit, elapsed_ms, drive);
    saving_review(session);
    enter_score(session);
    if (visit->kind->traits.shared)
        rejoin_robots(visit->party);
    if (session->state == SESSION_SEEKING)
        seek(session);
}

void session_advance(Session *session, int64_t now_ms, TankCommand drive) {
    if (session_has_left(session))
        arrive(session);
    if (now_ms / EXPIRE_EVERY_MS != session->now_ms / EXPIRE_EVERY_MS)
        directory_expire(&session->directory, now_ms);
    const int64_t elapsed_ms = now_ms - session->now_ms;
    session->now_ms = now_ms;
    if (session_in_game(session))
        play(session, elapsed_ms, drive);
    else if (session->state == SESSION_LEAVING) // a goodbye that nobody hears takes no real time
        visit_advance_party(session->visit, session_traits(session)->shared ? elapsed_ms : TICK_MS,
                            (TankCommand){0});
    for (Event event; peer_next_event(visit_peer(session->visit), &event);)
        event_copy(&session->events, &event);
    end_if_left(session);
}

int64_t session_idle_ms(const Session *session, int64_t now_ms) {
    const Visit *visit = session->visit;
    if (!session_in_game(session) && !visit->kind->traits.shared)
        return 0;
    if (visit_halted(visit))
        return HALTED_IDLE_MS;
    if (visit->kind->traits.has_timeline)
        return TICK_MS / 2;
    return visit_world(visit)->time_ms + TICK_MS - visit->game_ms - (now_ms - session->now_ms);
}

bool session_receive(Session *session, const Datagram *datagram) {
    const Visit *visit = session->visit;
    const Bytes bytes = packet_bytes(&datagram->packet);
    Header header;
    directory_receive(&session->directory, bytes, datagram->source, datagram->time_ms);
    if (!visit->kind->traits.shared || !packet_header(bytes, &header) ||
        directory_game_id(header.key_id, header.variant) != visit->game_id)
        return false;
    const bool ours = party_includes(visit->party, header.sender);
    if (ours)
        party_receive_echo(visit->party, header.sender, bytes, datagram->source, datagram->time_ms);
    else
        party_receive(visit->party, bytes, datagram->source, datagram->time_ms);
    return !ours;
}

bool session_next_packet(Session *session, Datagram *out) {
    const Visit *visit = session->visit;
    out->time_ms = visit->game_ms;
    out->source = (Address){{0}};
    return visit->party && party_next_packet(visit->party, &out->packet);
}

static bool is_muted(const Session *session, const Event *event) {
    for (int i = 0; i < session->muted_count && event->kind == EVENT_CHAT; i++)
        if (session->muted[i] == event->player.origin)
            return true;
    return false;
}

bool session_next_event(Session *session, Event *out) {
    while (event_next(&session->events, out))
        if (!is_muted(session, out))
            return true;
    return false;
}
