#include "session/following.h"

#include "base/language.h"
#include "session/passage.h"

static Past past_of_seat(Session *session, int index) {
    Past past;
    if (index == SEAT_PLAYER ? !session_past(session, &past)
                             : !peer_past(party_seat(session->visit->party, index)->peer, &past))
        return (Past){0};
    return (Past){.origin = past.origin,
                  .certain = true,
                  .team = past.team,
                  .tank = past.tank,
                  .picking = past.picking};
}

static void move(Session *session, const Agenda *before) {
    Party *party = session->visit->party;
    const uint32_t deal = session->evening.agenda.deal;
    Lineup *lineup = &session->lineup;
    lineup->count = party_size(party);
    for (int i = 0; i < lineup->count; i++) {
        Past *past = &lineup->seats[i];
        *past = past_of_seat(session, i);
        if (deal && deal != before->deal) {
            past->team = deal_team(deal, past->origin);
            past->picking = false;
        }
    }
    Destination next = passage_to(session, session->visit->kind);
    next.follows = true;
    passage_leave_for(session, next);
}

static void add_unfinished_round(Session *session) {
    Party *party = session->visit->party;
    for (int i = 0; i < party_size(party); i++)
        evening_add_unfinished(&session->evening, party_world(party),
                               world_self(peer_world(party_seat(party, i)->peer)));
}

static void take_up(Session *session, bool other_game) {
    Evening *evening = &session->evening;
    const Agenda before = evening->agenda;
    const bool afresh = other_game || (evening->settled && evening->next.match != before.match);
    if (afresh)
        add_unfinished_round(session);
    evening_take_up(evening);
    if (other_game)
        session->game = session->errand.game;
    errand_end(&session->errand, &session->courier);
    if (afresh)
        move(session, &before);
    else
        party_set_terms(session->visit->party, agenda_terms(&evening->agenda));
}

// Keeps the errand on the game that this agenda is of.
static ErrandState procure(Session *session, const Agenda *agenda) {
    Errand *errand = &session->errand;
    if (errand->state == ERRAND_NONE || !agenda_is_of(agenda, &errand->spec))
        errand_begin(errand, &session->courier,
                     &(ErrandConfig){&session->config.services.parts, &session->game,
                                     agenda_game(agenda, &session->game.spec), session->key,
                                     (uint32_t)session->visit->game_id, session->now_ms});
    return errand_review(errand, &session->courier, session->now_ms);
}

// What a vote would need is fetched while it is still open, so that all can move at once.
static void follow(Session *session) {
    Evening *evening = &session->evening;
    const Agenda next = evening->decided     ? evening->next
                        : evening->vote.open ? agenda_after(&evening->agenda, &evening->vote.motion)
                                             : evening->agenda;
    const bool other_game = !agenda_is_of(&next, &session->game.spec);
    const ErrandState state = other_game ? procure(session, &next) : ERRAND_DONE;
    if (!other_game && session->errand.state != ERRAND_NONE) {
        session->errand.state = ERRAND_FAILED; // nothing of it is to be kept
        errand_end(&session->errand, &session->courier);
    }
    if (evening->decided && state == ERRAND_DONE) {
        take_up(session, other_game);
    } else if (evening->decided && state == ERRAND_FAILED) {
        event_notice(&session->events, tr("Cannot follow the vote: %s."),
                     session->errand.error.text);
        evening_forgo(evening);
    }
}

static void take_out_barred(Session *session) {
    Party *party = session->visit->party;
    for (int i = 0; i < party_size(party); i++) {
        Peer *peer = party_seat(party, i)->peer;
        const Player *player = world_self(peer_world(peer));
        if (!player_in_game(player) || !agenda_bars(&session->evening.agenda, player->origin))
            continue;
        if (i == SEAT_PLAYER && session->visit->kind == &visit_lan) {
            session_rejoin(session, true);
            event_notice(&session->events, tr("You were voted out of the game, and may look on."));
        } else {
            peer_leave(peer);
        }
    }
}

static bool is_alone(const Session *session) {
    const World *world = session_world(session);
    for (int slot = SLOT_OTHERS; slot < world->player_count; slot++)
        if (player_in_game(&world->players[slot]) &&
            !party_includes(session->visit->party, world->players[slot].id))
            return false;
    return true;
}

void following_advance(Session *session) {
    evening_advance(&session->evening, session_world(session), is_alone(session), session->now_ms);
    if (session->state != SESSION_FETCHING) // it is about to leave this company
        follow(session);
    if (session_in_game(session) && session->evening.agenda.barred_count > 0)
        take_out_barred(session);
}

void following_speak(Session *session) {
    uint8_t bytes[PACKET_MAX_BYTES - PACKET_HEADER_BYTES - PACKET_SEAL_BYTES];
    Writer records = {.data = bytes, .capacity = sizeof bytes};
    if ((session_in_game(session) || session->next.follows) &&
        evening_speak(&session->evening, session_world(session), session->now_ms, &records))
        party_post(session->visit->party, (Bytes){bytes, records.size});
}
