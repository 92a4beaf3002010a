// view/cockpit/front.h: what the front screen keeps: the two questions of a first run, and how a
// solo game is to begin.
#ifndef BZ_VIEW_COCKPIT_FRONT_H
#define BZ_VIEW_COCKPIT_FRONT_H
#include "config/options.h"
#include "config/preferences.h"
#include "view/cockpit/feed.h"
#include "view/input/message_line.h"

typedef enum { SOLO_ROW_LEVEL, SOLO_ROW_KIDS, SOLO_ROW_PACE } SoloRow;
enum { SOLO_ROWS = 3 };

typedef struct {
    bool asks_name, asks_keys; // in this order, before the front screen itself
    bool name_untouched;       // so it is as if selected: typing replaces it
    bool wants_best;           // it has been asked for, but not every game is heard yet
    bool awaits_return;        // from a replay that was chosen here
    SoloChoice solo;
    Flash notice; // as there is no dashboard for it
} Front;

Front front_make(void);
// It asks only for what no setting, resource, variable or flag has given.
void front_note_answers(Front *front, const Preferences *preferences);
void front_note(Front *front, const char *text, int64_t now_ms);

// Opens the line for the question of the name.
void front_offer_name(Front *front, MessageLine *line, const char *name);
// Edits a line that never holds more than a name may.
void front_edit_name(MessageLine *line, const Input *input, const Snapshot *snapshot);
// The same for the question, where typing replaces what was offered.
void front_type_name(Front *front, MessageLine *line, const Input *input, const Snapshot *snapshot);

// Whether some game is heard that takes anybody. It is then the first listing.
bool front_hears_game(const Snapshot *snapshot);
// Into the busiest such game, or else the open one.
Order front_best_game(const Snapshot *snapshot);

// Each part of a solo game's set-up is a row of cells, of which one is chosen.
static inline int front_cell_count(SoloRow row) {
    return row == SOLO_ROW_LEVEL ? OPTIONS_MAX_LEVEL : row == SOLO_ROW_KIDS ? 2 : PACES;
}

int front_cell(const Front *front, SoloRow row);
// A cell beyond either end comes round to the other.
void front_choose_cell(Front *front, SoloRow row, int cell);
#endif
