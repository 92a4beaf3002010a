#include "app/doorman.h"

#include "base/language.h"
#include "session/inviting.h"

bool doorman_open(Doorman *doorman, const GameSpec *spec, const GameKey *key, Error *error) {
    doorman_close(doorman);
    doorman->config.key = *key;
    doorman->config.game = gate_game(spec->kind, spec->key, key);
    doorman->house = gatehouse_open(&doorman->config, error);
    doorman->open = doorman->house != NULL;
    doorman->warned = (Error){""};
    return doorman->open;
}

static void pass_on_report(Doorman *doorman, Session *session) {
    const GateReport report = gatehouse_report(doorman->house);
    inviting_note_gate(session, &report.link, report.guests);
    if (*report.warning.text && strcmp(report.warning.text, doorman->warned.text) != 0)
        inviting_note_trouble(session, &report.warning);
    doorman->warned = report.warning;
}

void doorman_follow(Doorman *doorman, Session *session) {
    const Visit *visit = session->visit;
    const bool wanted = session->invite.state != INVITE_CLOSED;
    if (doorman->open && (!wanted || visit->key.id != doorman->config.key.id)) {
        gatehouse_shut(doorman->house);
        doorman->open = false;
    }
    Error error;
    if (wanted && !doorman->open && !doorman_open(doorman, &visit->game.spec, &visit->key, &error))
        inviting_note_failure(session, &error);
    if (doorman->open)
        pass_on_report(doorman, session);
}

void doorman_close(Doorman *doorman) {
    gatehouse_close(doorman->house);
    doorman->house = NULL;
    doorman->open = false;
}
