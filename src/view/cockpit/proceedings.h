// view/cockpit/proceedings.h: how the cockpit follows an evening: its questions, the results of its
// rounds, and its moves from game to game.
#ifndef BZ_VIEW_COCKPIT_PROCEEDINGS_H
#define BZ_VIEW_COCKPIT_PROCEEDINGS_H
#include "view/cockpit/last_round.h"

// The result leaves the screen when the countdown has so long to go.
#define RESULT_LEAVES_S 3.0f

// What is put to the player, to be answered with yes or no.
typedef enum { QUESTION_NONE, QUESTION_VOTE, QUESTION_NEAR_MISS } Question;

typedef struct {
    LastRound last;
    bool result_shown;     // by itself, and not at the player's wish
    bool result_dismissed; // so it stays away until the next
    uint64_t declined;     // the near miss that the player will not join
    bool has_driven;       // this evening, and so is given a tank at each fresh start
    bool carried_over;     // from the game before, and waiting for that tank
    bool out;              // as the world had it in the last frame
    bool sits_out;         // so it watches the living, with no panel in the way
    PlayerId ridden;       // the origin of the player whom a watcher rides with
} Proceedings;

Question proceedings_question(const Proceedings *proceedings, const Snapshot *snapshot);
// The order for that answer, if it needs one.
bool proceedings_answer(Proceedings *proceedings, Ballot ballot, const Snapshot *snapshot,
                        Order *out);
// Whether the result of a round should stand on the screen.
bool proceedings_result_due(const Snapshot *snapshot);

// Call this when the game has changed, and the next at each frame.
void proceedings_enter(Proceedings *proceedings, const Snapshot *snapshot);
// Returns whether the player is to be given a tank without asking.
bool proceedings_advance(Proceedings *proceedings, const Snapshot *snapshot);
// Whom a watcher rides with now. A player has a new id in each game.
PlayerId proceedings_ride(Proceedings *proceedings, PlayerId followed, const World *world);
#endif
