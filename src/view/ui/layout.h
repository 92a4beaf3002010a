// view/ui/layout.h: where the parts of the cockpit lie in a window of any size. Lengths are in
// units, which are pixels at 1280x720; x runs right and y down. A window is never less than
// 800 by 600 units, unless its layout is compact: that for fingers, and for a small browser window.
// It has no hull or dashboard, and a unit is about a CSS pixel.
#ifndef BZ_VIEW_UI_LAYOUT_H
#define BZ_VIEW_UI_LAYOUT_H
#include "base/vec.h"

#include <stdbool.h>

#define LAYOUT_VISOR_HEIGHT 38.0f
#define LAYOUT_FINGER 44.0f // the least side of a button in a compact layout

typedef struct {
    float x, y, width, height;
} Box;

// What is known of a screen beyond its size. All zero is a desktop's.
typedef struct {
    bool touch;    // fingers are the usual way to work it
    float density; // pixels to a browser's CSS pixel, by which text is readable and buttons are hit
    float top_px, right_px, bottom_px, left_px; // taken by notches and rounded corners
} Glass;

typedef struct {
    int width_px, height_px;
    float scale;       // pixels to the unit
    float text_growth; // what the scale had no room for, of the size that the player wants
    float width, height;
    Vec2 sight; // the cross, at the centre of the yellow circle
    float circle_radius;
    Box visor; // holds the heading tape
    Box dashboard;
    Vec2 radar;
    float radar_radius;
    Box tracks[2]; // left and right
    Box messages, status;
    Box kit;     // the held pick-up stands in its lower right corner
    Box safe;    // clear of notches
    Vec2 prompt; // the middle of its last row

    Glass glass;
    bool compact; // the rest is only for such a one
    bool upright;
    bool slim;        // a panel has room for only one column
    Box first_button; // of the top bar
    Box banner;       // a question's, which may be taller
    Box news;         // the room for announcements
    Vec2 match;       // the left end of the teams' scores and the clock
    Vec2 stick, trigger, beside_trigger[4];
    float stick_radius, trigger_radius;
} Layout;

// With a `growth` above 1 everything is that much larger, as far as the window has room.
Layout layout_of(int width_px, int height_px, float growth, Glass glass);
// A panel in the middle of the view, or as near to it as fits the window.
Box layout_panel(const Layout *layout, float width, float height);
// The front screen's column, at the left edge.
float layout_front_width(const Layout *layout);
// The projector's leaderboard, at the right edge.
float layout_board_width(const Layout *layout);

// Rows of buttons for fingers, filled from left to right.
Box grid_cell(Box grid, int index, int columns);
float grid_height(int count, int columns);

static inline float box_right(Box box) {
    return box.x + box.width;
}

static inline float box_bottom(Box box) {
    return box.y + box.height;
}

static inline Vec2 box_centre(Box box) {
    return (Vec2){box.x + box.width / 2, box.y + box.height / 2};
}

static inline Box box_around(Vec2 centre, float width, float height) {
    return (Box){centre.x - width / 2, centre.y - height / 2, width, height};
}

static inline Box box_inset(Box box, float margin) {
    return (Box){box.x + margin, box.y + margin, box.width - 2 * margin, box.height - 2 * margin};
}

// What is left of a box when so much is taken off its top.
static inline Box box_below(Box box, float taken) {
    return (Box){box.x, box.y + taken, box.width, box.height - taken};
}

static inline bool box_meets(Box a, Box b) {
    return a.x < box_right(b) && b.x < box_right(a) && a.y < box_bottom(b) && b.y < box_bottom(a);
}

static inline bool box_holds(Box box, Vec2 point) {
    return point.x >= box.x && point.x <= box_right(box) && point.y >= box.y &&
           point.y <= box_bottom(box);
}
#endif
