#include "session/guesting.h"

#include "base/language.h"
#include "session/passage.h"

void guesting_explain(GuestState state, const Invitation *gate, Error *out) {
    static const char *const reasons[] = {
        [GUEST_NO_ANSWER] =
            TR_LATER("no gate answers at %s; check the link, the firewall and the forwarding"),
        [GUEST_NO_SUCH_HOST] = TR_LATER("no machine is found under the name in %s"),
        [GUEST_NEEDS_SECRET] =
            TR_LATER("the gate at %s wants the whole link, with the secret after its #"),
        [GUEST_WRONG_SECRET] =
            TR_LATER("the link is wrong or out of date: the gate at %s has another secret"),
        [GUEST_GATE_FULL] = TR_LATER("the gate at %s is full; try later, or ask for another link"),
    };
    error_format(out, tr(reasons[guest_is_refused(state) ? state : GUEST_NO_ANSWER]),
                 invitation_place(gate).text);
}

bool guesting_check_key(const GateGame *game, GameKind kind, const GameKey *key, Error *error) {
    if (kind == GAME_OPEN || (kind == game->kind && key->id == game->key_id))
        return true;
    if (game->kind == GAME_PUBLIC)
        return FAIL(error, tr("wrong key: the gate is for the public game '%s'"), game->key);
    if (game->kind == GAME_OPEN)
        return FAIL(error, tr("wrong key: the gate is for the open game, which has none"));
    return FAIL(error, kind == GAME_PRIVATE ? tr("wrong key: the gate's private game has another")
                                            : tr("wrong key: the gate's game is a private one"));
}

static void set_key(Session *session, GameKind kind, const char *text, const GameKey *key) {
    GameSpec *spec = &session->game.spec;
    spec->kind = kind;
    memcpy(spec->key, gate_game(kind, text, key).key, sizeof spec->key);
    session->key = *key;
    if (kind == GAME_PRIVATE)
        session->directory.key = *key;
}

static bool take_key(Session *session, GameKind kind, const char *text, Error *error) {
    GameKey key;
    if (!session_derive_key(&key, kind, text, error) ||
        !guesting_check_key(&session->health.guest.game, kind, &key, error))
        return false;
    set_key(session, kind, text, &key);
    return true;
}

void guesting_follow_link(Session *session, const char *link) {
    Destination lobby = passage_to(session, &visit_lobby);
    GameKey none;
    Error error;
    if (!invitation_read(link, &lobby.gate, &error) ||
        !session_derive_key(&none, GAME_OPEN, "", &error)) {
        passage_refuse(session, &error);
        return;
    }
    set_key(session, GAME_OPEN, "", &none);
    session->config.visitor.options.robots = 0;
    session->config.brings_game = false;
    passage_leave_for(session, lobby);
}

// The question stands while the gate is in doubt, or a hiccup would lose what has been typed.
bool guesting_lacks_key(const Session *session) {
    const GuestStatus *guest = &session->health.guest;
    return session->visit->kind == &visit_lobby && !guest_is_refused(guest->state) &&
           guest->game.kind == GAME_PRIVATE && session->key.id != guest->game.key_id;
}

void guesting_try_key(Session *session, const char *text) {
    Error error;
    if (take_key(session, GAME_PRIVATE, text, &error))
        session->state = SESSION_SEEKING;
    else
        passage_refuse(session, &error);
}

static bool come_to_terms(Session *session, Error *error) {
    const GuestStatus *guest = &session->health.guest;
    const GameKind given = session->game.spec.kind;
    if (guest_is_refused(guest->state)) {
        guesting_explain(guest->state, &session->gate, error);
        return false;
    }
    if (given != GAME_OPEN)
        return guesting_check_key(&guest->game, given, &session->key, error);
    if (guest->game.kind == GAME_PRIVATE)
        return FAIL(error, tr("the gate's game is private: give -private and its key"));
    return take_key(session, guest->game.kind, guest->game.key, error);
}

// A gate that was given up for silent may yet answer, if only with the true reason.
static bool has_news(GuestState refusal, GuestState now) {
    return guest_is_in(now) || (refusal == GUEST_NO_ANSWER && now > GUEST_NO_ANSWER);
}

void guesting_advance(Session *session) {
    if (guest_is_refused(session->turned_away) && session->state == SESSION_PLAYING &&
        has_news(session->turned_away, session->health.guest.state)) {
        session->turned_away = GUEST_NOT;
        session->state = SESSION_SEEKING;
    }
}

bool guesting_seeks(Session *session) {
    const GuestStatus *guest = &session->health.guest;
    Error error;
    if (!guest_is_in(guest->state) && !guest_is_refused(guest->state))
        return false;
    if (!come_to_terms(session, &error)) {
        session->state = SESSION_PLAYING;
        session->turned_away = guest_is_refused(guest->state) ? guest->state : GUEST_NOT;
        passage_refuse(session, &error);
        return false;
    }
    if (guest->played && !session->config.brings_game)
        return true;
    passage_leave_for(session, passage_to(session, session->config.joins_as));
    return false;
}
