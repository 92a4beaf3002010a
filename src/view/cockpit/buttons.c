#include "view/cockpit/buttons.h"

#include "base/language.h"
#include "base/text.h"
#include "view/cockpit/controls.h"

enum { VOTE_REFUSAL_MS = 1000 }; // a notice as soon as this is why no vote was called

static void leave_for(Cockpit *cockpit, Order order, const Snapshot *snapshot) {
    cockpit_open(cockpit, PANEL_NONE, snapshot);
    cockpit_order(cockpit, order);
}

static void join(Cockpit *cockpit, uint64_t id, const Snapshot *snapshot) {
    for (int i = 0; i < snapshot->listing_count; i++) {
        const Listing *listing = &snapshot->listings[i];
        if (listing->id != id)
            continue;
        cockpit->line.listing = id;
        if (listing->locked) {
            cockpit_open(cockpit, PANEL_GAMES, snapshot); // where the key is asked for
            cockpit_ask_for_key(cockpit);
        } else if (listing->joined) {
            cockpit_open(cockpit, PANEL_NONE, snapshot);
        } else {
            leave_for(cockpit, (Order){.kind = ORDER_JOIN, .id = id}, snapshot);
        }
    }
}

// A key on the first row means the busiest game, and the first to be heard may be another.
static bool is_too_early(const Cockpit *cockpit, const Snapshot *snapshot) {
    return snapshot->listening && cockpit->shown == PANEL_FRONT && cockpit->focus == 0;
}

// The list stays until the replay has begun.
static void watch(Cockpit *cockpit, uint64_t id, const Snapshot *snapshot) {
    const RecordedGames *list = &snapshot->recordings;
    cockpit->line.listing = id;
    for (const RecordedGame *game = list->games; game < list->games + list->count; game++)
        if (game->id == id && game->spec.kind == GAME_PRIVATE)
            cockpit_ask_for_key(cockpit);
        else if (game->id == id)
            cockpit_order(cockpit, (Order){.kind = ORDER_REPLAY, .id = id});
}

// A blank name is the one that was offered.
static void take_name(Cockpit *cockpit) {
    char name[CHAT_BYTES];
    const char *typed = cockpit->line.text + strspn(cockpit->line.text, " ");
    text_format(name, sizeof name, "%s", *typed ? typed : cockpit->preferences.name.text);
    cockpit_prefer(cockpit, PREFERENCE_NAME, name);
    cockpit->line.purpose = LINE_CLOSED;
}

// A click takes the cell under it, and a key the next.
static void choose_cell(Front *front, SoloRow row, bool clicked, double along) {
    const int count = front_cell_count(row);
    front_choose_cell(front, row,
                      clicked ? min_int((int)(along * count), count - 1)
                              : front_cell(front, row) + 1);
}

void buttons_push(Cockpit *cockpit, Button button, bool clicked, const Snapshot *snapshot) {
    const double along = (cockpit->pointer.x - button.box.x) / button.box.width;
    cockpit->front.wants_best = false;
    if (cockpit->line.purpose == LINE_NEW_KEY) // the form has what was typed
        cockpit->line.purpose = LINE_CLOSED;
    switch (button.choice) {
    case CHOICE_CONTROL:
        controls_perform(cockpit, (Control)button.value, KEY_NONE, snapshot);
        break;
    case CHOICE_TANK:
        controls_choose_tank(cockpit, (int)button.value);
        break;
    case CHOICE_AGAIN:
        cockpit_order(cockpit, (Order){.kind = ORDER_AGAIN});
        break;
    case CHOICE_JOIN:
        if (!clicked && is_too_early(cockpit, snapshot))
            cockpit->front.wants_best = true;
        else
            join(cockpit, button.value, snapshot);
        break;
    case CHOICE_HOST:
        leave_for(cockpit, host_form_game(&cockpit->form, snapshot), snapshot);
        break;
    case CHOICE_HOST_KEY:
        message_line_open(&cockpit->line, LINE_NEW_KEY, host_form_key(&cockpit->form, snapshot),
                          KEY_NONE);
        break;
    case CHOICE_HOST_ROW:
        host_form_step(&cockpit->form, (HostRow)button.value, clicked && along < 0.33 ? -1 : 1,
                       snapshot);
        break;
    case CHOICE_MOTION:
        leave_for(cockpit, host_form_vote(&cockpit->form, (MotionKind)button.value, snapshot),
                  snapshot);
        cockpit->joining_until_ms = cockpit->now_ms + VOTE_REFUSAL_MS;
        break;
    case CHOICE_OPEN:
        leave_for(cockpit, (Order){.kind = ORDER_START}, snapshot);
        break;
    case CHOICE_LAN: // the panel stays, and fills with games
        cockpit->paused_for_panel = false;
        cockpit_order(cockpit, (Order){.kind = ORDER_START});
        cockpit->focus = 0;
        break;
    case CHOICE_ENTER_LINE:
        controls_finish_line(cockpit, snapshot);
        break;
    case CHOICE_ROBOTS:
        leave_for(cockpit, (Order){.kind = ORDER_ROBOTS, .number = COCKPIT_ROBOTS_AT_ONCE},
                  snapshot);
        break;
    case CHOICE_SOLO:
        leave_for(cockpit, (Order){.kind = ORDER_SOLO, .solo = cockpit->front.solo}, snapshot);
        break;
    case CHOICE_SETTING:
        settings_menu_push(cockpit, button.value, snapshot);
        break;
    case CHOICE_SEEK:
        cockpit_order(cockpit,
                      (Order){.kind = ORDER_SEEK,
                              .number = llround(along * (double)snapshot->replay.length_ms)});
        break;
    case CHOICE_PANEL:
        cockpit_open(cockpit, (Panel)button.value, snapshot);
        break;
    case CHOICE_BEST:
        cockpit->front.wants_best = true;
        break;
    case CHOICE_SOLO_ROW:
        choose_cell(&cockpit->front, (SoloRow)button.value, clicked, along);
        break;
    case CHOICE_RESUME:
        leave_for(cockpit, (Order){.kind = ORDER_RESUME, .id = button.value}, snapshot);
        break;
    case CHOICE_NAME:
        take_name(cockpit);
        break;
    case CHOICE_SPELL:
        settings_menu_ask_name(cockpit, snapshot);
        break;
    case CHOICE_KEY_SET:
        cockpit_prefer_number(cockpit, PREFERENCE_KEYS, (int)button.value);
        break;
    case CHOICE_RECORDING:
        watch(cockpit, button.value, snapshot);
        break;
    case CHOICE_INVITE:
        cockpit_open(cockpit, PANEL_INVITE, snapshot);
        cockpit_order(cockpit, (Order){.kind = ORDER_INVITE, .number = (int64_t)button.value});
        break;
    case CHOICE_GATE_KEY:
        cockpit->lacked_key = false;
        break;
    case CHOICE_HISTORY:
        controls_show_history(cockpit, button.value, snapshot);
        break;
    case CHOICE_COPY_LINK:
        cockpit->requests |= REQUEST_COPY_LINK;
        cockpit_toast(cockpit, tr("The link is on the clipboard"));
        break;
    case CHOICE_FRONT:
        leave_for(cockpit, (Order){.kind = ORDER_FRONT}, snapshot);
        break;
    case CHOICE_QUIT:
        cockpit->requests |= REQUEST_EXIT;
        break;
    }
}
