#include "session/vote_commands.h"

#include "base/language.h"
#include "base/text.h"
#include "rules/mode.h"
#include "session/command_words.h"

#include <stdlib.h>

enum { STANDINGS_LINES = 10 };

static bool has_a_say(Session *session) {
    if (!command_in_network_game(session))
        return false;
    const bool plays = player_in_game(world_self(session_world(session)));
    if (!plays)
        ANSWER(tr("Only those who play have a vote. /watch takes you into the game."));
    return plays;
}

static bool may_call(Session *session) {
    if (!has_a_say(session))
        return false;
    const Evening *evening = &session->evening;
    const Player *outdated = evening_hindrance(session_world(session));
    const int64_t wait_ms = vote_wait_ms(&evening->vote, session->now_ms);
    if (outdated)
        ANSWER(tr("No vote can be held: the program of %s is too old to follow it."),
               outdated->label);
    else if (evening->vote.open && evening->vote.ballot == BALLOT_NONE)
        ANSWER(tr("A vote is open. Answer it first: /yes or /no."));
    else if (evening->vote.open || evening->decided)
        ANSWER(tr("One vote at a time: wait for this one to end."));
    else if (wait_ms > 0)
        ANSWER(tr("Your last votes were lost. You may call another in %d s."),
               (int)(wait_ms / 1000) + 1);
    else
        return true;
    return false;
}

static void call(Session *session, MotionKind kind, uint32_t value, const char *subject) {
    Motion motion = {.kind = kind, .value = value};
    text_format(motion.subject, sizeof motion.subject, "%s", subject);
    evening_call(&session->evening, session_world(session), motion);
}

static void call_for_part(Session *session, PartKind kind, const char *name) {
    if (!may_call(session))
        return;
    Game *game = allocate(1, sizeof *game);
    const GamePart *part = spec_part(&game->spec, kind);
    Error error;
    if (!session->config.services.parts.load(game, kind, name, &error)) {
        ANSWER(tr("No vote is called: %s."), error.text);
    } else if (part->hash == spec_part(&session->game.spec, kind)->hash) {
        ANSWER(tr("'%s' is being played. /restart starts it afresh."), part->title);
    } else {
        if (game->arena_note[0])
            ANSWER("%s", game->arena_note);
        // The game's own parts are offered again, so that no proposal pushes them out.
        courier_offer(&session->courier, &session->key, &session->game, PART_ARENA);
        courier_offer(&session->courier, &session->key, &session->game, PART_RULES);
        courier_offer(&session->courier, &session->key, game, kind);
        call(session, kind == PART_ARENA ? MOTION_ARENA : MOTION_RULES, part->hash, part->title);
    }
    free(game);
}

void vote_commands_arena(Session *session, const char *arguments) {
    call_for_part(session, PART_ARENA, arguments);
}

void vote_commands_rules(Session *session, const char *arguments) {
    call_for_part(session, PART_RULES, arguments);
}

void vote_commands_restart(Session *session, const char *arguments) {
    (void)arguments;
    if (may_call(session))
        call(session, MOTION_RESTART, 0, "");
}

void vote_commands_pause(Session *session, const char *arguments) {
    (void)arguments;
    Visit *visit = session->visit;
    if (!visit->kind->traits.shared) // there is nobody to ask
        visit->kind->order(visit, &(Order){.kind = ORDER_PAUSE, .number = !visit_halted(visit)});
    else if (may_call(session))
        call(session, session->evening.agenda.paused ? MOTION_RESUME : MOTION_PAUSE, 0, "");
}

void vote_commands_shuffle(Session *session, const char *arguments) {
    (void)arguments;
    const World *world = session_world(session);
    if (!may_call(session))
        return;
    if (mode_of(world->rules)->has_teams)
        call(session, MOTION_SHUFFLE, deal_choose(world, &session->evening.random), "");
    else
        ANSWER(tr("These rules have no teams. /rules NAME calls a vote for others."));
}

void vote_commands_kick(Session *session, const char *arguments) {
    const Player *player =
        may_call(session) ? command_take_other_player(session, &arguments) : NULL;
    if (player)
        call(session, MOTION_KICK, player_tag(player->origin), player->name);
}

static void answer(Session *session, Ballot ballot) {
    const Vote *vote = &session->evening.vote;
    if (!has_a_say(session))
        return;
    if (!vote->open) {
        ANSWER(
            tr("No vote is open. /arena, /rules, /restart, /pause, /shuffle and /kick call one."));
    } else if (vote->ballot != BALLOT_NONE) {
        ANSWER(tr("You have voted already."));
    } else {
        evening_answer(&session->evening, ballot);
        ANSWER("%s", ballot == BALLOT_YES ? tr("You voted yes.") : tr("You voted no."));
    }
}

void vote_commands_yes(Session *session, const char *arguments) {
    (void)arguments;
    answer(session, BALLOT_YES);
}

void vote_commands_no(Session *session, const char *arguments) {
    (void)arguments;
    answer(session, BALLOT_NO);
}

void vote_commands_standings(Session *session, const char *arguments) {
    (void)arguments;
    if (!command_in_network_game(session))
        return;
    const Total *rows[STANDINGS_MOST];
    const int count = standings_rank(&session->evening.standings, rows);
    const PlayerTag me = player_tag(world_self(session_world(session))->origin);
    if (count == 0)
        ANSWER(tr("There are no standings yet. They begin when a round or a game has ended."));
    for (int i = 0; i < count; i++)
        if (i < STANDINGS_LINES || rows[i]->holder == me)
            ANSWER(tr("%d. %s: won %d of %d, points %d, kills %d, deaths %d, captures %d"), i + 1,
                   rows[i]->name, rows[i]->wins, rows[i]->rounds, rows[i]->points, rows[i]->kills,
                   rows[i]->deaths, rows[i]->captures);
}
