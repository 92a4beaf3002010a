#include "session/passage.h"

#include "base/language.h"
#include "base/text.h"
#include "session/inviting.h"
#include "session/report.h"
#include "session/saving.h"

#include <stdlib.h>

enum { FAREWELL_MS = 1500, EASILY_TYPED = 1000000 };

Destination passage_to(Session *session, const VisitKind *kind) {
    const PlayOptions *options = &session->config.visitor.options;
    return (Destination){kind, .seed = options->seed_given ? options->seed
                                                           : (uint32_t)random_below(
                                                                 &session->entropy, EASILY_TYPED)};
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

static void begin_evening(Session *session, const Visit *visit) {
    session->muted_count = 0;
    inviting_arrive(session);
    courier_clear(&session->courier);
    session->errand.state = ERRAND_NONE;
    evening_begin(&session->evening, &visit->game.spec, ~visit->entropy, &session->events,
                  session->now_ms);
    if (session->next.late)
        evening_come_late(&session->evening);
    if (visit->kind->traits.shared && session->config.services.recall_standings)
        session->config.services.recall_standings(visit->key.id, &session->evening.standings);
}

static void go_on_with_evening(Session *session, Visit *visit) {
    evening_arrive(&session->evening, session->now_ms);
    visit->lineup = &session->lineup;
    visit->past = session->lineup.seats[SEAT_PLAYER];
    visit->terms = agenda_terms(&session->evening.agenda);
}

bool session_derive_key(GameKey *out, GameKind kind, const char *text, Error *error) {
    return game_key_derive(out, kind, text) ||
           FAIL(error, tr("a private key needs 64 MiB of memory, which is not to be had"));
}

bool passage_go_online(const Session *session, const GameKey *key, Error *error) {
    const Services *services = &session->config.services;
    if (session->config.confined && key->id != session->health.guest.game.key_id)
        return FAIL(error, tr("a browser plays only through a gate"));
    return services->go_online(services->context, error);
}

void passage_refuse(Session *session, const Error *error) {
    Event *notice = event_add(&session->events, EVENT_NOTICE, NULL);
    text_format(notice->text, sizeof notice->text, tr("Cannot join: %s."), error->text);
    notice->trouble = session->visit->kind == &visit_lobby;
}

// A gate carries only its own game, so the way to anywhere else is over the LAN.
static void choose_way(Session *session, const Destination *to) {
    const Services *services = &session->config.services;
    const bool stays =
        to->kind == &visit_lobby ||
        (to->kind->traits.shared && session->key.id == session->health.guest.game.key_id);
    if (!*to->gate.host && (stays || !*session->gate.host))
        return;
    Error error;
    session->gate = to->gate;
    session->health = (NetHealth){0};
    directory_free(&session->directory);
    if (!services->go_through(services->context, &session->gate, &error))
        event_trouble(&session->events, &error, "");
}

void passage_arrive(Session *session) {
    const Services *services = &session->config.services;
    const Destination to = session->next;
    // Ids that come from the seed repeat, so they may neither be heard nor seal anything.
    const bool repeatable = !to.kind->traits.shared && !session->key.sealed;
    const bool from_solo = session->visit && session_traits(session)->has_levels;
    const uint64_t game_id = directory_id_of(&session->key, &session->game.spec);
    const bool same_game = to.follows && session->visit && session->visit->game_id == game_id;
    choose_way(session, &to);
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
    // It is asked even when the answer is not needed, for that takes the seat in the new game.
    if (to.kind->traits.shared && services->recall)
        visit->past = services->recall(services->context, game_id, visit->visitor->name);
    if (to.follows)
        go_on_with_evening(session, visit);
    else
        begin_evening(session, visit);
    for (unsigned kind = 0; kind < PART_KINDS && to.kind->traits.shared; kind++)
        courier_offer(&session->courier, &session->key, &session->game, kind);
    if (to.kind->traits.has_levels)
        hand_over_solo(session, visit);
    if (services->parts.list)
        services->parts.list(&session->repertoire);
    visit_begin(visit);
    session->state = to.kind == &visit_lobby ? SESSION_SEEKING : SESSION_PLAYING;
    session->turned_away = GUEST_NOT;
    session->sought = 0;
    session->until_ms = INT64_MAX;
    session->score_entered = false;
    session->serial++;
    saving_arrive(session, from_solo);
    if (to.kind->traits.shared)
        event_add(&session->events, EVENT_GAME, NULL)->number = to.follows;
    if (session->serial == 1 || !to.kind->traits.shared || same_game)
        return;
    Buffer title = {0};
    report_game_title(&title, &visit->game.spec);
    event_notice(&session->events, tr("You have joined: %s."), buffer_text(&title));
    buffer_free(&title);
}

void passage_enter_score(Session *session) {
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

void passage_end_if_left(Session *session) {
    if (session_has_left(session) && !session->next.kind)
        session->state = SESSION_ENDED;
}

void passage_leave_for(Session *session, Destination next) {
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
        passage_enter_score(session);
        if (!visit->solo.status.over)
            saving_keep(session);
        if (visit->party)
            party_leave(visit->party);
    }
    passage_end_if_left(session);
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
