// view/stage/tank_model.h: the four tanks, each a list of convex pieces.
#ifndef BZ_VIEW_STAGE_TANK_MODEL_H
#define BZ_VIEW_STAGE_TANK_MODEL_H
#include "view/stage/frame.h"

#include "rules/rules.h"

enum { PIECE_MAX_CORNERS = 8, LOGO_PIECE = 1 };

typedef enum { FORM_BOX, FORM_BEVEL, FORM_ARROW, FORM_TRACK, FORM_BARREL } Form;
typedef enum {
    COAT_TEAM,
    COAT_HULL,
    COAT_PALE,
    COAT_DARK,
    COAT_STEEL,
    COAT_TREAD,
    COAT_LAMP,
    COAT_GEAR, // in the colour of its pick-up
} Coat;
// From how far off a piece is drawn.
typedef enum { DETAIL_SPECK, DETAIL_FAR, DETAIL_MIDDLE, DETAIL_NEAR } Detail;

// A level cut through a piece, in metres.
typedef struct {
    float z, back, front, half_width;
} Deck;

// A piece fills the space between two decks. A barrel lies between low.back and low.front instead,
// with the radius of `low` behind and of `high` in front.
typedef struct {
    Detail detail;
    Form form;
    Coat coat;
    float y; // unless 0, there is one so far out on each side
    Deck low, high;
} Piece;

typedef struct {
    const Piece *pieces; // in order of detail; the logo is on the sides of pieces[LOGO_PIECE]
    int piece_count;
    float logo_x_m;
    Vec2 mast; // its foot: x and z
} TankModel;

extern const TankModel tank_models[TANK_KINDS];

// The two rings of a piece, as paint_solid wants them, one after the other in `out`. `side` is 1
// for the left one of a pair and -1 for the right. Returns the number of corners in each.
int piece_rings(const Piece *piece, const Frame *frame, float side, Detail detail,
                vec3s out[2 * PIECE_MAX_CORNERS]);
#endif
