#include "view/cockpit/proceedings.h"

Question proceedings_question(const Proceedings *proceedings, const Snapshot *snapshot) {
    if (snapshot->vote.open)
        return snapshot->vote.asks ? QUESTION_VOTE : QUESTION_NONE;
    return snapshot->near_miss && snapshot->near_miss != proceedings->declined ? QUESTION_NEAR_MISS
                                                                               : QUESTION_NONE;
}

bool proceedings_answer(Proceedings *proceedings, Ballot ballot, const Snapshot *snapshot,
                        Order *out) {
    const Question question = proceedings_question(proceedings, snapshot);
    if (question == QUESTION_NEAR_MISS && ballot == BALLOT_NO) {
        proceedings->declined = snapshot->near_miss;
        return false;
    }
    *out = question == QUESTION_VOTE ? (Order){.kind = ORDER_ANSWER, .number = ballot}
                                     : (Order){.kind = ORDER_JOIN, .id = snapshot->near_miss};
    return question != QUESTION_NONE;
}

bool proceedings_result_due(const Snapshot *snapshot) {
    const Round *round = &snapshot->world.round;
    return snapshot->traits.shared && round->ended &&
           (round->over ||
            (round->prelude == PRELUDE_COUNTDOWN && round->left_s > RESULT_LEAVES_S));
}

void proceedings_enter(Proceedings *proceedings, const Snapshot *snapshot) {
    if (!snapshot->follows_vote) { // another evening
        proceedings->last.round.ended = 0;
        proceedings->declined = proceedings->ridden = 0;
        proceedings->has_driven = false;
    }
    proceedings->carried_over = proceedings->has_driven;
}

bool proceedings_advance(Proceedings *proceedings, const Snapshot *snapshot) {
    const World *world = &snapshot->world;
    const bool alive = world_self(world)->alive;
    last_round_take(&proceedings->last, world);
    const bool out = world->out && !alive && snapshot->traits.has_spawn_panel;
    // One who has only just come is first told what the game is, and offered a tank.
    proceedings->sits_out =
        out && (proceedings->out ? proceedings->sits_out : proceedings->has_driven);
    proceedings->out = out;
    proceedings->has_driven |= alive;
    proceedings->carried_over &= !alive && snapshot->traits.has_spawn_panel;
    const bool starting = world->round.prelude == PRELUDE_COUNTDOWN && world->round.left_s <= 1;
    return proceedings->carried_over || (starting && proceedings->has_driven);
}

PlayerId proceedings_ride(Proceedings *proceedings, PlayerId followed, const World *world) {
    const Player *host = followed ? world_player(world, followed) : NULL;
    if (host || !followed) {
        proceedings->ridden = host ? host->origin : 0;
        return followed;
    }
    for (int slot = SLOT_OTHERS; slot < world->player_count && proceedings->ridden; slot++)
        if (world->players[slot].origin == proceedings->ridden)
            return world->players[slot].id;
    return followed;
}
