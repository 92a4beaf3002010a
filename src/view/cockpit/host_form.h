// view/cockpit/host_form.h: what is chosen on the screens for a new game and for calling a vote.
#ifndef BZ_VIEW_COCKPIT_HOST_FORM_H
#define BZ_VIEW_COCKPIT_HOST_FORM_H
#include "view/input/message_line.h"

// Each steps through its values, and goes round.
typedef enum {
    HOST_ROW_ARENA = PART_ARENA,
    HOST_ROW_RULES = PART_RULES,
    HOST_ROW_ACCESS, // 1 is private
    HOST_ROW_ROBOTS,
    HOST_ROW_LEVEL,  // from 0
    HOST_ROW_PLAYER, // to be put out
} HostRow;
enum { HOST_ROWS = 6, HOST_MOST_ROBOTS = 30 };

typedef struct {
    char text[GAME_KEY_BYTES];
    bool typed; // until then it is a suggestion, which typing replaces
} HostKey;

typedef struct {
    int values[HOST_ROW_PLAYER];
    PlayerId player; // its origin, so that the choice holds as others come and go
    HostKey keys[2]; // by HOST_ROW_ACCESS
    char map_asked[GAME_TITLE_BYTES];
} HostForm;

HostForm host_form_make(void);
void host_form_step(HostForm *form, HostRow row, int step, const Snapshot *snapshot);

// Each is NULL if there is none to choose.
const Offer *host_form_offer(const HostForm *form, PartKind kind, const Snapshot *snapshot);
const Player *host_form_player(const HostForm *form, const Snapshot *snapshot);
// The game's name, or its key if it is private.
const char *host_form_key(const HostForm *form, const Snapshot *snapshot);
// Edits that on the line, which is open for LINE_NEW_KEY.
void host_form_type(HostForm *form, MessageLine *line, const Input *input,
                    const Snapshot *snapshot);

Order host_form_game(const HostForm *form, const Snapshot *snapshot);
// The command that calls that vote.
Order host_form_vote(const HostForm *form, MotionKind kind, const Snapshot *snapshot);
// True, with the order for it, if the map of the chosen arena has yet to be asked for.
bool host_form_wants_map(HostForm *form, const Snapshot *snapshot, Order *out);
#endif
