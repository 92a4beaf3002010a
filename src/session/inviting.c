#include "session/inviting.h"

#include "base/language.h"
#include "base/text.h"
#include "session/command_words.h"

static void announce(Session *session) {
    Event *event = event_add(&session->events, EVENT_INVITE, NULL);
    text_format(event->text, sizeof event->text, "%s", inviting_status(session).link.text);
}

static void close_gate(Session *session) {
    ANSWER(session->invite.state == INVITE_CLOSED
               ? tr("You have no gate open.")
               : tr("Your gate is closed, and its link no longer works."));
    session->invite = (InviteStatus){0};
    session->config.invites = false;
}

void inviting_command(Session *session, const char *arguments) {
    if (text_same(arguments, "off"))
        close_gate(session);
    else if (*arguments)
        ANSWER(tr("/invite opens a gate, and /invite off closes it."));
    else if (!command_in_network_game(session))
        return;
    else if (*inviting_status(session).link.text)
        announce(session);
    else
        session->invite = (InviteStatus){.state = INVITE_OPENING};
}

// A projector invites while it waits for its game, since the first player may well be a guest.
void inviting_arrive(Session *session) {
    const bool waits =
        session->visit->kind == &visit_lobby && session->config.visitor.options.projector;
    const bool asked = session->config.invites && (session_traits(session)->shared || waits);
    session->invite =
        (InviteStatus){.state = asked && !*session->gate.host ? INVITE_OPENING : INVITE_CLOSED};
}

InviteStatus inviting_status(const Session *session) {
    if (!*session->gate.host)
        return session->invite;
    return (InviteStatus){INVITE_AS_GUEST, .link = invitation_link(&session->gate),
                          .code = session->invite.code};
}

void inviting_note_gate(Session *session, const LinkText *link, int guests) {
    InviteStatus *invite = &session->invite;
    invite->guests = guests;
    if (strcmp(link->text, invite->link.text) == 0)
        return;
    invite->state = INVITE_OPEN;
    invite->link = *link;
    announce(session);
}

void inviting_note_code(Session *session, const QrCode *code) {
    session->invite.code = *code;
}

void inviting_note_trouble(Session *session, const Error *trouble) {
    session->invite.trouble = *trouble;
    event_trouble(&session->events, trouble, "");
}

void inviting_note_failure(Session *session, const Error *cause) {
    session->invite = (InviteStatus){0};
    inviting_note_trouble(session, cause);
}
