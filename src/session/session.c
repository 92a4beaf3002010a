#include "session/session.h"

#include "base/language.h"
#include "session/following.h"
#include "session/joining.h"
#include "session/passage.h"
#include "session/saving.h"
#include "session/solo_choice.h"

#include <stdlib.h>

enum { EXPIRE_EVERY_MS = 250, HALTED_IDLE_MS = 50 };
// After a move or a change of seat, those who come are those who were there before.
enum { REUNION_MS = 10000 };

Session *session_create(const SessionConfig *config, const Game *game, GameKey key,
                        int64_t now_ms) {
    Session *session = allocate(1, sizeof *session);
    session->config = *config;
    session->now_ms = now_ms;
    session->entropy = (Random){config->entropy};
    session->game = *game;
    session->key = session->directory.key = key;
    session->gate = config->gate;
    session->next = passage_to(session, config->first);
    solo_choice_plan(session);
    if (config->resumed)
        session->solo = *config->resumed;
    session->config.resumed = NULL;
    courier_init(&session->courier, ~config->entropy, now_ms);
    passage_arrive(session);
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
    courier_clear(&session->courier);
    directory_free(&session->directory);
    event_queue_free(&session->events);
    free(session);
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
    passage_leave_for(session, (Destination){0});
}

void session_restart(Session *session, uint32_t seed) {
    passage_leave_for(session, (Destination){session->visit->kind, .seed = seed});
}

void session_go_to_front(Session *session) {
    const Services *services = &session->config.services;
    Error error;
    if (session->config.confined) {
        session_end(session);
        return;
    }
    if (!services->go_online(services->context, &error))
        event_trouble(&session->events, &error, "");
    passage_leave_for(session, passage_to(session, &visit_front));
}

void session_play_recorded(Session *session, uint64_t id, const char *key) {
    const Services *services = &session->config.services;
    if (!session_traits(session)->front || !services->load_recorded)
        return;
    Error error;
    const Playback *playback = services->load_recorded(services->context, id, key, &error);
    session->config.visitor.playback = playback;
    if (playback)
        passage_leave_for(session, passage_to(session, &visit_replay));
    else
        event_notice(&session->events, tr("Cannot play it: %s."), error.text);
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

// A watcher is on no roster, so its silence is never a drop.
static void follow_absence(Session *session) {
    Visit *visit = session->visit;
    if (session->away && visit->kind == &visit_lan) {
        session->stepped_out = true;
        session->robots_away = visit->robots;
        visit_dismiss_robots(visit, visit->robots);
        session_rejoin(session, true);
    } else if (!session->away && session->stepped_out) {
        session->stepped_out = false;
        if (visit->kind == &visit_watch &&
            !agenda_bars(&session->evening.agenda, visit->past.origin))
            session_rejoin(session, false);
        if (visit->kind->traits.shared)
            visit_add_robots(visit, session->robots_away);
    }
}

static void play(Session *session, int64_t elapsed_ms, TankCommand drive) {
    Visit *visit = session->visit;
    // Seats change hands first, since a peer takes its unread events with it.
    follow_absence(session);
    if (visit->kind->traits.shared)
        rejoin_robots(visit->party);
    visit->kind->advance(visit, elapsed_ms, drive);
    saving_review(session);
    passage_enter_score(session);
}

static bool is_part_of_move(Session *session, const Event *event) {
    Evening *evening = &session->evening;
    if (event->kind == EVENT_LEAVE) {
        const Colleague *colleague = company_find(&evening->company, event->player.origin);
        return colleague && colleague->sender && colleague->agenda != evening->digest;
    }
    const Visit *visit = session->visit;
    const bool reunites = visit->lineup || visit->past_ms > visit->began_ms;
    return (event->kind == EVENT_JOIN || event->kind == EVENT_RETURN) && reunites &&
           session->now_ms - visit->past_ms < REUNION_MS &&
           (party_includes(visit->party, event->player.id) ||
            company_find(&evening->company, event->player.origin));
}

static void take_events(Session *session) {
    for (Event event; peer_next_event(visit_peer(session->visit), &event);) {
        if (session_traits(session)->shared) {
            event.quiet = is_part_of_move(session, &event);
            evening_note(&session->evening, session_world(session), &event);
        }
        event_copy(&session->events, &event);
    }
}

void session_advance(Session *session, int64_t now_ms, TankCommand drive) {
    if (session_has_left(session))
        passage_arrive(session);
    if (now_ms / EXPIRE_EVERY_MS != session->now_ms / EXPIRE_EVERY_MS)
        directory_expire(&session->directory, now_ms);
    const int64_t elapsed_ms = now_ms - session->now_ms;
    session->now_ms = now_ms;
    if (session_in_game(session))
        play(session, elapsed_ms, drive);
    else if (session->state == SESSION_LEAVING) // a goodbye that nobody hears takes no real time
        visit_advance_party(session->visit, session_traits(session)->shared ? elapsed_ms : TICK_MS,
                            (TankCommand){0});
    take_events(session);
    courier_advance(&session->courier, now_ms);
    if (session_in_game(session) && session_traits(session)->shared)
        following_advance(session);
    joining_advance(session);
    if (session_traits(session)->shared)
        following_speak(session);
    passage_end_if_left(session);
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

// Packets with no SUMMARY may be for the courier or the evening, from whichever game they come.
static void take_program_packet(Session *session, Bytes bytes, const Header *header) {
    const Visit *visit = session->visit;
    const bool among_us = visit->kind->traits.shared && header->key_id == visit->key.id &&
                          header->sealed == visit->key.sealed;
    const GameKey *key = courier_key_for(&session->courier, header);
    Packet scratch;
    Reader records;
    if (!key || !packet_open(bytes, header, key, &scratch, &records) || records.left == 0 ||
        *records.next == RECORD_SUMMARY)
        return;
    courier_receive(&session->courier, header, records);
    if (among_us && session_in_game(session) && !party_includes(visit->party, header->sender))
        evening_receive(&session->evening, session_world(session), header, records,
                        header->variant == (uint32_t)visit->game_id);
}

bool session_receive(Session *session, const Datagram *datagram) {
    const Visit *visit = session->visit;
    const Bytes bytes = packet_bytes(&datagram->packet);
    Header header;
    directory_receive(&session->directory, bytes, datagram->source, datagram->time_ms);
    if (!packet_header(bytes, &header))
        return false;
    take_program_packet(session, bytes, &header);
    if (!visit->kind->traits.shared ||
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

bool session_next_parcel(Session *session, Packet *out) {
    return courier_next_packet(&session->courier, out);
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
