// view/cockpit/cockpit.h: the player's side of the window. Input and events go in; steering, orders
// and a camera come out, and view/ui/ui.h draws it. Each frame:
//
//     cockpit_input(cockpit, &input, snapshot);     for each input
//     cockpit_note(cockpit, &event, snapshot);      for each event
//     cockpit_advance(cockpit, snapshot, now_ms);
//     then take `drive`, the orders and the requests
#ifndef BZ_VIEW_COCKPIT_COCKPIT_H
#define BZ_VIEW_COCKPIT_COCKPIT_H
#include "config/preferences.h"
#include "view/cockpit/camera_rig.h"
#include "view/cockpit/feed.h"
#include "view/cockpit/front.h"
#include "view/cockpit/hints.h"
#include "view/cockpit/host_form.h"
#include "view/cockpit/proceedings.h"
#include "view/cockpit/settings_menu.h"
#include "view/input/message_line.h"
#include "view/input/steering.h"

enum { COCKPIT_MAX_ORDERS = 32, COCKPIT_MAX_BUTTONS = 64, COCKPIT_ROBOTS_AT_ONCE = 3 };
enum { COCKPIT_MAX_FINGERS = 4, COCKPIT_AIM_MS = 5000 };

typedef enum {
    PANEL_NONE,
    // These are opened by the player.
    PANEL_HELP,
    PANEL_SCORES,
    PANEL_GAMES,
    PANEL_SETTINGS,
    PANEL_MENU,
    PANEL_SOLO,
    PANEL_SAVED,
    PANEL_RECORDINGS,
    PANEL_HOST,
    PANEL_VOTES,
    PANEL_INVITE,
    PANEL_LINK,
    PANEL_ACTIONS,
    PANEL_RESULT, // and by itself, at the end of a round
    PANEL_STANDINGS,
    // These stand for as long as their cause does.
    PANEL_SPAWN,
    PANEL_PAUSED,
    PANEL_GAME_OVER,
    PANEL_INVALID,
    PANEL_LOBBY,
    PANEL_NAME,
    PANEL_KEY_SETS,
    PANEL_FRONT,
} Panel;

// What a button does. Beside each: what its value is.
typedef enum {
    CHOICE_CONTROL, // a Control, as if by its key
    CHOICE_TANK,    // a TankKind
    CHOICE_AGAIN,
    CHOICE_JOIN,     // a listing's id
    CHOICE_HOST,     // starts the game that the form describes
    CHOICE_HOST_KEY, // opens the line for its name or key
    CHOICE_HOST_ROW, // a HostRow
    CHOICE_MOTION,   // a MotionKind
    CHOICE_OPEN,     // the open game
    CHOICE_LAN,      // from solo to the open game
    CHOICE_ENTER_LINE,
    CHOICE_ROBOTS,
    CHOICE_SOLO,
    CHOICE_SETTING,   // a Touch, as settings_touch packs it
    CHOICE_SEEK,      // none: the place of the click tells the time
    CHOICE_PANEL,     // the Panel to open; PANEL_NONE closes
    CHOICE_BEST,      // the busiest game, as soon as there has been time to hear them all
    CHOICE_SOLO_ROW,  // a SoloRow
    CHOICE_RESUME,    // a saved game's id, or 0 for the latest
    CHOICE_NAME,      // takes the name on the line
    CHOICE_SPELL,     // the name, with no keyboard
    CHOICE_KEY_SET,   // a KeySet
    CHOICE_RECORDING, // a recorded game's id
    CHOICE_INVITE,    // 1 opens a gate and shows it, and 0 closes it
    CHOICE_GATE_KEY,  // asks for it again
    CHOICE_HISTORY,   // 1 shows it, and 0 closes it and the line
    CHOICE_COPY_LINK,
    CHOICE_FRONT,
    CHOICE_QUIT,
} Choice;

typedef struct {
    Box box;
    Choice choice;
    uint64_t value;
} Button;

// What the last drawing left for the input to aim at.
typedef struct {
    int button_count;
    Button buttons[COCKPIT_MAX_BUTTONS];
    int last_scroll; // how far the panel or the history can be scrolled
    // A panel that is too tall slides behind a window, with the buttons from `first_panned` on.
    float last_pan;
    Box window;
    int first_panned;
} Targets;

typedef enum {
    FINGER_UP,
    FINGER_RESTS,
    FINGER_STEERS,
    FINGER_HOLDS, // a button that it has pressed
    FINGER_TAPS,  // a button, if it rises there
    FINGER_DRAGS,
} FingerJob;

typedef struct {
    FingerJob job;
    int number;
    Vec2 from, at; // the first is the stick's centre, or how far a drag has been followed
    Panel panel;   // that stood when it came down
    Button button;
} Finger;

// What only the window can do.
typedef enum {
    REQUEST_EXIT = 1 << 0,
    REQUEST_SAVE = 1 << 1, // the changes
    REQUEST_SCREENSHOT = 1 << 2,
    REQUEST_CENTRE_POINTER = 1 << 3,
    REQUEST_COPY_LINK = 1 << 4,
} WindowRequest;

typedef struct Cockpit {
    // For the caller, who clears the orders and requests that it takes.
    TankCommand drive;
    int order_count;
    Order orders[COCKPIT_MAX_ORDERS];
    unsigned requests;
    bool holds_pointer; // it should not leave the window
    bool logos;
    Preferences changes; // those that the player has made, as settings

    Glass glass;             // from the caller, before cockpit_resize
    Preferences preferences; // as they stand; cockpit_prefer changes them
    const Gallery *gallery;  // from the caller, once the settings are open; or NULL
    Bindings bindings;
    Layout layout;
    int64_t now_ms;
    int serial; // of the game last seen

    Steering steering;
    CameraRig rig;
    MessageLine line;
    Feed feed;
    Hints hints;
    Front front;
    HostForm form;
    Proceedings proceedings;
    Flash toast;          // the answer to a key
    int64_t aim_until_ms; // the mode's is shown
    int64_t history_until_ms;
    int entries_before_answer; // in the feed, when the command that opened the history was sent
    int64_t joining_until_ms;  // till then, a notice is taken for the reason why it did not happen
    char refusal[EVENT_TEXT_BYTES]; // of the key or link last typed
    bool lacked_key;

    Panel opened, shown; // by the player, and in the last frame
    Panel before_settings;
    SettingsMenu settings;
    Targets targets;
    int focus;          // the button that Return presses
    Button front_focus; // the front screen's, which keeps it as rows come and go
    Key tilt;           // the way that the stick is pushed, as a key of the pad
    int scroll;         // rows of a panel, or entries of the history
    float pan;          // how far a tall panel has been slid up
    Vec2 pointer;
    Finger fingers[COCKPIT_MAX_FINGERS];
    Device device; // last used, so that prompts name its keys
    bool blurred, steers, dragging;
    bool displaced; // the window system has moved the pointer, or the window under it
    bool paused_for_panel, changing_tank, wants_spawn;
    float radar_range_m, radar_shown_m; // as asked for, and on its way there
    PlayerId identified;
    int64_t identified_until_ms;
} Cockpit;

void cockpit_init(Cockpit *cockpit, const Preferences *preferences);
void cockpit_resize(Cockpit *cockpit, int width_px, int height_px);
// Lays it out anew if fingers have begun or ceased to work it.
void cockpit_follow_device(Cockpit *cockpit);

void cockpit_input(Cockpit *cockpit, const Input *input, const Snapshot *snapshot);
void cockpit_note(Cockpit *cockpit, const Event *event, const Snapshot *snapshot);
void cockpit_advance(Cockpit *cockpit, const Snapshot *snapshot, int64_t now_ms);

Camera cockpit_camera(const Cockpit *cockpit, const Snapshot *snapshot);
Panel cockpit_panel(const Cockpit *cockpit, const Snapshot *snapshot);
// The one that the state of the game calls for, whatever lies over it.
Panel cockpit_standing_panel(const Snapshot *snapshot);
Situation cockpit_situation(const Cockpit *cockpit, const Snapshot *snapshot);

// Whether it is the scores, the last round or the standings, under which the game goes on.
bool cockpit_is_score_page(Panel panel);
// Which of those follows it: PANEL_NONE after the last, and the last round after any other panel.
Panel cockpit_next_score_page(Panel panel);

// False if the rules of this game leave nothing for the control to do.
bool cockpit_has_control(Control control, const Snapshot *snapshot);
// Whether Escape leads to the menu, and not out of bz: with the modern keys, for a gamepad
// and for fingers.
bool cockpit_has_menu(const Cockpit *cockpit);
// Few pads report their Guide button, so Start opens the games wherever it has no other use. With
// the modern keys it opens the menu.
bool cockpit_start_opens_games(const Cockpit *cockpit, const Snapshot *snapshot);
// Whether the history is open above the dashboard.
bool cockpit_shows_history(const Cockpit *cockpit);

void cockpit_order(Cockpit *cockpit, Order order);
void cockpit_open(Cockpit *cockpit, Panel panel, const Snapshot *snapshot);
// Opens the line for a private game's key.
void cockpit_ask_for_key(Cockpit *cockpit);
// Sets a preference from text such as its flag takes. It counts at once, and is saved at once. A
// bad value changes nothing.
void cockpit_prefer(Cockpit *cockpit, Preference which, const char *text);
// For a number, a switch or an enum.
void cockpit_prefer_number(Cockpit *cockpit, Preference which, int number);
// The same for a control's keys; or, with CONTROL_NONE, undoes all such changes.
void cockpit_rebind(Cockpit *cockpit, Rebind rebind);
// Tells why the game that was asked for is not joined.
void cockpit_refuse(Cockpit *cockpit, const char *reason);
// Shows a few words for a moment.
void cockpit_toast(Cockpit *cockpit, const char *format, ...) PRINTF_LIKE(2, 3);
#endif
