// view/ui/parts.h: what the files of this folder share: colours, small widgets, and the parts that
// ui_draw puts together.
#ifndef BZ_VIEW_UI_PARTS_H
#define BZ_VIEW_UI_PARTS_H
#include "base/language.h"
#include "rules/mode.h"
#include "view/cockpit/bulletin.h"
#include "view/stage/livery.h"
#include "view/stage/palette.h"
#include "view/ui/ui.h"

#define OPAQUE(rgb) ((PackedColour)(rgb) << 8 | 0xff)
#define COLOUR_TEXT OPAQUE(PALETTE_IVORY)
#define COLOUR_DIM OPAQUE(0xaaa8c4)
#define COLOUR_GOLD OPAQUE(PALETTE_GOLD)
#define COLOUR_FIELD OPAQUE(PALETTE_FIELD)
#define COLOUR_GO OPAQUE(0x58e07c)
#define COLOUR_ALARM OPAQUE(0xff6a55)
#define COLOUR_YELLOW OPAQUE(0xffe81f) // the circle and the mines, as bz(6D) has them
#define COLOUR_SCREEN OPAQUE(0x0b0b1a)
#define COLOUR_PANEL OPAQUE(PALETTE_NIGHT)
#define COLOUR_WELL OPAQUE(0x211f3d) // an unlit lamp, or a button at rest
#define COLOUR_HULL OPAQUE(0x2f2d4a)
#define COLOUR_HULL_DARK OPAQUE(0x1a1930)
#define COLOUR_EDGE OPAQUE(0x575478)
#define COLOUR_RABBIT OPAQUE(LIVERY_RABBIT)
#define COLOUR_SHADE 0x14132b70U // a dark edge, so that a light line shows against a light sky
#define COLOUR_SMOKE 0x100f22dcU // behind words that stand on the world

// Below any question. Both are the same for each page, so that the tabs stay under the pointer.
#define SCORE_PAGE_TOP 52.0f
#define SCORE_PAGE_WIDTH 662.0f
#define PANEL_TRIM 66.0f // by how much a panel is taller than its inside
#define PANEL_COMPACT_MARGIN 10.0f
#define MENU_PITCH 44.0f // from one row to the next

enum { TEXT_SMALL = 13, TEXT_BODY = 15, TEXT_LARGE = 20, TEXT_HUGE = 30 };

// One frame's drawing.
typedef struct {
    DrawList *list;
    Targets *targets;
    const Cockpit *cockpit;
    const Layout *layout;
    const Snapshot *snapshot;
    const World *world;
    const Camera *camera;
    const Player *subject;
    Pose pose; // the subject's, or that of the tank that the show camera is on
    CameraKind camera_kind;
    Panel panel;
    Bulletin bulletin; // for the subject
} Ui;

// The corners beside the visor are then too small for the scores and the kills.
static inline bool ui_is_narrow(const Ui *ui) {
    return ui->layout->width < 1100;
}

static inline bool ui_has_touch(const Ui *ui) {
    return ui->cockpit->device == DEVICE_TOUCH;
}

// The side of a button: as given, or large enough for a finger.
static inline float ui_reach(const Ui *ui, float side) {
    return ui->layout->compact ? fmaxf(side, LAYOUT_FINGER) : side;
}

static inline bool ui_has_team_scores(const Ui *ui) {
    return ui->world->flags_out || mode_of(ui->world->rules)->needs_teams;
}

// Whether it has had its one life of this round.
static inline bool ui_is_out(const Ui *ui, const Player *player) {
    return mode_of(ui->world->rules)->one_life && !player->alive && !ui->world->round.prelude;
}

// signs.c

// A triangle that points along the unit vector `way`.
void ui_arrow(const Ui *ui, Vec2 at, Vec2 way, float size, PackedColour colour);

typedef enum {
    SIGN_NONE,
    SIGN_STICK,
    SIGN_FIRE,
    SIGN_GUIDED,
    SIGN_JUMP,
    SIGN_MINE,
    SIGN_BLAST,
    SIGN_GRAB_FLAG,
    SIGN_DROP_FLAG,
    SIGN_BINOCULARS,
    SIGN_SPEECH,
    SIGN_PAUSE,
    SIGN_MORE,
    SIGN_MENU,
    SIGN_CLOSE,
    SIGN_HILL,
    SIGN_FIELD,
    SIGN_RABBIT,
} Sign;

void ui_sign(const Ui *ui, Vec2 at, float radius, Sign sign, PackedColour colour);
// The picture that its crate has.
void ui_pickup_sign(const Ui *ui, Vec2 at, float radius, PickupKind kind);
// That on the button which works a control, or leads to it.
Sign ui_sign_for(Control control);

// widgets.c

// Light enough to read on a dark ground.
PackedColour ui_team_colour(Team team);
// A player's: that of its team, or its own where all are foes.
PackedColour ui_livery(const Ui *ui, Team team, PlayerId origin);
PackedColour ui_player_colour(const Ui *ui, const Player *player);
PackedColour ui_pickup_colour(PickupKind kind);
// Red is a triangle, blue a square and green a circle.
void ui_team_sign(const Ui *ui, Vec2 at, float radius, Team team, PackedColour colour);
void ui_flag(const Ui *ui, Vec2 at, float size, Team team);
// Where a point of the world lies on the screen. False if it is out of the picture.
bool ui_project(const Ui *ui, Vec2 at, float height_m, Vec2 *out);
// A dark screen, let into the hull.
void ui_screen(const Ui *ui, Box box);
// One line on a ground of its own, centred on `at`.
void ui_caption(const Ui *ui, Vec2 at, Pen pen, const char *text);
Box ui_caption_box(const Ui *ui, Vec2 at, Pen pen, const char *text);
// A size of text, grown as the player has asked. It is for text that has the room.
float ui_grown(const Ui *ui, float size);
// The same, as far as a row of this height has room.
float ui_grown_within(const Ui *ui, float size, float height);
// Wraps text in the pen's room, from the row at `at`. Returns the number of rows.
int ui_paragraph(const Ui *ui, Vec2 at, Pen pen, const char *text);
int ui_rows(const Ui *ui, Pen pen, const char *text);
float ui_row_height(Pen pen);

// A picture of a key, from its left edge. Both give its width, which is 0 for no key.
float ui_key(const Ui *ui, Vec2 at, Key key);
float ui_key_width(const Ui *ui, Key key);
// The key for a control, on the device that the player is using. For a gamepad there may be none,
// and for fingers there never is.
Key ui_key_for(const Ui *ui, Control control);
bool ui_has_pad(const Ui *ui);
// A key and what it does, centred on `at`.
void ui_prompt(const Ui *ui, Vec2 at, Control control, const char *text);

// Makes a box answer to clicks. Returns whether the pointer, or a menu's focus, is on it.
bool ui_target(const Ui *ui, Button button);
// The ground of a button. Returns the colour for what stands on it.
PackedColour ui_button_face(const Ui *ui, Button button, bool chosen);
// A button with its words, and with the key that presses it unless that is KEY_NONE.
void ui_button(const Ui *ui, Button button, bool chosen, Key key, const char *text);
void ui_control_button(const Ui *ui, Box box, bool chosen, Control control, const char *text);

typedef struct {
    char text[24];
} ClockText;
// "4:05", or "1:04:05".
ClockText ui_clock(int64_t time_ms);

// panel.c

// A panel with a title. Returns the room inside it. A compact layout moves it onto the screen; if
// it is too tall for that, its inside slides behind its frame.
Box ui_panel(const Ui *ui, Box box, const char *title, bool closable);
// The same in two steps, for one that has more in its head. The first returns the head's room,
// beside any button that closes it.
Box ui_panel_head(const Ui *ui, Box box, const char *title, bool closable);
Box ui_panel_body(const Ui *ui, Box box);
// Where a panel may lie in a compact layout.
Box ui_panel_room(const Ui *ui);

// flow.c

// Draws a panel's inside, taking each part from the top of `rest`, whose height means nothing.
typedef void FlowFill(const Ui *ui, Box *rest);
void flow_panel(const Ui *ui, float width, const char *title, bool closable, FlowFill *fill);
// The box that such a panel needs.
Box flow_box(const Ui *ui, float width, FlowFill *fill);
Box flow_take(Box *rest, float height);
// Room for that many cells of grid_cell.
Box flow_grid(Box *rest, int count, int columns);
void flow_words(const Ui *ui, Box *rest, float size, PackedColour colour, const char *text);
// Returns the room for a button, beside its label or, on a slim screen, under it.
Box flow_labelled(const Ui *ui, Box *rest, float label_width, const char *label);

// menu.c

// A menu is a table of these, in English.
typedef struct {
    const char *name;
    Choice choice;
    uint64_t value;
    bool (*offered)(const Snapshot *snapshot); // NULL: always
} MenuRow;

// How many of the rows are offered.
int ui_menu_length(const Ui *ui, const MenuRow *rows, int count);
// One under another, from the top of the box, and closer together if they would not fit it.
void ui_menu_column(const Ui *ui, Box box, const MenuRow *rows, int count);
// Side by side, filling the box.
void ui_menu_bar(const Ui *ui, Box box, const MenuRow *rows, int count);
// In as many rows as a compact layout needs.
void ui_menu_flow(const Ui *ui, Box *rest, const MenuRow *rows, int count);
// The key that confirms, if the next button to be drawn has the focus; or else KEY_NONE.
Key ui_focus_key(const Ui *ui);
// The key that backs out of a panel.
Key ui_back_key(const Ui *ui);
void ui_back_button(const Ui *ui, Box box);

// mode_card.c

// The bulletin's words, from their top left corner: in rows, or in one small line if they fit. Both
// return where the next thing may begin.
float ui_mode_card(const Ui *ui, Vec2 corner, float room, float size);
float ui_mode_line(const Ui *ui, Vec2 corner, float room);
void ui_mode_pointers(const Ui *ui);
// From its top. Returns where it ends.
float ui_mode_alarm(const Ui *ui, float top);
// That of the rabbit, or of a tank on the hill.
Sign ui_goal_sign_of(const Ui *ui, const Player *player);

// kit.c

void ui_kit(const Ui *ui);
// What the driver should know of it just now, or NULL.
const char *ui_kit_note(const Ui *ui);
void ui_kit_on_glass(const Ui *ui);

// The parts, each in a file of its name.
void ui_sight(const Ui *ui);
void ui_hull(const Ui *ui);
void ui_heading_tape(const Ui *ui);
void ui_instruments(const Ui *ui);
void ui_needles(const Ui *ui); // what moves on the instruments
void ui_radar(const Ui *ui);
void ui_top_bar(const Ui *ui);
void ui_thumbs(const Ui *ui);
void ui_actions_panel(const Ui *ui);
void ui_messages(const Ui *ui);
void ui_news(const Ui *ui);
void ui_prompts(const Ui *ui);
void ui_replay_bar(const Ui *ui);
void ui_help_panel(const Ui *ui);
void ui_score_panel(const Ui *ui);
void ui_games_panel(const Ui *ui);
void ui_settings_panel(const Ui *ui);
void ui_spawn_panel(const Ui *ui);
void ui_halt_panel(const Ui *ui);
void ui_menu_panel(const Ui *ui);
void ui_front_panel(const Ui *ui);
void ui_solo_panel(const Ui *ui);
void ui_recordings_panel(const Ui *ui);
void ui_projector(const Ui *ui);
// Over the tanks in that part of the screen, in text of that size.
void ui_name_tags(const Ui *ui, Box view, float size);

void ui_host_panel(const Ui *ui);
void ui_result_panel(const Ui *ui);
void ui_invite_panel(const Ui *ui);
void ui_lobby_panel(const Ui *ui);
// Returns whether there is one to draw.
bool ui_question_banner(const Ui *ui);
// Where it ends, or 0 if there is none.
float ui_question_end(const Ui *ui);
// As ui_panel.
Box ui_score_tabs(const Ui *ui, float height);

// In thumbs.c: what each of those buttons does.
void ui_thumbs_help(const Ui *ui, Box *rest);
// In instruments.c: the kind of tank, or a solo game's level; and a viewer's buttons, from the
// first.
void ui_tank_line(const Ui *ui, Vec2 at, float room);
void ui_view_buttons(const Ui *ui, Box box, float pitch);
// In score_tabs.c: how many rows of a table fit on a page beside the `rest` of its height; and the
// foot, with the count of players and a note.
int ui_score_rows(const Ui *ui, float rest, float row_height);
float ui_score_foot_height(const Ui *ui);
void ui_score_foot(const Ui *ui, Box inside, int count, bool scrolls, Pen pen, const char *note);
// In host_panel.c.
void ui_votes_panel(const Ui *ui);
// In invite_panel.c.
void ui_link_panel(const Ui *ui);
// In result_panel.c.
void ui_standings_panel(const Ui *ui);
// In solo_panel.c.
void ui_saved_panel(const Ui *ui);
// In welcome_panel.c.
void ui_name_panel(const Ui *ui);
void ui_key_sets_panel(const Ui *ui);
// Notices and toasts where there is no cockpit; in front_panel.c.
void ui_front_news(const Ui *ui);
// One row of the kill feed, from its right end, in text of that size; in kill_row.c.
void ui_kill_row(const Ui *ui, Vec2 right, const Kill *kill, float size, float fade);
// Ask for the line that is being typed, which for the second is a key; in games_panel.c.
void ui_line_question(const Ui *ui, const char *title, const char *request, const char *action);
void ui_key_question(const Ui *ui, const char *title, const char *action);
// A game that can be joined; in games_panel.c.
void ui_listing(const Ui *ui, Box box, const Listing *listing);

// As large as fits the box, which it fills with white; in qr_code.c.
void ui_qr_code(const Ui *ui, Box box, const QrCode *code);

// The line being typed, with its prompt; in messages.c.
void ui_typing(const Ui *ui, Box box);
#endif
