#include "app/doorman.h"

#include "base/language.h"
#include "session/inviting.h"
#include "store/link_code.h"

bool doorman_open(Doorman *doorman, const GameSpec *spec, const GameKey *key, Error *error) {
    doorman_close(doorman);
    doorman->config.key = *key;
    doorman->config.game = gate_game(spec->kind, spec->key, key);
    doorman->house = gatehouse_open(&doorman->config, error);
    doorman->open = doorman->house != NULL;
    doorman->told = (GateReport){0};
    return doorman->open;
}

static void pass_on_report(Doorman *doorman, Session *session) {
    const GateReport report = gatehouse_report(doorman->house);
    if (session->invite.state == INVITE_OPENING) // in a new visit, all is to be told again
        doorman->told = (GateReport){0};
    inviting_note_gate(session, &report.link, report.guests);
    for (int i = 0; i < GATE_WARNINGS; i++)
        if (gate_report_warns_anew(&report, &doorman->told, i))
            inviting_note_trouble(session, &report.warnings[i]);
    doorman->told = report;
}

static void pass_on_code(Doorman *doorman, Session *session) {
    const LinkText link = inviting_status(session).link;
    if (strcmp(link.text, doorman->coded.text) != 0)
        doorman->code = link_code(&link);
    doorman->coded = link;
    inviting_note_code(session, &doorman->code);
}

void doorman_follow(Doorman *doorman, Session *session) {
    const Visit *visit = session->visit;
    const bool wanted = session->invite.state != INVITE_CLOSED;
    if (doorman->open && (!wanted || visit->key.id != doorman->config.key.id)) {
        gatehouse_shut(doorman->house);
        doorman->open = false;
    }
    Error error;
    if (wanted && !doorman->open && gatehouse_is_done(doorman->house) &&
        !doorman_open(doorman, &visit->game.spec, &visit->key, &error))
        inviting_note_failure(session, &error);
    if (doorman->open)
        pass_on_report(doorman, session);
    pass_on_code(doorman, session);
}

void doorman_close(Doorman *doorman) {
    gatehouse_close(doorman->house);
    doorman->house = NULL;
    doorman->open = false;
}
