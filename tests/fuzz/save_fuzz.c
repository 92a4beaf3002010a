// A saved game is refused with a reason, or it plays on and is saved again as a sound one. Each
// input is also tried with the right checksum, which the fuzzer could not find.
#include "session/session.h"

#include <assert.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static ScoreResult enter_score(TopScore score, bool kids) {
    (void)score, (void)kids;
    return (ScoreResult){0};
}

static bool keep(void *context, const SavedSolo *save, Error *error) {
    (void)context;
    static SavedSolo again;
    Buffer text = {0};
    saved_solo_write(save, &text);
    const bool sound = saved_solo_parse(&again, "again", buffer_bytes(&text), error);
    assert(sound && again.id == save->id && again.level == save->level);
    buffer_free(&text);
    return sound;
}

static bool discard(void *context, uint64_t id, Error *error) {
    (void)context, (void)id, (void)error;
    return true;
}

static void resume(Bytes text) {
    static SavedSolo save;
    Error error = {""};
    SavedGame game;
    const bool told = saved_solo_peek(&game, text);
    if (!saved_solo_parse(&save, "fuzz", text, &error)) {
        assert(error.text[0]);
        return;
    }
    assert(!told || (game.id == save.id && game.score == save.seats[0].standing.score));
    const SessionConfig config = {
        .services = {.enter_score = enter_score, .shelf = {.keep = keep, .discard = discard}},
        .first = &visit_solo,
        .resumed = &save};
    Session *session = session_create(&config, &save.game, (GameKey){0}, 0);
    session_advance(session, VISIT_LONGEST_STEP_MS, (TankCommand){.throttle = 1});
    session_end(session);
    session_destroy(session);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    resume((Bytes){data, size});
    Buffer sealed = {0};
    buffer_add(&sealed, data, size);
    saved_solo_seal(&sealed);
    resume(buffer_bytes(&sealed));
    buffer_free(&sealed);
    return 0;
}
