// view/editor/editor.h: the arena editor, as a state that input changes. Each frame:
//
//     editor_resize(editor, layout);
//     editor_input(editor, &input);       for each input, from view/editor/routing.h
//     then carry out and clear `wishes`, and draw it with view/editor/picture.h
#ifndef BZ_VIEW_EDITOR_EDITOR_H
#define BZ_VIEW_EDITOR_EDITOR_H
#include "view/editor/history.h"
#include "view/editor/mirror.h"
#include "view/editor/panes.h"
#include "view/editor/verdict.h"
#include "view/input/message_line.h"

enum { EDITOR_NAME_BYTES = 256, EDITOR_NEWS_MS = 6000 };

// A tool that draws is numbered as its PieceKind.
typedef int Tool;
enum { TOOL_SELECT = PIECE_KINDS, TOOL_LINK, TOOLS };

typedef enum {
    DRAG_NONE,
    DRAG_DRAW,
    DRAG_MOVE,
    DRAG_RESIZE,
    DRAG_TURN,
    DRAG_LINK,
    DRAG_PAN,
    DRAG_ORBIT,
} DragKind;

// What the pointer has hold of, or would have if it were pressed.
typedef struct {
    DragKind kind;
    int piece;   // as the sketch was when the drag began; or NO_PIECE
    Vec2 handle; // of a resize: -1, 0 or 1 along the piece's length, and across it
} Hold;

typedef struct {
    Hold hold;
    Key button;
    Vec2 from, from_m; // where it began, on the screen and on the field
    bool moved;        // too far to be a click
} Drag;

typedef enum { TYPING_NOTHING, TYPING_NAME, TYPING_REMARK } Typing;
typedef enum { ASKING_NOTHING, ASKING_DRAFT, ASKING_LEAVE, ASKING_UNSAVED } Asking;

// What only the program round an editor can do.
typedef enum {
    WISH_SAVE = 1 << 0,
    WISH_TRY = 1 << 1,
    WISH_RENAME = 1 << 2, // to `new_name`
    WISH_LEAVE = 1 << 3,  // once all else is done, and only if the work is safe
    WISH_ABANDON = 1 << 4,
    WISH_TAKE_DRAFT = 1 << 5,
    WISH_DROP_DRAFT = 1 << 6,
    WISH_PASS_DRAFT = 1 << 7,
    WISH_FULLSCREEN = 1 << 8,
} Wish;

// Large: made by editor_create.
typedef struct {
    // From the caller.
    int64_t now_ms;
    float jump_m;                 // the highest roof that a tank reaches
    char name[EDITOR_NAME_BYTES]; // of the file
    bool has_file;                // which holds `saved`
    const Sketch *draft;          // for ASKING_DRAFT, as the next is
    Error about_draft;
    Error peril; // why no draft can be kept; or empty
    // For the caller.
    unsigned wishes;
    char new_name[CHAT_BYTES];
    int edition; // changes whenever the sketch may have

    Sketch sketch;
    Arena arena; // the sketch's
    Verdict verdict;
    History history;
    int step_edition; // just after the last step was recorded
    Sketch saved;

    Tool tool;
    MirrorKind mirror;
    float grid_m;                 // 0 for none
    float heights_m[PIECE_KINDS]; // that were last chosen, for the next of each kind
    int selected;
    Vec2 pointer;
    bool pointing; // into the window
    Drag drag;
    Typing typing;
    MessageLine line;
    Asking asking;

    Layout layout;
    bool large_view; // the 3D view takes the plan's place
    Panes panes;
    Vec2 centre_m; // of the plan, and of the 3D view
    float zoom;    // 1 shows the whole field
    float bearing_rad, dip_rad;

    Error news;
    bool bad_news;
    int64_t news_until_ms;
} Editor;

// With an empty field.
Editor *editor_create(void);
void editor_destroy(Editor *editor);
// Starts afresh from a sketch, with nothing to undo and nothing unsaved.
void editor_open(Editor *editor, const Sketch *sketch);
void editor_resize(Editor *editor, Layout layout);

// Brings all that follows from the sketch up to date, while a change is under way.
void editor_refresh(Editor *editor);
// Ends the change, which is one step of undo. One that `continues` joins the step before
// it, if nothing has come between.
void editor_commit(Editor *editor, bool continues);
// Puts a sketch in place of the present one, as a step that can be undone.
void editor_replace(Editor *editor, const Sketch *sketch);
void editor_note_saved(Editor *editor);
// Nothing is saved under a new name, so all of the sketch is unsaved.
void editor_note_renamed(Editor *editor);
bool editor_is_unsaved(const Editor *editor);
void editor_tell(Editor *editor, bool bad, const char *format, ...) PRINTF_LIKE(3, 4);

Mirror editor_mirror(const Editor *editor);
// NULL if there is none.
const Piece *editor_selection(const Editor *editor);

// The plan: how many of the layout's units a metre is, and from the field to the screen and back.
float editor_scale(const Editor *editor);
Vec2 editor_on_screen(const Editor *editor, Vec2 at_m);
Vec2 editor_on_field(const Editor *editor, Vec2 at);
void editor_pan(Editor *editor, Vec2 by_m);
// What lies at `about` on the screen stays there.
void editor_zoom(Editor *editor, float factor, Vec2 about);
#endif
