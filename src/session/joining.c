#include "session/joining.h"

#include "base/language.h"
#include "base/text.h"
#include "session/guesting.h"
#include "session/passage.h"

enum { UNLOCK_MS = 3000 };
// For -join to have heard every player, and so to know which game of a key is the fullest.
enum { SURVEY_MS = 400 };
// By then a player who could hand a file on would have been heard to say so.
enum { OFFER_MS = 2500 };
// Longer than a room takes to move by a vote.
enum { RESTLESS_MS = 4000 };

static const HeardGame *game_of_errand(const Session *session) {
    const Errand *errand = &session->errand;
    return directory_find(&session->directory, directory_game_id(errand->key.id, errand->variant));
}

static bool can_be_fetched(const Session *session) {
    const HeardGame *game = game_of_errand(session);
    return session->now_ms - session->errand.began_ms < OFFER_MS || (game && game->hands_on);
}

static void enter(Session *session) {
    PlayOptions *options = &session->config.visitor.options;
    session->game = session->errand.game;
    session->key = session->errand.key;
    if (session->visit->kind != &visit_lobby)
        options->robots = 0;
    Destination next = passage_to(session, session->config.joins_as);
    next.late = game_of_errand(session) != NULL;
    passage_leave_for(session, next);
}

static void fetch(Session *session) {
    const ErrandState state = errand_review(&session->errand, &session->courier, session->now_ms);
    if (state == ERRAND_FETCHING && can_be_fetched(session))
        return;
    session->state = SESSION_PLAYING;
    if (state == ERRAND_DONE)
        enter(session);
    else
        passage_refuse(session, &session->errand.error);
    errand_end(&session->errand, &session->courier);
}

static bool move_to(Session *session, const GameSpec *spec, Error *error) {
    const Services *services = &session->config.services;
    GameKey key = session->directory.key; // a private game is described only under its key
    if (!(spec->kind == GAME_PRIVATE || session_derive_key(&key, spec->kind, spec->key, error)) ||
        !passage_go_online(session, &key, error))
        return false;
    errand_begin(&session->errand, &session->courier,
                 &(ErrandConfig){&services->parts, &session->game, *spec, key,
                                 game_variant(&key, spec), session->now_ms});
    session->state = SESSION_FETCHING;
    fetch(session);
    if (session->state == SESSION_FETCHING)
        event_notice(&session->events, tr("Fetching '%s' from the players."),
                     errand_lack(&session->errand)->title);
    return true;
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
        passage_refuse(session, &error);
}

void session_start(Session *session, const char *key) {
    GameSpec spec = {.kind = key[0] ? GAME_PUBLIC : GAME_OPEN,
                     .fast = session->config.fast,
                     .noflag = session->config.noflag};
    Error error;
    if (!text_clean(spec.key, sizeof spec.key, key, strlen(key)))
        event_notice(&session->events, tr("A key has %d bytes at most."), GAME_KEY_BYTES - 1);
    else if (!move_to(session, &spec, &error))
        passage_refuse(session, &error);
}

static int players_in(const HeardGame *game) {
    int count = 0;
    for (int i = 0; i < game->player_count; i++)
        count += player_in_game(&game->players[i].player);
    return count;
}

// The fullest under this key or, with `any_key`, of all. It may not have described itself yet.
static const HeardGame *fullest_other(const Session *session, bool any_key) {
    const Directory *directory = &session->directory;
    const uint64_t own = session_traits(session)->shared ? session->visit->game_id : 0;
    const HeardGame *fullest = NULL;
    for (const HeardGame *game = directory->games; game < directory->games + directory->game_count;
         game++)
        if (!game->locked && (any_key || game->key_id == session->key.id) &&
            directory_game_id(game->key_id, game->variant) != own &&
            players_in(game) > (fullest ? players_in(fullest) : 0))
            fullest = game;
    return fullest;
}

const HeardGame *joining_near_miss(const Session *session) {
    const HeardGame *game = fullest_other(session, false);
    return game && game->described ? game : NULL;
}

static const HeardGame *sought_game(const Session *session) {
    if (session->sought)
        return directory_find(&session->directory, session->sought);
    if (session->visit->kind != &visit_lobby)
        return fullest_other(session, session->game.spec.kind == GAME_OPEN);
    return session->now_ms - session->visit->began_ms >= SURVEY_MS ? fullest_other(session, false)
                                                                   : NULL;
}

static void seek(Session *session) {
    if (*session->gate.host && session->visit->kind == &visit_lobby && !guesting_seeks(session))
        return;
    const bool has_company = !session->sought && session_world(session)->player_count > SLOT_OTHERS;
    const HeardGame *game = sought_game(session);
    if (has_company || session->now_ms >= session->until_ms) {
        session->state = SESSION_PLAYING;
    } else if (game && game->described && players_in(game) > 0) {
        session->state = SESSION_PLAYING;
        session_join(session, directory_game_id(game->key_id, game->variant), "");
    }
}

// A projector leaves a game of one player or none for a fuller one under its key.
static void rove(Session *session) {
    const Player *players[WORLD_MAX_PLAYERS];
    const int here = world_standings(session_world(session), players);
    const HeardGame *game = here < 2 ? joining_near_miss(session) : NULL;
    if (!game || players_in(game) <= here) {
        session->content_ms = session->now_ms;
    } else if (session->now_ms - session->content_ms >= RESTLESS_MS) {
        session->content_ms = session->now_ms;
        session_join(session, directory_game_id(game->key_id, game->variant), "");
    }
}

void joining_advance(Session *session) {
    guesting_advance(session);
    if (session->state == SESSION_SEEKING)
        seek(session);
    else if (session->state == SESSION_FETCHING)
        fetch(session);
    if (session->state == SESSION_PLAYING && session->config.visitor.options.projector &&
        (session_traits(session)->shared || session->visit->kind == &visit_lobby))
        rove(session);
    else
        session->content_ms = session->now_ms;
}
